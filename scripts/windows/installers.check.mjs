// Installs, upgrades and removes the Windows installers under Wine. `npm run test:windows` runs it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { manifest } from '../dist/plan.mjs';
import { compileInstallers } from './installers.mjs';
import { DRIVE, HOME, onWindows, wine } from './wine.mjs';

const { name, productName } = manifest;
const data = join(HOME, 'AppData', 'Roaming', productName);
const installed = join(HOME, 'AppData', 'Local', 'Programs', name);
const program = join(installed, `${name}.exe`);
const shortcut = join(data, '..', 'Microsoft', 'Windows', 'Start Menu', 'Programs', `${productName}.lnk`);
const games = join(data, 'games');
const log = join(data, 'launches');

const [older, newer] = [await compileInstallers('1.0.0'), await compileInstallers('1.1.0')];
fs.rmSync(data, { recursive: true, force: true });
fs.mkdirSync(data, { recursive: true });
fs.writeFileSync(games, 'every game');

/** @param {string[]} command */
async function succeed(...command) {
  const { status, output } = await wine(command);
  assert.equal(status, 0, output);
  return output;
}

/** @param {() => unknown} condition */
async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert.ok(tries < 300, `Waited in vain for ${condition}`);
    await sleep(100);
  }
}

/**
 * @param {() => unknown} start
 * @returns {Promise<string[]>} the version, folder and arguments of the program that it started
 */
async function launched(start) {
  fs.writeFileSync(log, '');
  await start();
  await until(() => fs.readFileSync(log, 'utf16le').endsWith('\n'));
  return fs.readFileSync(log, 'utf16le').trimEnd().split('|');
}

/** @param {string} key */
const registry = async (key) => (await wine(['reg', 'query', `HKCU\\Software\\${key}`, '/s'])).output;
const listedApps = async () =>
  (await registry('Microsoft\\Windows\\CurrentVersion\\Uninstall')).match(/Eider Solitaire \d[\d.]*/g);

test('the setup program installs for one user, and keeps no copy of itself', async () => {
  await succeed(older.setup, '/S');
  assert.deepEqual(await launched(() => succeed(program)), ['1.0.0', onWindows(installed), '']);
  assert.ok(fs.existsSync(shortcut));
  assert.deepEqual(await listedApps(), ['Eider Solitaire 1.0.0']);
  assert.ok(!fs.existsSync(join(HOME, 'AppData', 'Local', `${name}-updater`)));
});

test('an upgrade replaces the program and keeps the data', async () => {
  await succeed(newer.setup, '/S');
  assert.deepEqual(fs.readdirSync(join(installed, 'resources')), ['1.1.0.txt']);
  assert.equal((await launched(() => succeed(program)))[0], '1.1.0');
  assert.ok(fs.existsSync(shortcut));
  assert.deepEqual(await listedApps(), ['Eider Solitaire 1.1.0']);
  assert.equal(fs.readFileSync(games, 'utf8'), 'every game');
});

test('a profile and a link each open the program', async (context) => {
  // Windows merges the user's classes with the machine's. Wine 8 reads only the machine's.
  for (const key of ['eider', '.eider', 'EiderSolitaire.Profile'].map(
    (name) => `Software\\Classes\\${name}`,
  )) {
    await succeed('reg', 'copy', `HKCU\\${key}`, `HKLM\\${key}`, '/s', '/f');
    context.after(() => succeed('reg', 'delete', `HKLM\\${key}`, '/f'));
  }
  const profile = join(HOME, 'my games.eider');
  fs.writeFileSync(profile, '');
  for (const opened of [onWindows(profile), 'eider://deal/alaska/12']) {
    const started = await launched(() => succeed('start', opened));
    assert.deepEqual(started, ['1.1.0', onWindows(installed), `-- "${opened}"`]);
  }
});

test('uninstalling removes the program, its shortcut and its associations, and keeps the data', async () => {
  await succeed(join(installed, `Uninstall ${name}.exe`), '/S');
  // The uninstaller goes on in the background, and its last step removes Eider from the installed programs.
  await until(async () => (await listedApps()) === null);
  assert.deepEqual([installed, shortcut].filter(fs.existsSync), []);
  assert.doesNotMatch(await registry('Classes'), /eider-solitaire\.exe/);
  assert.equal(fs.readFileSync(games, 'utf8'), 'every game');
});

test('a second launch of the portable program leaves the files of the first', async (context) => {
  const leave = () => fs.writeFileSync(join(data, 'leave'), '');
  context.after(leave);
  /** @type {Promise<string> | undefined} */
  let first;
  const [, folder = ''] = await launched(() => void (first = succeed(newer.portable, '--stay')));
  const resources = join(DRIVE, ...folder.split('\\').slice(1), 'resources');
  await launched(() => succeed(newer.portable));
  assert.ok(fs.existsSync(join(resources, '1.1.0.txt')));
  leave();
  await first;
  assert.ok(!fs.existsSync(resources));
});
