// Gives the verdicts of src/course/exercise/marker.cpp, from the cases and answers that it wrote
// into the page.
'use strict';

/**
 * @typedef {{name: string, path: string, value: Value, anyStart: boolean, picture: string}} Answer
 * @typedef {Call & {title: string, given: string[], answers: Answer[]}} Case
 * @typedef {{name: string, key: string, starter: string, solution: string | null}} Assignment
 * @typedef {object} Exercise
 * @property {Assignment} own
 * @property {Assignment[]} earlier
 * @property {Assignment[]} later
 * @property {Case[]} cases The smallest first.
 * @property {string[]} mistakes The code of each typical one.
 * @property {Tolerance} tolerance
 * @property {number} seconds
 * @property {string} tooLong
 */

/**
 * @typedef {object} Marking
 * @property {'passed' | 'unwritten' | 'differs' | 'stopped'} verdict
 * @property {string} why
 * @property {string[]} printed
 * @property {number} [line] Of an error in the exercise's own file.
 * @property {{given: string[], picture: string}} [attempt] The smallest case that fails.
 * @property {number} [mistake] The typical one that gives the same numbers.
 */

/**
 * @param {ScriptFile} file
 * @returns {Map<string, number>} The line of each name that is declared outside all brackets.
 */
function namesDeclaredIn({ code }) {
  const token =
    /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\\n])*\1|([({[])|([\]})])|\b(?:function|class|const|let|var)\s+([\p{L}_$][\p{L}\w$]*)/gu;
  const names = new Map();
  let depth = 0;
  for (const match of code.matchAll(token)) {
    depth += match[2] ? 1 : match[3] ? -1 : 0;
    if (depth === 0 && match[4]) names.set(match[4], code.slice(0, match.index).split('\n').length);
  }
  return names;
}

class Marker {
  /**
   * @param {Exercise} exercise
   * @param {(key: string) => {code: string | null, passes: boolean}} workOn The learner's.
   */
  constructor(exercise, workOn) {
    /** @type {(...names: string[]) => ScriptFile[]} */
    const kit = (...names) => names.map((name) => ({ name, code: kitFiles[name] }));
    /** @type {(assignment: Assignment, code: string | null) => ScriptFile} */
    const fileOf = ({ name, starter }, code) => ({ name: `${name}.js`, code: code ?? starter });
    const given = kit('vectors.js', 'scene.js');
    this.exercise = exercise;
    this.fileName = `${exercise.own.name}.js`;
    /** The earlier exercises: the learner's where they pass, or where the course has none. */
    this.loaded = [...given, ...exercise.earlier.map((each) => {
      const { code, passes } = workOn(each.key);
      return fileOf(each, passes ? code : each.solution ?? code);
    })];
    this.ours = [...given, ...exercise.earlier.map((each) => fileOf(each, each.solution ?? workOn(each.key).code))];
    this.elsewhere = [...kit('runner.js', 'picture.js'), ...exercise.later.map((each) => fileOf(each, null))];
    this.failing = exercise.earlier
      .filter((each) => each.solution !== null && !workOn(each.key).passes)
      .map((each) => fileOf(each, workOn(each.key).code));
  }

  /**
   * @param {ScriptFile[]} before
   * @param {string} code
   * @returns {Promise<CallResult[]>}
   */
  async run(before, code) {
    const own = { name: this.fileName, code };
    const declared = namesDeclaredIn(own);
    // JavaScript itself would let one function replace the other without a word.
    for (const file of [...before, ...this.elsewhere]) {
      const name = [...namesDeclaredIn(file).keys()].sort().find((each) => declared.has(each));
      if (!name) continue;
      const message = `${file.name} declares ${name} too. All your files share one scope, so choose another name`;
      /** @type {ScriptError} */
      const error = { name: 'SyntaxError', message, places: [[own.name, declared.get(name) ?? 0]] };
      return [{ value: null, printed: [], error }];
    }
    return runScript([...before, own], this.exercise.cases, this.exercise);
  }

  /**
   * From the engine's answers, or else from another result for the same case.
   * @param {number} index
   * @param {CallResult} result
   * @param {CallResult} [other]
   * @returns {{words: string, answer: Answer} | null}
   */
  differenceOf(index, result, other) {
    for (const answer of this.exercise.cases[index].answers) {
      const ours = other ? fieldOf(other.value, answer.name) : answer.value;
      const theirs = fieldOf(result.value, answer.name);
      const words = firstDifference(answer.path, theirs, ours, answer.anyStart, this.exercise.tolerance);
      if (words) return { words, answer };
    }
    return null;
  }

  /**
   * @param {CallResult[]} results
   * @returns {number} The index of the first case that fails, or −1.
   */
  firstFailure(results) {
    return results.findIndex((result, i) => result.error || this.differenceOf(i, result));
  }

  /**
   * @param {ScriptError} error
   * @param {string} code
   * @param {number} line
   * @returns {string} A sentence where the browser's words would mislead, or nothing.
   */
  likelyCause({ message }, code, line) {
    const isUndefined = message.endsWith(' is not defined');
    if (!isUndefined && !/ is not a function$|before initialization$/.test(message)) return '';
    /** @type {(name: string, files: ScriptFile[]) => ScriptFile | undefined} */
    const declaring = (name, files) => files.find((file) => namesDeclaredIn(file).has(name));
    for (const [, name] of (code.split('\n')[line - 1] ?? '').matchAll(/(?:^|[^.\w])(\w+)(?=\()/g)) {
      if (RegExp(`\\b(const|let|var)\\s+${name}\\s*=`).test(code) && declaring(name, this.loaded))
        return `. Your variable ${name} may be hiding the function of that name.`;
    }
    const file = isUndefined && declaring(message.split(' ')[0], this.failing);
    return file ? `. It is in your ${file.name}, which does not pass yet, so ours is loaded instead.` : '';
  }

  /**
   * @param {ScriptError} error
   * @param {string} code
   * @returns {{why: string, line: number}}
   */
  explain(error, code) {
    const own = error.places.find(([file]) => file === this.fileName);
    const place = own ?? error.places[0];
    const line = own?.[1] ?? 0;
    const words = [place?.join(':'), error.name, error.message].filter(Boolean).join(': ');
    return { why: words + this.likelyCause(error, code, line), line };
  }

  /**
   * @param {CallResult[]} theirs
   * @returns {Promise<number | undefined>} The typical mistake that gives the same numbers.
   */
  async mistakeLike(theirs) {
    for (const [index, code] of this.exercise.mistakes.entries()) {
      const wrong = await this.run(this.ours, code);
      const same = wrong.length === theirs.length && theirs.every((result, i) =>
        !result.error === !wrong[i].error && !this.differenceOf(i, result, wrong[i]));
      if (same) return index;
    }
    return undefined;
  }

  /**
   * @param {string} code
   * @returns {Promise<Marking>}
   */
  async mark(code) {
    const { cases } = this.exercise;
    const results = await this.run(this.loaded, code);
    const failed = this.firstFailure(results);
    if (failed < 0)
      return { verdict: 'passed', why: `It agrees with the engine in all ${cases.length} cases.`, printed: results[0].printed };

    const { error, printed } = results[failed];
    const { title, given, answers } = cases[failed];
    if (error?.name === 'NotWrittenYet') {
      const file = error.places[1]?.[0] ?? this.fileName; // The first place is in `notWrittenYet` itself.
      const why = file === this.fileName ? 'It is not written yet.' : `It calls ${file}, which is not written yet.`;
      return { verdict: 'unwritten', why, printed };
    }
    if (error) {
      const attempt = error.name === 'SyntaxError' ? undefined : { given, picture: answers[0].picture };
      return { verdict: 'stopped', ...this.explain(error, code), printed, attempt };
    }

    const { words, answer } = /** @type {{words: string, answer: Answer}} */ (this.differenceOf(failed, results[failed]));
    let why = `For ${title}, ${words}`;
    if (why.includes(' is NaN,')) why += ' NaN comes of + or * on a vector, of a misspelled field, or of 0 / 0.';
    const attempt = { given, picture: answer.picture };
    const usesTheirs = this.loaded.some((file, i) => file.code !== this.ours[i].code);
    if (usesTheirs && this.firstFailure(await this.run(this.ours, code)) < 0) {
      why += ' With our earlier functions it passes, so look at yours. Does one change or share a vector that it is given?';
      return { verdict: 'differs', why, printed, attempt };
    }
    return { verdict: 'differs', why, printed, attempt, mistake: await this.mistakeLike(results) };
  }
}
