// The learner's folder under Node.js.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { assertNear, beginStepWith, ourRun, rowsOf, startFolder } = require('./support.js');

const gallery = path.join(__dirname, '../../resources/scenes');
const rope = path.join(gallery, 'rope.json');
const solved = startFolder('--solved');

/**
 * @param {string} folder
 * @param {string[]} words
 */
function main(folder, ...words) {
  return spawnSync(process.execPath, [path.join(folder, 'main.js'), ...words], { encoding: 'utf8' });
}

test('the folder has the gallery scenes that it can run, and moves them as we do', () => {
  for (const name of fs.readdirSync(gallery)) {
    const scene = path.join(gallery, name);
    const { status, stdout, stderr } = main(solved, scene, '40');
    assert.equal(status, fs.existsSync(path.join(solved, 'scenes', name)) ? 0 : 2, name + stderr);
    if (status !== 0) {
      assert.match(stderr, /your engine/);
      continue;
    }
    const theirs = rowsOf(stdout);
    assert.equal(theirs.length, 41);
    const poses = Object.keys(theirs[40]).filter((column) => /\.(x|y|angle)$/.test(column));
    assert.ok(poses.length >= 3);
    const ours = ourRun(scene, 40)[40];
    for (const column of poses) assertNear(theirs[40][column], ours[column], 1e-6, `${name} ${column}`);
  }
});

test('a starter exits with 3, and names the function', () => {
  const folder = startFolder();
  const { status, stdout, stderr } = main(folder, rope, '1');
  assert.deepEqual([status, stdout], [3, '']);
  const [, file, line, name] = /^(\w+\.js):(\d+): (\w+) is not written yet\n$/.exec(stderr) ?? assert.fail(stderr);
  const lines = fs.readFileSync(path.join(folder, file), 'utf8').split('\n').slice(0, Number(line));
  assert.match(lines[lines.length - 1], /notWrittenYet/);
  assert.ok(lines.filter((each) => each.startsWith('function')).pop()?.startsWith(`function ${name}(`));
});

test('what the learner prints stays out of the log', () => {
  const folder = startFolder('--solved');
  beginStepWith(folder, 'console.log("h is", world.h > 0); console.info("so");');
  const { stdout, stderr } = main(folder, rope, '2');
  assert.equal(stdout, main(solved, rope, '2').stdout);
  assert.equal(stderr, 'h is true\nso\n'.repeat(2));
});

for (const [statement, message] of [
  ['missing();', 'ReferenceError: missing is not defined'],
  ['scale(2, world.gravity);', 'TypeError: scale takes a vector'],
  ['let = = 1;', 'SyntaxError: ']
]) {
  test(`an error has its file and line: ${statement}`, () => {
    const folder = startFolder('--solved');
    const line = beginStepWith(folder, statement);
    const { status, stdout, stderr } = main(folder, rope, '1');
    assert.deepEqual([status, stdout], [1, '']);
    assert.ok(stderr.startsWith(`step.js:${line}: ${message}`), stderr);
  });
}

test('a scene may have comments', () => {
  const scene = path.join(solved, 'commented.json');
  fs.writeFileSync(scene, '\uFEFF// A "ball".\n{"bodies": [/* one\n*/ {"id": "a//b", "shapes": [{"circle": 1}]}]}');
  assertNear(rowsOf(main(solved, scene, '1').stdout)[1]['a//b.y'], -10 / 3600, 1e-15, 'y');
});

test('bad input exits with 2', () => {
  const notJson = path.join(solved, 'main.js');
  for (const words of [[], [rope], [rope, '-1'], [rope, '1.5'], [rope, '1000001'], ['none.json', '1'], [notJson, '1']]) {
    const { status, stdout, stderr } = main(solved, ...words);
    assert.deepEqual([status, stdout], [2, '']);
    assert.ok(stderr.startsWith(words[1] === '1' ? `${words[0]}: ` : 'usage: '), stderr);
  }
});
