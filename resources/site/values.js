// Holds a learner's value against the engine's, in the words of src/course/exercise/values.cpp.
'use strict';

/**
 * @typedef {any} Value As in JSON. Where a learner's value is of another type, text says what it is.
 * @typedef {{relative: number, absolute: number}} Tolerance
 */

/** @param {Value} value */
function kindOf(value) {
  return value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
}

/**
 * @param {Value} value
 * @returns {Value[]}
 */
function itemsOf(value) {
  return typeof value === 'object' && value !== null ? Object.values(value) : [];
}

/**
 * @param {Value} value
 * @param {string} key
 * @returns {Value}
 */
function fieldOf(value, key) {
  return kindOf(value) === 'object' && Object.hasOwn(value, key) ? value[key] : null;
}

/**
 * As C's %g writes it, which takes a tie to the even digit.
 * @param {number} number
 */
function sixFigures(number) {
  const tie = /^(-?\d\.\d{4}[02468])50+(e.*)$/.exec(number.toExponential(40));
  const [digits, power] = (tie ? tie[1] + tie[2] : number.toExponential(5)).split('e');
  if (Number(power) >= -4 && Number(power) < 6) return String(Number(`${digits}e${power}`));
  return `${Number(digits)}e${power[0]}${power.slice(1).padStart(2, '0')}`;
}

/**
 * @param {Value} value
 * @returns {string}
 */
function described(value) {
  if (kindOf(value) === 'list') return `a list of ${value.length}`;
  if (kindOf(value) === 'object') return `an object {${Object.keys(value).join(', ')}}`;
  return typeof value === 'number' ? sixFigures(value) : String(value);
}

/**
 * @param {Value} theirs
 * @param {Value} ours
 * @returns {number} The sum over all numbers that both have.
 */
function distanceBetween(theirs, ours) {
  if (typeof theirs === 'number' && typeof ours === 'number') return Math.abs(theirs - ours);
  const items = itemsOf(ours);
  return itemsOf(theirs).reduce((sum, item, i) => sum + distanceBetween(item, items[i]), 0);
}

/**
 * @param {Value[]} theirs
 * @param {Value[]} ours
 * @returns {Value[]} Our list, started where it lies nearest to theirs.
 */
function alignedWith(theirs, ours) {
  return ours
    .map((_, start) => [...ours.slice(start), ...ours.slice(0, start)])
    .reduce((best, turned) => distanceBetween(theirs, turned) < distanceBetween(theirs, best) ? turned : best);
}

/**
 * @param {string} path The expression that gave `theirs`.
 * @param {Value} theirs
 * @param {Value} ours
 * @param {boolean} anyStart Whether lists of objects may start anywhere.
 * @param {Tolerance} tolerance
 * @returns {string | null} A sentence on the first part of `theirs` that is not as in `ours`.
 */
function firstDifference(path, theirs, ours, anyStart, tolerance) {
  /** @type {(their: unknown, our: unknown) => string} */
  const differs = (their, our) => `${path} is ${their}, where the engine has ${our}.`;
  const kind = kindOf(ours);
  if (kindOf(theirs) !== kind || (kind === 'list' && theirs.length !== ours.length))
    return differs(described(theirs), described(ours));
  if (kind === 'number') {
    if (Math.abs(theirs - ours) <= tolerance.relative * Math.abs(ours) + tolerance.absolute) return null;
    return described(theirs) === described(ours) ? differs(theirs, ours) : differs(described(theirs), described(ours));
  }
  if (kind !== 'list' && kind !== 'object') return theirs === ours ? null : differs(theirs, ours);

  const turns = anyStart && kind === 'list' && kindOf(ours[0]) === 'object';
  for (const [key, item] of Object.entries(turns ? alignedWith(theirs, ours) : ours)) {
    const part = kind === 'list' ? `[${key}]` : /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
    const their = kind === 'list' ? theirs[key] : fieldOf(theirs, key);
    const found = firstDifference(path + part, their, item, anyStart, tolerance);
    if (found) return found;
  }
  return null;
}
