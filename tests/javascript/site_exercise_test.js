// A site's exercises, held against the program's own verdicts. With SITE_LESSONS=all, every
// exercise and typical mistake of the built-in lessons is, which takes minutes.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { fileURLToPath } = require('node:url');
const { dataIn, onSite, siteOf, tabTo, visit } = require('./site_support.js');
const { newFolder, program, startFolder } = require('./support.js');

/** @typedef {import('playwright-core').Page} Page */

const site = process.env.SITE_LESSONS === 'all'
  ? siteOf()
  : siteOf(newFolder({ 'course.yaml': 'title: Two lessons\nlessons: [03-convex-hull, 05-centroid]\n' }));
const solved = startFolder('--solved');
/** @param {string} name */
const solutionOf = (name) => fs.readFileSync(path.join(solved, `${name}.js`), 'utf8');

/** @type {Map<string, {address: string, mistakes: string[]}>} */
const exercises = new Map();
for (const lesson of fs.readdirSync(fileURLToPath(site)).filter((name) => /^\d/.test(name))) {
  for (const file of fs.readdirSync(fileURLToPath(site + lesson))) {
    const address = `${lesson}/${file}`;
    const data = dataIn(site + address, 'exercise');
    if (data) exercises.set(data.own.name, { address, mistakes: data.mistakes });
  }
}
/** @param {string} name */
const addressOf = (name) => exercises.get(name)?.address ?? assert.fail(`no page has ${name}`);

/**
 * @param {Page} page
 * @param {string} code
 * @returns {Promise<string>} Why it passes or fails.
 */
async function run(page, code) {
  await page.fill('#editor', code);
  await page.keyboard.press('Control+Enter');
  await page.locator('#verdict', { hasNotText: 'Running' }).waitFor();
  return await page.textContent('#why') ?? '';
}

/**
 * @param {string} name
 * @param {string} code
 * @returns {string} What the program says of it.
 */
function programSays(name, code) {
  const folder = newFolder({ [`${name}.js`]: code });
  return spawnSync(program, ['exercises', 'check', folder, name], { encoding: 'utf8' }).stdout.trim().split('\t')[2];
}

for (const [name, { address, mistakes }] of exercises) {
  test(`${name} gets the program's verdicts and replies`, () => onSite(site, address, async (page) => {
    assert.equal(await run(page, await page.inputValue('#editor')), 'It is not written yet.');
    for (const code of mistakes) {
      const [why, said] = [await run(page, code), programSays(name, code)];
      assert.equal(why + ' ', said.slice(0, why.length + 1));
      // The program prints the reply as Markdown, so it is compared up to its first markup.
      const reply = (await page.innerText('.mistake:visible p')).replace(/\s/g, ' ').replace(/\u2060/g, '');
      const plain = said.slice(why.length + 1).replace(/[$*`[].*/, '');
      assert.equal(reply.slice(0, plain.length), plain);
      assert.ok(await page.isVisible('#case svg'));
    }
    assert.equal(await run(page, solutionOf(name)), programSays(name, solutionOf(name)));
    assert.equal(await page.textContent('#verdict'), '✓ It passes');
  }));
}

test('odd results and errors are told in the same words', () => onSite(site, addressOf('centroid'), async (page) => {
  const right = solutionOf('centroid');
  const bodies = [
    '', 'return null;', 'return [1, 2];', 'return "here";', 'return {x: true};', 'return vertices[0] * 2;',
    'return vec(1 / 0, 0);', 'return vec(0.1015625, 0);', 'return vec(-2.5e-7, 0);', 'return vec(1234567, 0);',
    'return vec(vertices[0], 0);', 'return centroid;', '\nreturn origin;', '\n\nthrow new RangeError("far");'
  ];
  for (const code of [
    ...bodies.map((body) => `function centroid(vertices) { ${body} }`),
    right.replace('return add(s, offset)', 'return scale(add(s, offset), 1 + 1e-7)'),
    right.replace('return add(s, offset)', 'return scale(add(s, offset), 1 + 2e-6)'),
    right + 'function cross(a, b) { return 0; }',
    right + '\nmissing();'
  ]) assert.equal(await run(page, code), programSays('centroid', code));
  assert.equal(await page.locator('.mistake:visible').count(), 0);
}));

test('a hull may start at any vertex', () => onSite(site, addressOf('hull'), async (page) => {
  const [, name] = /^function (\w+)\(points/m.exec(solutionOf('hull')) ?? assert.fail();
  const turned = solutionOf('hull').replace(`function ${name}(`, 'function fromTheLeft(') +
    `function ${name}(points) { const all = fromTheLeft(points); return [...all.slice(1), all[0]]; }`;
  assert.match(await run(page, turned), /^It agrees/);
}));

test('code that does not parse has its line marked', () => onSite(site, addressOf('area'), async (page) => {
  assert.match(await run(page, 'function area(v) {\n  let = = 1;\n}'), /^area\.js:2: SyntaxError: Unexpected token/);
  assert.equal(await page.textContent('.gutter mark'), '2');
}));

test('a loop with no end is stopped, and the next run works', () => onSite(site, addressOf('area'), async (page) => {
  assert.match(await run(page, 'function area() { for (;;); }'), /^It was stopped after 2 seconds/);
  assert.match(await run(page, solutionOf('area')), /^It agrees/);
}));

test('code has no network or storage, and what it prints stays text', () => onSite(site, addressOf('area'), async (page) => {
  const names = ['fetch', 'XMLHttpRequest', 'WebSocket', 'importScripts', 'indexedDB', 'caches', 'Worker', 'postMessage'];
  await run(page, `function area() { console.log("<b>", ${names.map((name) => `typeof ${name}`)}); return "<i>"; }`);
  assert.equal(await page.textContent('#printed'), '<b>' + ' undefined'.repeat(names.length));
  assert.match(await page.textContent('#why') ?? '', /is the text "<i>"/);
}));

test('code is written by keyboard alone, kept, and used by later exercises', () => onSite(site, addressOf('area'), async (page) => {
  await tabTo(page, '#editor');
  await page.keyboard.press('Control+A');
  await page.keyboard.type('function area(v) {\nconsole.log("mine");\n' +
    'return v.reduce((sum, p, i) => sum + cross(sub(p, v[0]), sub(v[(i + 1) % v.length], v[0])) / 2, 0); }');
  await tabTo(page, '#run');
  await page.keyboard.press('Enter');
  await page.getByText('✓ It passes').waitFor();
  const typed = await page.inputValue('#editor');
  assert.match(typed, /\{\n {2}console.*\n {2}return/);

  await visit(page, site + addressOf('centroid'));
  await run(page, 'function centroid(v) { area(v); }');
  assert.equal(await page.textContent('#printed'), 'mine');

  await visit(page, site + addressOf('area'));
  assert.equal(await page.inputValue('#editor'), typed);
  assert.match(await page.innerText('#standing'), /passed/i);
  await page.click('#reset');
  assert.match(await page.inputValue('#editor'), /notWrittenYet/);
  assert.equal(await page.innerText('#standing'), '');
  await page.keyboard.press('Control+Z');
  assert.equal(await page.inputValue('#editor'), typed);
}));
