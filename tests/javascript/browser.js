// One Chromium for a file's tests. CHROMIUM names one that is not on the PATH.
'use strict';

const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { after } = require('node:test');
const { chromium } = require('playwright-core');

const executablePath = process.env.CHROMIUM ??
  (process.env.PATH ?? '').split(path.delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file)) ??
  assert.fail('this test needs Chromium, on the PATH or named by CHROMIUM');
const patience = 300000; // In ms. Only a hang should reach it.
const browser = chromium.launch({
  executablePath,
  timeout: patience,
  chromiumSandbox: process.getuid?.() !== 0, // As root, Chromium does not start with it.
  args: ['--disable-gpu', '--disable-quic']
});
after(async () => (await browser).close());

module.exports = { browser, patience };
