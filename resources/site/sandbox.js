// Runs JavaScript in a worker that has only the language, and can be stopped. It answers as the
// program's own interpreter does, in src/course/exercise/interpreter_child.cpp.
'use strict';

/**
 * @typedef {{name: string, code: string}} ScriptFile
 * @typedef {{expression: string, form: Value}} Call `form` has the fields to bring back.
 * @typedef {object} ScriptError
 * @property {string} name Empty if the time ran out.
 * @property {string} message
 * @property {[string, number][]} places The file and line of each call, the innermost first.
 * @typedef {{value: Value, printed: string[], error?: ScriptError}} CallResult
 */

/**
 * Only the fields that `form` has; where it has none, a little of whatever is there. What is no
 * finite number, flag, list or object becomes words. It runs in the worker.
 * @param {any} value
 * @param {any} form
 * @param {number} depthLeft
 * @returns {Value}
 */
function plainValue(value, form, depthLeft = 4) {
  if (value === null || typeof value === 'boolean' || Number.isFinite(value)) return value;
  if (typeof value === 'string') {
    const shown = value.length > 60 ? value.slice(0, 60) + '…' : value;
    return typeof form === 'string' ? value : `the text "${shown}"`;
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object') return String(value);
  const fields = typeof form === 'object' && form !== null ? Object.keys(form) : [];
  const asked = fields.length > 0 && Array.isArray(value) === Array.isArray(form);
  if (!asked && depthLeft-- === 0) return 'an object';
  if (Array.isArray(value)) {
    if (value.length > (asked ? 2000 : 12)) return `a list of ${value.length}`;
    return Array.from(value, (item) => plainValue(item, asked ? form[0] : null, depthLeft));
  }
  return Object.fromEntries(asked
    ? fields.map((key) => [key, plainValue(value[key], form[key])])
    : Object.keys(value).slice(0, 12).map((key) => [key.slice(0, 40), plainValue(value[key], null, depthLeft)]));
}

/**
 * The worker's first code, which is sent there as text.
 * @param {any} scope
 * @param {Call[]} calls
 * @param {string} consoleScript
 * @param {typeof plainValue} plain
 * @returns {(evaluate: (code: string) => unknown) => void} To be called after the files.
 */
function serve(scope, calls, consoleScript, plain) {
  const post = scope.postMessage.bind(scope);
  /** @param {any} thrown */
  const fail = (thrown) => post({
    printed: takePrinted(),
    thrown: thrown instanceof Error
      ? { name: thrown.name, message: thrown.message, stack: thrown.stack }
      : { name: 'Thrown', message: String(thrown) }
  });
  scope.addEventListener('error', (/** @type {ErrorEvent} */ event) => {
    event.preventDefault();
    fail(event.error);
  });

  // The browser's own names go: its storage and network, and those that hide a typo, like `origin`.
  const language = RegExp('^(Object|Function|Array|Number|Boolean|String|Symbol|BigInt|Date|Promise|RegExp|' +
    'JSON|Math|Reflect|Proxy|(Weak)?(Map|Set)|(Eval|Range|Reference|Syntax|Type|URI)?Error|ArrayBuffer|' +
    'DataView|\\w+\\d\\w*Array|parse(Int|Float)|is(NaN|Finite)|(de|en)codeURI(Component)?|eval|globalThis)$');
  for (let owner = scope; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const key of Object.getOwnPropertyNames(owner)) {
      if (!language.test(key)) Reflect.deleteProperty(owner, key);
    }
  }
  const takePrinted = (0, eval)(consoleScript);
  post('started');

  return (evaluate) => {
    try {
      for (const { expression, form } of calls)
        post({ value: plain(evaluate(expression), form), printed: takePrinted() });
    } catch (thrown) {
      fail(thrown);
    }
  };
}

/**
 * @param {ScriptFile[]} files They share one scope.
 * @param {Call[]} calls
 * @returns {{text: string, placeOf: (line: number) => [string, number] | null, lastLine: number}}
 *   The worker's script, and the file and line that one of its lines is.
 */
function workerScript(files, calls) {
  /** @param {string} text */
  const countLines = (text) => text.split('\n').length;
  const asked = JSON.stringify(JSON.stringify(calls.map(({ expression, form }) => ({ expression, form }))));
  let text = `const $finish = (${serve})(this, JSON.parse(${asked}), ` +
    `${JSON.stringify(kitFiles['console.js'])}, ${plainValue});\n`;
  const spans = files.map(({ name, code }) => {
    const first = countLines(text);
    text += code + '\n;\n';
    return { name, first, lines: countLines(code.replace(/\n$/, '')) };
  }).reverse();
  text += '$finish(function ($code) { return eval($code); });';
  return {
    text,
    lastLine: countLines(text),
    placeOf(line) {
      const span = spans.find(({ first }) => first <= line);
      return span ? [span.name, Math.min(line - span.first + 1, span.lines)] : null;
    }
  };
}

/**
 * @param {ScriptFile[]} files
 * @param {Call[]} calls
 * @param {{seconds: number, tooLong: string}} limit For each call, and what to say past it.
 * @returns {Promise<CallResult[]>} One for each call up to the first error.
 */
function runScript(files, calls, limit) {
  const { text, placeOf, lastLine } = workerScript(files, calls);
  const address = URL.createObjectURL(new Blob([text], { type: 'text/javascript' }));
  const worker = new Worker(address);
  /** @type {CallResult[]} */
  const results = [];
  let timer = 0;
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      URL.revokeObjectURL(address);
      resolve(results);
    };
    /** @type {(name: string, message: string, lines: number[], printed?: string[]) => void} */
    const stop = (name, message, lines, printed = []) => {
      const places = lines.map(placeOf).filter((place) => place !== null);
      results.push({ value: null, printed, error: { name, message, places } });
      finish();
    };
    worker.onmessage = ({ data }) => {
      if (data.thrown) {
        const { name, message, stack = '' } = data.thrown;
        const lines = [...stack.matchAll(/blob:[^\s)]*?:(\d+):\d+\)?$/gm)].map((frame) => Number(frame[1]));
        return stop(name, message.slice(0, 400), lines.filter((line) => line < lastLine), data.printed);
      }
      if (data !== 'started') results.push(data);
      if (results.length === calls.length) return finish();
      clearTimeout(timer);
      timer = window.setTimeout(() => stop('', limit.tooLong, []), 1000 * limit.seconds);
    };
    // Code that does not parse never starts, so it cannot tell of that itself.
    worker.onerror = (event) => {
      event.preventDefault();
      if (!event.message) return stop('', 'This browser would not start the worker that runs your code.', []);
      stop('SyntaxError', event.message.replace(/^(Uncaught )?SyntaxError: /, ''), [event.lineno]);
    };
  });
}
