// Gives learners' code a console. The value of this script is a function that
// hands over the lines that were printed since it was last called.
(function (/** @type {any} */ scope) {
  const mostLines = 200;
  const mostLetters = 500;
  /** @type {string[]} */
  let lines = [];
  let dropped = 0;

  /**
   * @param {any} value
   * @param {number} depth
   * @returns {string}
   */
  function show(value, depth) {
    if (typeof value === "string" && depth > 0) return JSON.stringify(value);
    if (typeof value !== "object" || value === null) return String(value);
    if (value instanceof Error) return String(value);
    const isList = Array.isArray(value);
    if (depth > 3) return isList ? "[…]" : "{…}";
    const items = Object.keys(value)
      .slice(0, 30)
      .map((key) => (isList ? "" : key + ": ") + show(value[key], depth + 1));
    if (Object.keys(value).length > 30) items.push("…");
    return isList ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
  }

  /** @param {...any} values */
  function log(...values) {
    if (lines.length >= mostLines) {
      dropped += 1;
      return;
    }
    const line = values.map((value) => show(value, 0)).join(" ");
    const tooLong = line.length > mostLetters;
    lines.push(tooLong ? line.slice(0, mostLetters) + "…" : line);
  }

  scope.console = { log, info: log, debug: log, warn: log, error: log };
  scope.globalThis = scope;

  return function () {
    const taken = lines;
    if (dropped > 0) taken.push(`… and ${dropped} more lines, which are left out.`);
    lines = [];
    dropped = 0;
    return taken;
  };
})(this);
