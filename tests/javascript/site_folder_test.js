// Writing a site loses nothing that was in its folder.
'use strict';

const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { newFolder, program } = require('./support.js');

/**
 * @param {string} name
 * @param {string[]} pages The text of each.
 * @returns {string} The lesson's folder.
 */
function lessonOf(name, ...pages) {
  const text = '---\ntitle: Notes\nsummary: Words.\n---\n' + pages.map((page, i) => `\n# Page ${i}\n\n${page}\n`).join('');
  return path.join(newFolder({ [`${name}/lesson.md`]: text }), name);
}

/**
 * @param {string} lesson
 * @param {string} folder
 */
function write(lesson, folder) {
  return spawnSync(program, ['lessons', 'site', lesson, '--out', folder], { encoding: 'utf8' });
}

/**
 * @param {string} folder
 * @returns {Record<string, string>} The text of each file in it or below it, by its path there.
 */
function filesIn(folder) {
  return Object.fromEntries(fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (!entry.isDirectory()) return [[entry.name, entry.isFile() ? fs.readFileSync(file, 'utf8') : 'a link']];
    return [[`${entry.name}/`, ''], ...Object.entries(filesIn(file)).map(([name, text]) => [`${entry.name}/${name}`, text])];
  }));
}

/**
 * @param {string} lesson
 * @param {string} folder
 * @param {RegExp} message
 */
function assertRefused(lesson, folder, message) {
  const before = filesIn(folder);
  const { status, stderr } = write(lesson, folder);
  assert.match(stderr, message);
  assert.equal(status, 2);
  assert.deepEqual(filesIn(folder), before);
}

const record = 'impulselab-site.json';
const three = lessonOf('notes', 'One.', 'Two.', 'Three.');
const other = lessonOf('other', 'Only.');
const first = path.join(newFolder(), 'new');
assert.equal(write(three, first).status, 0);

/** @param {Record<string, string>} own The user's files in it. */
function oldSite(own = {}) {
  const files = Object.entries(filesIn(first)).filter(([name]) => !name.endsWith('/'));
  return newFolder({ ...Object.fromEntries(files), ...own });
}

test('the same lessons give the same files, which hold no path of this computer', () => {
  const folder = oldSite();
  assert.equal(write(three, folder).status, 0);
  assert.deepEqual(filesIn(folder), filesIn(first));
  assert.ok(!Object.values(filesIn(folder)).some((text) => text.includes('Übung')));
});

test('a new site deletes only what the old one wrote and nobody changed', () => {
  const own = { 'CNAME': 'mine', 'assets/logo.svg': 'mine', 'notes/2.html': 'edited', 'notes/9.html': 'mine' };
  const folder = oldSite(own);
  assert.equal(write(other, folder).status, 0);
  const files = filesIn(folder);
  for (const [name, text] of Object.entries(own)) assert.equal(files[name], text);
  assert.ok(files['other/1.html'].includes('Only.') && !('notes/1.html' in files));
  assert.equal(write(lessonOf('third', 'Last.'), folder).status, 0);
  assert.ok(!('other/' in filesIn(folder)));
});

test('a file, a change or a link that is in the way stops it', () => {
  assertRefused(three, newFolder({ 'index.html': 'mine' }), /index\.html: this file is not the site's/);
  assertRefused(three, newFolder({ 'notes': 'mine' }), /notes: the site needs a folder of this name/);
  assertRefused(three, oldSite({ 'assets/site.css': 'edited' }), /site\.css: this file was changed/);
  const [folder, elsewhere] = [newFolder(), newFolder()];
  fs.symlinkSync(elsewhere, path.join(folder, 'notes'));
  assertRefused(three, folder, /a link is in the way/);
  assert.deepEqual(filesIn(elsewhere), {});
});

test('a mistake on the last page leaves the old site whole', () => {
  assertRefused(lessonOf('notes', 'New.', '$\\nonsense$'), oldSite(), /lesson\.md:12: this formula does not typeset/);
});

test('so does a folder that cannot be changed', { skip: process.getuid?.() === 0 && 'root can change any' }, () => {
  const folder = oldSite();
  fs.chmodSync(path.join(folder, 'notes'), 0o555);
  assertRefused(other, folder, /cannot replace it; the old site was kept/);
  fs.chmodSync(path.join(folder, 'notes'), 0o755);
});

test('a record of format 1 is read, and one that is newer or names another place is refused', () => {
  const sample = fs.readFileSync(path.join(__dirname, '../data/formats/site-1.json'), 'utf8');
  const folder = newFolder({ [record]: sample, 'index.html': 'abc', 'gone/1.html': 'abc' });
  assert.equal(write(other, folder).status, 0);
  assert.ok(!('gone/' in filesIn(folder)));
  assertRefused(other, newFolder({ [record]: '{"format": 2}' }), /needs a newer Impulse Lab/);
  assertRefused(other, newFolder({ [record]: sample.replace('gone/', '../') }), /a site has no file of this name/);
});
