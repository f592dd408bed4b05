'use strict';

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const root = fs.mkdtempSync(path.join(os.tmpdir(), 'impulselab-'));
process.on('exit', () => fs.rmSync(root, { recursive: true }));
// As in a project of the learner's own, whose scripts are modules.
fs.writeFileSync(path.join(root, 'package.json'), '{"type": "module"}');

const program = path.resolve(process.env.IMPULSE_PROGRAM ?? 'build/impulselab');

/**
 * @param {string[]} words
 * @returns {string} What the built program prints.
 */
function impulselab(...words) {
  return execFileSync(program, words, { encoding: 'utf8' });
}

/**
 * @param {Record<string, string | Buffer>} files By their paths in it.
 * @returns {string} A new folder with an awkward name.
 */
function newFolder(files = {}) {
  const folder = fs.mkdtempSync(path.join(root, 'Übung (1) #'));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

/**
 * @param {string[]} flags
 * @returns {string} A new folder from `exercises start`.
 */
function startFolder(...flags) {
  const folder = newFolder();
  impulselab('exercises', 'start', folder, ...flags);
  return folder;
}

/**
 * Makes a statement the first of `step`.
 * @param {string} folder
 * @param {string} statement
 * @returns {number} Its line.
 */
function beginStepWith(folder, statement) {
  const file = path.join(folder, 'step.js');
  const lines = fs.readFileSync(file, 'utf8').split('\n');
  const index = lines.findIndex((line) => line.startsWith('function step('));
  lines.splice(index + 1, 0, statement);
  fs.writeFileSync(file, lines.join('\n'));
  return index + 2;
}

/**
 * @param {string} csv With no quoted cells.
 * @returns {Record<string, number>[]}
 */
function rowsOf(csv) {
  const [header, ...rows] = csv.trim().split('\n').map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, Number(row[i])])));
}

/**
 * @param {string} scene Its file.
 * @param {number} steps
 * @returns {Record<string, number>[]} Our engine's run, from step 0.
 */
function ourRun(scene, steps) {
  return rowsOf(impulselab('run', scene, '--steps', String(steps)));
}

/**
 * @param {number} actual
 * @param {number} expected
 * @param {number} tolerance
 * @param {string} what
 */
function assertNear(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not ${expected}`);
}

module.exports = { assertNear, beginStepWith, impulselab, newFolder, ourRun, program, rowsOf, startFolder };
