// The pages of `lessons site`, opened from disk in Chromium.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const http = require('node:http');
const path = require('node:path');
const { test } = require('node:test');
const { fileURLToPath } = require('node:url');
const { dataIn, onSite, siteOf, tabTo, untilReady, visit } = require('./site_support.js');
const { assertNear } = require('./support.js');

/** @typedef {import('playwright-core').Page} Page */

const course = path.join(__dirname, '../data/site');
const site = siteOf(course, '--answers');

/**
 * @param {string} address Of a site.
 * @returns {string[]} Its pages.
 */
function pagesOf(address) {
  const { files } = JSON.parse(fs.readFileSync(new URL(address + 'impulselab-site.json'), 'utf8'));
  return Object.keys(files).filter((name) => name.endsWith('.html'));
}

/**
 * @param {Page} page
 * @returns {Promise<{y: number, radius: number}>} The largest circle, in the picture's own units.
 */
function ballOn(page) {
  return page.locator('.canvas:visible circle').evaluateAll((circles) => circles
    .map((circle) => ({ y: Number(circle.getAttribute('cy')), radius: Number(circle.getAttribute('r')) }))
    .reduce((a, b) => (b.radius > a.radius ? b : a)));
}

test('the keys step through a fall, whose picture and numbers are the closed form', () => onSite(site, 'falling/1.html', async (page) => {
  const start = await ballOn(page);
  /** @param {number} n */
  const assertAtFrame = async (n) => {
    assert.match(await page.innerText('.place'), RegExp(`^frame ${n} `));
    const { y, radius } = await ballOn(page);
    assertNear((y - start.y) * 0.5 / radius, 10 * n * (n + 1) / 2 / 3600, 0.01, 'the fall');
    const speed = (10 * n / 60).toFixed(2);
    assert.equal(await page.innerText('[data-part=live0]'), speed);
    assert.equal(await page.getAttribute('[data-part=live1] svg', 'aria-label'), `v = ${speed}`);
  };
  await assertAtFrame(0);
  const chart = await page.innerHTML('.charts');
  for (const [key, frame] of /** @type {const} */ ([['ArrowRight', 1], ['End', 30], ['ArrowRight', 30], ['ArrowLeft', 29]])) {
    await page.keyboard.press(key);
    await assertAtFrame(frame);
  }
  assert.notEqual(await page.innerHTML('.charts'), chart, 'the cursor moves');
  assert.match(await page.textContent('.charts') ?? '', /time \(s\).*y velocity \(m\/s\)/);
  await tabTo(page, '#back');
  await page.keyboard.press('Space');
  await assertAtFrame(28);
  await tabTo(page, '#scrubber');
  await page.keyboard.press('Home');
  await assertAtFrame(0);
  await page.keyboard.press('Space');
  await page.locator('.place', { hasText: 'frame 30' }).waitFor();
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  assert.match(await page.innerText('.elsewhere'), /change the settings.*open the program.*page\s1 of “Falling”/);
}));

test('inside a step, the caption and the lit code follow', () => onSite(site, 'falling/2.html', async (page) => {
  assert.match(await page.innerText('.place'), /^frame 1 › solve › 1 of 2/);
  assert.match(await page.innerText('.code mark'), /applyImpulse/);
  assert.match(await page.innerText('.caption'), /^One impulse\./);
  await page.keyboard.press('ArrowRight');
  assert.match(await page.innerText('.place'), /^frame 1 › solve › 2 of 2/);
  await page.keyboard.press('End');
  assert.equal(await page.locator('.code mark').count(), 0);
}));

test('a prediction hides its outcome until it is answered, and is remembered', () => onSite(site, 'falling/3.html', async (page) => {
  const shown = async () => Promise.all(['text=The ball lands', '.charts', '#forward'].map((each) => page.isVisible(each)));
  await page.keyboard.press('End');
  assert.deepEqual(await shown(), [false, false, false]);
  const start = await ballOn(page);
  await tabTo(page, '.answer summary');
  await page.keyboard.press('Enter');
  await page.getByText('That is its mean speed').waitFor();
  await page.locator('.answered').waitFor();
  assert.deepEqual(await shown(), [true, true, true]);
  assert.ok((await ballOn(page)).y > start.y);
  await tabTo(page, '.answer.right summary');
  await page.keyboard.press('Space');
  await page.getByText('Each step adds').waitFor();
  await page.reload();
  await page.locator('.answered').waitFor();
  assert.equal(await page.innerText('.chosen summary'), '5\u00a0m/\u2060s');
}));

test('a number is held against the right value and the typical wrong ones', () => onSite(site, 'falling/4.html', async (page) => {
  for (const [typed, reply] of /** @type {const} */ ([
    ['10.1', /Right[^]*Ten a second/], ['10.11', /^✗ Not yet\.$/], ['−10', /Not yet[^]*A speed has no sign/], ['10,0', /^Type a number/], ['', /^Type a number/]
  ])) {
    await page.getByLabel('Your answer').fill(typed);
    await page.keyboard.press('Enter');
    assert.match((await page.innerText('.question [role=status]')).trim(), reply);
  }
}));

test('the keyboard leads from the map to a lesson, the glossary, the code and the next lesson', () => onSite(site, 'index.html', async (page) => {
  /** @type {(selector: string, address: RegExp) => Promise<void>} */
  const follow = async (selector, address) => {
    await tabTo(page, selector);
    await page.keyboard.press('Enter');
    await page.waitForURL(address);
  };
  await follow('.tiles a', /falling\/1\.html$/);
  await follow('main a[href*=glossary]', /glossary\.html#/);
  assert.match(await page.innerText(':target'), /^time step/);
  await visit(page, site + 'falling/2.html');
  assert.equal(await page.locator('a', { hasText: 'friction' }).count(), 0, 'a lesson that the site lacks');
  await follow('main a[href*=code]', /code\.html#/);
  assert.match(await page.innerText(':target + pre'), /solveRow/);
  await visit(page, site + 'falling/2.html');
  await follow('main a[href*=hostile]', /hostile[^/]*\/1\.html$/);
  await follow('a[rel=next]', /hostile[^/]*\/2\.html$/);
}));

test('without JavaScript it can be read, and a prediction answered', () => onSite(site, 'falling/3.html', async (page) => {
  assert.ok(await page.isVisible('.canvas svg >> nth=0'));
  assert.ok(await page.isHidden('text=The ball lands'));
  await page.locator('.answer summary').first().click({ force: true });
  for (const each of ['text=That is its mean speed', 'text=The ball lands', '.charts svg'])
    assert.ok(await page.isVisible(each), each);
  assert.match(await page.innerText('.place'), /^frame 60 /);
  assert.ok(await page.isHidden('#play'));
}, { javaScriptEnabled: false }));

test('no page is wider than a phone, and pictures follow the dark theme', () => onSite(site, 'falling/1.html', async (page) => {
  const dark = JSON.parse(fs.readFileSync(path.join(__dirname, '../../resources/themes/dark.json'), 'utf8'));
  const [red, green, blue] = Buffer.from(dark.paper.slice(1), 'hex');
  const ground = await page.locator('.canvas path').first().evaluate((mark) => getComputedStyle(mark).fill);
  assert.equal(ground, `rgb(${red}, ${green}, ${blue})`);
  for (const name of pagesOf(site)) {
    await visit(page, site + name);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 375), name);
  }
}, { viewport: { width: 375, height: 667 }, colorScheme: 'dark' }));

test('what an author wrote stays text', () => onSite(site, 'index.html', async (page) => {
  const planted = '<x-planted>';
  for (const name of pagesOf(site).filter((each) => /^(index|hostile)/.test(each))) {
    await visit(page, site + name);
    await page.locator('details').evaluateAll((all) => all.forEach((each) => each.setAttribute('open', '')));
    await untilReady(page);
    if (await page.locator('#run').count()) {
      await page.fill('#editor', await page.textContent('#solution') ?? '');
      await page.click('#run');
      await page.getByText('✓ It passes').waitFor();
    }
    await page.keyboard.press('End');
    const found = await page.evaluate(() => [...document.querySelectorAll('*')].flatMap((each) => [
      ...(each.localName === 'x-planted' ? [each.outerHTML] : []),
      ...each.getAttributeNames().filter((attribute) => /^on|planted/.test(attribute)),
      ...(each.matches('script:not([src^="../assets/"], [type="text/plain"]), [href*="script:" i]') ? [each.outerHTML] : [])
    ]));
    assert.deepEqual(found, [], name);
    assert.ok((await page.innerText('body')).includes(planted) && (await page.title()).includes(planted), name);
  }
}));

test('the policy stops a script that did get in, and the site works from a web host', async () => {
  const server = http.createServer((request, response) => {
    const name = (request.url ?? '').replace('/course/', '');
    const types = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
    response.setHeader('Content-Type', types[/** @type {'.js'} */ (path.extname(name))]);
    response.end(fs.readFileSync(new URL(site + name)));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(null)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  try {
    await onSite(`http://127.0.0.1:${port}/course/`, 'falling/5.html', async (page) => {
      await page.fill('#editor', 'function size(v) { return area(v); }');
      await page.click('#run');
      await page.getByText('✓ It passes').waitFor();
      page.removeAllListeners('console');
      await page.addScriptTag({ content: 'document.title = "ran"' }).catch(() => {});
      assert.notEqual(await page.title(), 'ran');
    });
  } finally {
    server.close();
  }
});

test('unless asked to, it leaves out all that gives away a graded task', async () => {
  const students = siteOf(course);
  /** @param {string} address */
  const textOf = (address) => pagesOf(address).map((name) =>
    fs.readFileSync(fileURLToPath(address + name), 'utf8').replace(/<(script|span)[^>]*>|<\/span>/g, '') +
    JSON.stringify(['film', 'exercise'].map((id) => dataIn(address + name, id)))).join();
  const [whole, left] = [textOf(site), textOf(students)];
  for (const secret of ['mean speed', 'The ball lands', 'Ten a second', 'has no sign', 'Slow enough', 'theWholeSecret', 'twice too much'])
    assert.ok(whole.includes(secret) && !left.includes(secret), secret);
  assert.equal(dataIn(students + 'falling/3.html', 'film'), null);
  await onSite(students, 'falling/3.html', async (page) => {
    assert.match(await page.innerText('main'), /5\sm[^]*10\sm[^]*hand in your answer/);
    assert.equal(await page.locator('.right, .charts').count(), 0);
    await visit(page, students + 'falling/5.html');
    assert.equal(await page.locator('#solution').count(), 0);
    await page.fill('#editor', 'function size(v) { return area(v); }');
    await page.click('#run');
    await page.getByText('✓ It passes').waitFor();
  });
});
