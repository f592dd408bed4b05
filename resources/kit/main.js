// Runs a scene with your engine, and prints its log as CSV:
//
//   node main.js SCENE STEPS
//
// It exits with 1 after an error in the engine, with 2 for bad input, and
// with 3 if the scene needs a function that is not written yet.
'use strict';

const { Console } = require('node:console');
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const exitCodes = { error: 1, scene: 2, unwritten: 3 };
const mostSteps = 1000000;

/**
 * Runs a file of this folder as a browser would: all share one scope.
 * @param {string} name
 */
function load(name) {
  const filename = path.join(__dirname, name);
  vm.runInThisContext(fs.readFileSync(filename, 'utf8'), { filename });
}

/**
 * @param {string[]} words Those after "node main.js".
 * @returns {number} The exit code.
 */
function main(words) {
  const [sceneFile, steps] = words;
  if (words.length !== 2 || !/^\d+$/.test(steps) || +steps > mostSteps) {
    console.error('usage: node main.js SCENE STEPS, ' +
      `where STEPS is a whole number up to ${mostSteps}`);
    return exitCodes.scene;
  }
  load('files.js');
  load('runner.js');

  let scene;
  try {
    const source = sceneFile === '-' ? 0 : sceneFile;
    scene = runner.parseScene(fs.readFileSync(source, 'utf8'));
  } catch (error) {
    console.error(`${sceneFile}: ${/** @type {Error} */ (error).message}`);
    return exitCodes.scene;
  }

  try {
    runner.files.forEach(load);
    process.stdout.write(logOf(scene, Number(steps)));
    return 0;
  } catch (error) {
    const { kind, what, where } = runner.troubleOf(error);
    const place = kind === 'scene' ? sceneFile : where;
    console.error(place ? `${place}: ${what}` : what);
    return exitCodes[kind];
  }
}

// Standard output is for the log alone, so your console.log goes aside.
globalThis.console = new Console(process.stderr);

// A reader such as `head` may stop before the log ends.
process.stdout.on('error', (error) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = main(process.argv.slice(2));
