'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const { pathToFileURL } = require('node:url');
const { inflateSync } = require('node:zlib');
const { browser, patience } = require('./browser.js');
const { impulselab, newFolder } = require('./support.js');

/** @typedef {import('playwright-core').Page} Page */

/**
 * @param {string[]} words A course, and flags.
 * @returns {string} The address of its site on disk, ending in a slash.
 */
function siteOf(...words) {
  const folder = newFolder();
  impulselab('lessons', 'site', ...words, '--out', folder);
  return pathToFileURL(folder).href + '/';
}

/**
 * @param {string} address Of a page on disk.
 * @param {string} id
 * @returns {any} What that data block holds, or null if the page has none.
 */
function dataIn(address, id) {
  const block = RegExp(`id="${id}">([^<]*)</script>`).exec(fs.readFileSync(new URL(address), 'utf8'));
  return block && JSON.parse(inflateSync(Buffer.from(block[1], 'base64')).toString());
}

/**
 * Waits until the page's scripts have unpacked its frames and its exercise.
 * @param {Page} page
 */
function untilReady(page) {
  return page.locator('.transport[inert]:visible, #editor[readonly]').first().waitFor({ state: 'detached' });
}

/**
 * @param {Page} page
 * @param {string} address
 */
async function visit(page, address) {
  await page.goto(address);
  await untilReady(page);
}

/**
 * Opens a page as a new reader who wants no motion. No request may leave the site or fail, no
 * script may throw, and the page's policy must have had nothing to block.
 * @param {string} site
 * @param {string} name
 * @param {(page: Page) => Promise<void>} work
 * @param {import('playwright-core').BrowserContextOptions} options
 */
async function onSite(site, name, work, options = {}) {
  const page = await (await browser).newPage({ reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(patience);
  /** @type {string[]} */
  const troubles = [];
  page.on('request', (request) => {
    const url = decodeURI(request.url());
    if (!url.startsWith(decodeURI(site)) && !/^(blob|data):/.test(url)) troubles.push(url);
  });
  page.on('requestfailed', (request) => troubles.push(request.url()));
  page.on('pageerror', (error) => troubles.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && troubles.push(message.text()));
  await (options.javaScriptEnabled === false ? page.goto(site + name) : visit(page, site + name));
  await work(page);
  assert.deepEqual(troubles, []);
  await page.close();
}

/**
 * Presses Tab until an element has the focus.
 * @param {Page} page
 * @param {string} selector
 */
async function tabTo(page, selector) {
  for (let presses = 0; presses < 60; presses++) {
    await page.keyboard.press('Tab');
    if (await page.locator(selector).and(page.locator(':focus')).count()) return;
  }
  assert.fail(`Tab does not reach ${selector}`);
}

module.exports = { dataIn, onSite, siteOf, tabTo, untilReady, visit };
