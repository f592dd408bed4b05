// The learner's index.html, opened from disk in Chromium.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { pathToFileURL } = require('node:url');
const { browser, patience } = require('./browser.js');
const { assertNear, beginStepWith, ourRun, startFolder } = require('./support.js');

/** @typedef {import('playwright-core').Page} Page */

const solved = startFolder('--solved');
const rope = path.join(solved, 'scenes/rope.json');

/**
 * Opens a folder's page, paused. Its pictures are then drawn by `showPictures` alone.
 * @param {string} folder
 * @param {(page: Page) => Promise<void>} work
 */
async function onPage(folder, work) {
  const page = await (await browser).newPage({ reducedMotion: 'reduce' });
  page.setDefaultTimeout(patience);
  const base = pathToFileURL(folder).href + '/';
  /** @type {string[]} */
  const fromElsewhere = [];
  page.on('request', (request) => {
    if (!decodeURI(request.url()).startsWith(decodeURI(base))) fromElsewhere.push(request.url());
  });
  await page.addInitScript(`
    let now = 0, waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    window.showPicture = (ms) => { now += ms; for (const callback of waiting.splice(0)) callback(now); };`);
  await page.goto(base + 'index.html');
  await untilReady(page);
  await work(page);
  assert.deepEqual(fromElsewhere, []);
  await page.close();
}

/** @param {Page} page */
function untilReady(page) {
  return page.locator('#step-count', { hasText: 'step' }).waitFor();
}

/**
 * @param {Page} page
 * @param {number[]} gaps The time before each picture, in ms.
 */
function showPictures(page, gaps) {
  return page.evaluate(`${JSON.stringify(gaps)}.forEach((ms) => showPicture(ms))`);
}

/**
 * @param {Page} page
 * @param {string} name
 */
function click(page, name) {
  // Playwright's own wait for the button to hold still would need the real pictures.
  return page.getByRole('button', { name, exact: true }).click({ force: true });
}

/**
 * Holds the page's step and poses against our engine's.
 * @param {Page} page
 * @param {string} scene Its file.
 * @param {number} steps
 */
async function assertShows(page, scene, steps) {
  assert.match(await page.innerText('#step-count'), RegExp(`^step ${steps} `));
  const ours = ourRun(scene, steps)[steps];
  const rows = await page.locator('#pose-rows tr').allInnerTexts();
  assert.ok(rows.length > 0);
  for (const [id, ...cells] of rows.map((row) => row.split('\t'))) {
    ['x', 'y', 'angle'].forEach((name, i) =>
      assertNear(Number(cells[i]), ours[`${id}.${name}`], 1e-6, `${id}.${name} of ${scene}`));
  }
}

/**
 * @param {Page} page
 * @returns {Promise<{x: number, y: number, count: number}>} The middle of the pixels that have
 *   the color of a moving body, and how many they are.
 */
function paintedBody(page) {
  return page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    const { data } = pen.getImageData(0, 0, canvas.width, canvas.height);
    let x = 0, y = 0, count = 0;
    for (let i = 0; i < data.length / 4; i++) {
      if (data[4 * i] !== 0xdd || data[4 * i + 1] !== 0xe7 || data[4 * i + 2] !== 0xf1) continue;
      x += i % canvas.width;
      y += Math.floor(i / canvas.width);
      count++;
    }
    return { x: x / count, y: y / count, count };
  });
}

test('it steps, plays, pauses and restarts', () => onPage(solved, async (page) => {
  await page.selectOption('#scene-chooser', 'A crate on a rope');
  await assertShows(page, rope, 0);
  await click(page, 'Step');
  await page.keyboard.press('ArrowRight');
  await assertShows(page, rope, 2);
  // Playing begins with a step. Then 1.005 s pay for 60 more.
  await click(page, 'Play');
  await showPictures(page, [0, ...Array(67).fill(15)]);
  await assertShows(page, rope, 63);
  await click(page, 'Pause');
  await showPictures(page, [50, 50]);
  await assertShows(page, rope, 63);
  await click(page, 'Restart');
  await assertShows(page, rope, 0);
}));

test('the motion does not depend on the frame rate', () => onPage(solved, async (page) => {
  await page.selectOption('#scene-chooser', 'A crate on a rope');
  // Each adds up to 1.005 s, where a wait counts as 0.1 s at most.
  for (const gaps of [Array(201).fill(5), Array(15).fill([3, 47, 17]).flat(), [...Array(10).fill(60000), 5]]) {
    await click(page, 'Restart');
    await click(page, 'Play');
    await showPictures(page, [0, ...gaps]);
    await click(page, 'Pause');
    await assertShows(page, rope, 61);
  }
}));

test('each built-in scene moves as ours does', () => onPage(solved, async (page) => {
  /** @type {string[]} */
  const files = await page.evaluate('builtInScenes.map(({ file }) => file)');
  const onDisk = ['scenes', 'scenes/ladder'].flatMap((folder) =>
    fs.readdirSync(path.join(solved, folder)).filter((name) => name.endsWith('.json')).map((name) => `${folder}/${name}`));
  assert.deepEqual([...files].sort(), onDisk.sort());
  for (const [index, file] of files.entries()) {
    await page.selectOption('#scene-chooser', { index });
    await click(page, 'Play');
    await showPictures(page, [0, 100, 100, 5]);
    await assertShows(page, path.join(solved, file), 13);
  }
  await page.reload();
  await untilReady(page);
  await assertShows(page, path.join(solved, files[files.length - 1]), 0);
}));

test('an opened scene is drawn where it is, and its names stay text', () => onPage(solved, async (page) => {
  const name = '<img src=x><b>&amp';
  const scene = path.join(solved, `${name}.json`);
  fs.writeFileSync(scene, JSON.stringify({
    view: [[-4, -3], [4, 1]],
    bodies: [{ id: name, velocity: [3, 0], shapes: [{ box: [1, 1] }] }]
  }));
  await page.setInputFiles('#scene-file', scene);
  await page.locator('td', { hasText: name }).waitFor();
  assert.equal(await page.locator('option:checked').textContent(), `${name}.json`);
  assert.equal(await page.locator('img, b').count(), 0);

  const start = await paintedBody(page);
  await click(page, 'Play');
  await showPictures(page, [0, 100, 100, 100, 100, 90]);
  const between = await paintedBody(page);
  await click(page, 'Pause');
  await assertShows(page, scene, 30);
  const end = await paintedBody(page);
  const pixelsPerMeter = (end.x - start.x) / 1.5;
  assertNear(pixelsPerMeter, Math.sqrt(start.count), 4, 'the side of the box'); // Less its outline.
  assertNear((end.y - start.y) / pixelsPerMeter, 10 * 30 * 31 / 2 / 3600, 0.02, 'the fall');
  // 0.49 s are 29.4 steps.
  assertNear((between.x - start.x) / pixelsPerMeter, 3 * 0.49, 0.012, 'the way while playing');
}));

test('a scene that cannot be run says why, and the next one runs', () => onPage(solved, async (page) => {
  for (const [text, cause] of [['{"bodies": [', 'SyntaxError'], ['{"settings": {"sleeping": true}}', '"sleeping"']]) {
    await page.setInputFiles('#scene-file', { name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(text) });
    await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    assert.ok(await page.isDisabled('#play-button'));
  }
  await page.selectOption('#scene-chooser', 'A crate on a rope');
  await click(page, 'Step');
  await assertShows(page, rope, 1);
  assert.ok(await page.isHidden('#trouble'));
}));

test('starters name a function that is not written yet', () => {
  const folder = startFolder();
  return onPage(folder, async (page) => {
    const said = await page.innerText('#trouble');
    const [, name, file] = /^(\w+) is not written yet\nWrite it at (\w+\.js):\d+/.exec(said) ?? assert.fail(said);
    assert.ok(fs.readFileSync(path.join(folder, file), 'utf8').includes(`function ${name}(`));
    assert.ok(await page.isDisabled('#play-button'));
  });
});

for (const [statement, message] of [
  ['notWrittenYet();', 'step is not written yet\nWrite it at step.js:LINE,'],
  ['missing();', 'ReferenceError: missing is not defined\nLook at step.js:LINE,'],
  ['world.gravity.y = NaN;', 'is not a number'],
  ['let = = 1;', 'step.js']
]) {
  test(`an error stops it: ${statement}`, () => {
    const folder = startFolder('--solved');
    const line = beginStepWith(folder, statement);
    return onPage(folder, async (page) => {
      await page.keyboard.press('Space');
      await showPictures(page, [0, 50]);
      const said = await page.innerText('#trouble');
      assert.ok(said.includes(message.replace('LINE', String(line))), said);
      assert.ok(await page.isDisabled('#play-button'));
    });
  });
}
