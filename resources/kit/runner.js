// What main.js and the page's player share: which files make the engine,
// how a scene's file is read, and how an error is put into words.

/**
 * @typedef {object} Trouble
 * @property {'unwritten' | 'scene' | 'error'} kind
 * @property {string} what
 * @property {string} where Such as "step.js:12", or empty.
 * @property {string} lesson The one that teaches that file, or empty.
 */

const runner = {
  /** In the order in which they are loaded. */
  files: ['vectors.js', ...Object.keys(lessonOfFile), 'scene.js'],

  /**
   * @param {string} text JSON, which may have comments.
   * @returns {Json}
   */
  parseScene(text) {
    // Strings are matched too, so that a // inside one is kept.
    const stringOrComment = /"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g;
    return JSON.parse(text.replace(/^\uFEFF/, '').replace(stringOrComment,
      (found) => (found[0] === '"' ? found : found.replace(/./g, ' '))));
  },

  /**
   * @param {Error} error
   * @returns {{name: string, file: string, line: string}[]} The calls in
   *   the engine's files that led to it, the innermost first.
   */
  callsOf(error) {
    const stack = String(error.stack).replace(`: ${error.message}\n`, '\n');
    return stack.split('\n').flatMap((text) => {
      const place = /(\w+\.js):(\d+)(?::\d+\)?)?$/.exec(text);
      if (!place || !runner.files.includes(place[1])) return [];
      // "at move (…)" in Chromium and Node.js, and "move@…" elsewhere.
      const name = /([\w$]+)(?: \(|@)/.exec(text)?.[1] ?? 'A function';
      return [{ name, file: place[1], line: place[2] }];
    });
  },

  /**
   * @param {unknown} error Whatever was thrown.
   * @returns {Trouble}
   */
  troubleOf(error) {
    if (!(error instanceof Error)) {
      const what = `Something threw ${String(error)}`;
      return { kind: 'error', what, where: '', lesson: '' };
    }
    const calls = runner.callsOf(error);
    const own = calls.find(({ file }) => file in lessonOfFile);
    if (!own && error.name === 'Error' && calls[0]?.file === 'scene.js') {
      return { kind: 'scene', what: error.message, where: '', lesson: '' };
    }
    // A helper fails because of what it was given, so blame its caller.
    const call = own ?? calls[0];
    const where = call ? `${call.file}:${call.line}` : '';
    const lesson = own ? lessonOfFile[own.file] : '';
    if (error.name === 'NotWrittenYet') {
      const what = `${own?.name ?? 'A function'} is not written yet`;
      return { kind: 'unwritten', what, where, lesson };
    }
    return { kind: 'error', what: String(error), where, lesson };
  }
};
