import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { backupPath, listBackups } from './backup-files.ts';
import { restoreProfile, saveProfile, summariseBackups, takeBackup } from './backups.ts';
import { databasePath, schemaVersion, using } from './database.ts';
import { openForReading, openForWriting } from './open.ts';
import { defaultDataFolder } from './location.ts';
import { MIGRATIONS } from './migrations.ts';
import { Attempts } from '../attempts/attempts.ts';
import { rebuildCache } from '../attempts/cache.ts';
import { mistakeTries, ownMistakes } from '../practice.ts';
import { loadGame } from '../saved-games.ts';
import { loadSettings } from '../settings.ts';
import { resetStatistics } from '../attempts/reset.ts';
import { openStore } from '../testing/store.ts';
import { testFolder } from '../testing/folders.ts';
import { attemptsIn, exported, fixtureRecords, history, importRecords } from '../testing/profile.ts';

const storedSettings = (folder) => using(openForReading(folder), loadSettings);

test('the database is in WAL mode, fully synced, with strict tables', async () => {
  const { db } = (await openStore(testFolder())).profile;
  expect(['journal_mode', 'synchronous'].map((name) => db.pragma(name, { simple: true }))).toEqual([
    'wal',
    2,
  ]);
  const tables = db
    .pragma('table_list')
    .filter(({ type, name }) => type === 'table' && !name.startsWith('sqlite_'));
  expect(tables.map(({ strict }) => strict)).toEqual(tables.map(() => 1));
  expect(tables.length).toBeGreaterThanOrEqual(4);
});

describe('migrations', () => {
  test('one runs after a backup, and keeps the rows', async () => {
    const folder = testFolder();
    await importRecords(folder, history(5));
    await using(await openForWriting(folder, [...MIGRATIONS, 'ALTER TABLE settings ADD note TEXT']), (db) => {
      expect(schemaVersion(db)).toBe(MIGRATIONS.length + 1);
      expect(db.prepare('SELECT count(*) FROM attempts').pluck().get()).toBe(5);
    });
    const [backup] = listBackups(folder);
    expect(backup.kind).toBe('migration');
    expect(await using(new Sqlite(backupPath(folder, backup.name)), schemaVersion)).toBe(MIGRATIONS.length);
  });

  test('one that fails changes nothing', async () => {
    const folder = testFolder();
    await importRecords(folder, history(5));
    await expect(
      openForWriting(folder, [...MIGRATIONS, 'DELETE FROM attempt_copies; nonsense']),
    ).rejects.toThrow(/syntax/);
    expect(await attemptsIn(folder)).toHaveLength(5);
  });

  test('a database from a newer Eider is left untouched, with a message', async () => {
    const folder = testFolder();
    (await openForWriting(folder, [...MIGRATIONS, 'CREATE TABLE later (x)'])).close();
    const before = fs.readFileSync(databasePath(folder));
    const { profile, settings } = await openStore(folder);
    settings.set('theme', 'dark');
    expect(profile.trouble).toBe('newer');
    await expect(importRecords(folder, history(1))).rejects.toThrow(/newer Eider/);
    expect(fs.readFileSync(databasePath(folder)).equals(before)).toBe(true);
  });

  test('version 1’s imports show as they did, and a daily deal in progress gets its own slot', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-1.eider', import.meta.url), databasePath(folder));
    new Sqlite(databasePath(folder))
      .exec(
        `UPDATE attempt_versions SET since = 1 WHERE deal = '4';
        UPDATE attempt_versions SET until = 1, undos = 2 WHERE deal = 'easy-108';
        UPDATE saved_games SET state = json_set(state, '$.facts.daily', '2026-12-01') WHERE game = 'alaska'`,
      )
      .close();
    const { profile, settings } = await openStore(folder);
    expect(await attemptsIn(folder)).toMatchObject([
      { deal: 'easy-108', hinted: null },
      { daily: '2026-12-01', hinted: [] },
    ]);
    expect(settings.values).toMatchObject({ lastGame: 'alaska', lastDaily: '2026-12-01' });
    expect(loadGame(profile.db, { game: 'alaska', daily: null })).toBeUndefined();
    expect(loadGame(profile.db, { game: 'alaska', daily: '2026-12-01' })).toMatchObject({ step: 1 });
  });

  test('version 1 still opens, whole', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-1.eider', import.meta.url), databasePath(folder));
    const { profile, settings } = await openStore(folder);
    expect(settings.values).toMatchObject({ theme: 'dark', lastGame: 'alaska' });
    expect(loadGame(profile.db, { game: 'alaska', daily: null })).toMatchObject({
      facts: { deal: '12' },
      steps: ['4S>0', 'JC>2'],
      step: 1,
    });
    expect(await attemptsIn(folder)).toMatchObject(fixtureRecords('export-1.jsonl'));
  });

  test('version 2 still opens, whole', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-2.eider', import.meta.url), databasePath(folder));
    const { profile, settings } = await openStore(folder);
    const { db } = profile;
    expect(settings.values).toMatchObject({ theme: 'dark', language: 'de', lastDaily: '2026-12-01' });
    expect(loadGame(db, { game: 'alaska', daily: null })).toMatchObject({ steps: ['4S>0', 'JC>2'], step: 1 });
    expect(loadGame(db, { game: 'alaska', daily: '2026-12-01' })).toMatchObject({ steps: ['7D>5'] });
    expect(await attemptsIn(folder)).toMatchObject(fixtureRecords('export-1-first-lines.jsonl'));
    expect(db.prepare('SELECT deal FROM stars').pluck().all()).toEqual(['expert-12']);
    expect(ownMistakes(db, 'love-a-duck')).toMatchObject([{ step: 4, kind: 'wrongTwin' }]);
    expect(mistakeTries(db, 'love-a-duck')).toMatchObject([{ step: 4, outcome: 'wrong', day: '2026-12-26' }]);
  });

  test.each([1, 2, 3, 4])('version %i gets the cache that its facts give', async (version) => {
    const folder = testFolder();
    fs.copyFileSync(new URL(`../fixtures/profile-${version}.eider`, import.meta.url), databasePath(folder));
    await using(await openForWriting(folder), (db) => {
      const rows = db.prepare('SELECT * FROM attempt_copies');
      const migrated = rows.all();
      rebuildCache(db);
      expect(rows.all()).toEqual(migrated);
    });
  });

  test('version 4 still opens, whole', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-4.eider', import.meta.url), databasePath(folder));
    const { profile, settings } = await openStore(folder);
    const attempts = new Attempts(profile, undefined!);
    const saved = loadGame(profile.db, { game: 'alaska', daily: null });
    expect(settings.values).toMatchObject({ theme: 'dark', lastGame: 'alaska' });
    expect(saved).toMatchObject({ steps: ['4S>0', 'JC>2'], step: 1, paused: true });
    expect(attempts.ownCopy(saved.attempt)).toMatchObject({ play: '4S>0 JC>2 <1', ending: null });
    expect(attempts.helpWith(attempts.ownCopy(saved.attempt))).toEqual({ check: 1 });
    expect(await attemptsIn(folder)).toMatchObject(fixtureRecords('export-1-follows.jsonl'));
  });

  test('version 3 still opens, whole', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-3.eider', import.meta.url), databasePath(folder));
    const { profile, settings } = await openStore(folder);
    const { db } = profile;
    expect(settings.values).toMatchObject({ theme: 'dark', language: 'de', lastDaily: '2026-12-01' });
    const attempts = new Attempts(profile, undefined!);
    const copyIn = (game) => attempts.ownCopy(loadGame(db, { game, daily: null }).attempt);
    expect(loadGame(db, { game: 'alaska', daily: null }).paused).toBe(true);
    expect(copyIn('alaska')).toMatchObject({ play: { undos: 1, trail: '4S>0 JC>2 <1' }, ending: null });
    expect(loadGame(db, { game: 'alaska', daily: '2026-12-01' })).toMatchObject({ steps: ['7D>5'] });
    const deadEnd = copyIn('love-a-duck');
    expect([deadEnd, { ...deadEnd, ending: null }].map((copy) => attempts.helpWith(copy))).toEqual([
      {},
      { practice: 1 },
    ]);
    expect(await attemptsIn(folder)).toMatchObject(fixtureRecords('export-1-trails.jsonl'));
    expect(db.prepare('SELECT deal FROM stars').pluck().all()).toEqual(['expert-12']);
    expect(ownMistakes(db, 'love-a-duck')).toMatchObject([{ step: 3, kind: 'wrongTwin' }]);
    expect(mistakeTries(db, 'love-a-duck')).toMatchObject([
      { step: 3, outcome: 'wrong', day: '2026-12-29', triedAt: 1798553905098 },
    ]);
    const replay = { ...deadEnd, id: 'next', ending: null };
    expect(attempts.helpWith(replay)).toEqual({ earlier: 1 });
  });
});

test('a write that finds the database full waits, under a warning, and is saved later', async () => {
  const folder = testFolder();
  const { profile, settings } = await openStore(folder);
  profile.db.pragma('max_page_count = 1');
  profile.write('big', (db) => db.exec("INSERT INTO settings VALUES ('big', hex(randomblob(50000)))"));
  settings.set('theme', 'dark');
  expect(profile.trouble).toBe('full');
  expect((await storedSettings(folder)).theme).toBe('system');
  await expect.poll(() => profile.trouble, { timeout: 10_000 }).toBeNull();
  expect((await storedSettings(folder)).theme).toBe('dark');
});

test('a write that meets another program’s lock says so, and is saved later', async () => {
  const folder = testFolder();
  const { profile, settings } = await openStore(folder);
  const other = new Sqlite(databasePath(folder)).exec('BEGIN IMMEDIATE');
  settings.set('theme', 'dark');
  expect(profile.trouble).toBe('locked');
  other.close();
  await profile.check();
  expect([profile.trouble, (await storedSettings(folder)).theme]).toEqual([null, 'dark']);
});

test.each([
  ['throws', (db) => db.missing(), /db.missing is not a function/],
  ['breaks a constraint', (db) => db.exec("INSERT INTO settings VALUES ('x', NULL)"), /NOT NULL constraint/],
])('a write that %s is undone and named, and stops no other', async (_, fault, cause) => {
  const folder = testFolder();
  const { profile, settings, notices } = await openStore(folder);
  profile.together(() => {
    settings.set('theme', 'dark');
    profile.write('bad', (db) => fault(db.exec("INSERT INTO settings VALUES ('sound', 'false')")));
    settings.set('back', 'waves');
  });
  settings.set('zoom', 2);
  expect([profile.trouble, notices]).toEqual([null, [expect.stringMatching(cause)]]);
  expect(await storedSettings(folder)).toMatchObject({ theme: 'dark', back: 'waves', zoom: 2, sound: true });
});

test('a bad stored setting falls back to its default, and the rest stand', async () => {
  const folder = testFolder();
  await using(await openForWriting(folder), (db) =>
    db.exec(
      `INSERT INTO settings VALUES ('theme', '"pink"'), ('sound', '{'), ('zoom', '2'), ('gone', '1'), ('window', '{"x":1}')`,
    ),
  );
  expect((await openStore(folder)).settings.values).toEqual({ ...DEFAULT_SETTINGS, zoom: 2 });
});

describe('backups and profiles', () => {
  test('automatic backups roll, keeping five', async () => {
    const folder = testFolder();
    await importRecords(folder, history(1));
    await takeBackup(folder, 'reset');
    for (let count = 0; count < 7; count++) await takeBackup(folder, 'automatic');
    expect(listBackups(folder).map(({ kind }) => kind)).toEqual([...Array(5).fill('automatic'), 'reset']);
  });

  test('a profile moves to another computer, and what it replaced can be brought back', async () => {
    const [here, there] = [testFolder(), testFolder()];
    await importRecords(here, history(6));
    await importRecords(there, history(2));
    (await openStore(here)).settings.set('back', 'aurora');
    const { profile } = await openStore(there);
    const before = await exported(there);

    await saveProfile(here, join(here, 'mine.eider'));
    await restoreProfile(there, join(here, 'mine.eider'));
    expect(await exported(there)).toBe(await exported(here));
    expect(loadSettings(profile.db).back).toBe('aurora');
    expect(profile.db.pragma('journal_mode', { simple: true })).toBe('wal');

    await restoreProfile(there, backupPath(there, listBackups(there)[0].name));
    expect(await exported(there)).toBe(before);
  });

  test('each says how many games it holds, and restores do not prune the one from before them', async () => {
    const folder = testFolder();
    await importRecords(folder, history(1));
    await saveProfile(folder, join(folder, 'old.eider'));
    await importRecords(folder, history(8, Date.now(), 'later'));
    for (let count = 0; count < 7; count++) await restoreProfile(folder, join(folder, 'old.eider'));
    expect((await summariseBackups(folder)).map(({ games }) => games)).toEqual([1, 1, 1, 1, 1, 1, 9, 1]);

    const oldest = listBackups(folder).findLast(({ kind }) => kind === 'restore').name;
    fs.renameSync(backupPath(folder, oldest), backupPath(folder, oldest.replace(/^\d{4}/, '2001')));
    await takeBackup(folder, 'restore');
    expect((await summariseBackups(folder)).map(({ games }) => games)).not.toContain(9);
  });

  test.each(['jsonl', 'csv'] as const)(
    'an export as %s is not restored, and is said to be one',
    async (format) => {
      const folder = testFolder();
      await importRecords(folder, history(1));
      fs.writeFileSync(join(folder, 'games'), await exported(folder, format));
      await expect(restoreProfile(folder, join(folder, 'games'))).rejects.toThrow(/is an export/);
    },
  );

  test('a backup dated in the future does not pass for the newest', async () => {
    const folder = testFolder();
    await importRecords(folder, history(1));
    await takeBackup(folder, 'automatic');
    fs.writeFileSync(backupPath(folder, '2999-01-01T00-00-00.000Z-reset.eider'), '');
    expect(listBackups(folder).map(({ kind }) => kind)).toEqual(['automatic', 'reset']);
  });

  test('a reset takes a backup first', async () => {
    const folder = testFolder();
    await importRecords(folder, history(3));
    await resetStatistics(folder);
    expect(await attemptsIn(folder)).toEqual([]);
    await restoreProfile(folder, backupPath(folder, listBackups(folder)[0].name));
    expect(await attemptsIn(folder)).toHaveLength(3);
  });

  test.each([
    ['text', (path) => fs.writeFileSync(path, 'hello'.repeat(99))],
    ['nothing', (path) => fs.writeFileSync(path, '')],
    ['another program’s database', (path) => new Sqlite(path).exec('CREATE TABLE t (x)').close()],
  ])('a file of %s is not restored', async (_, make) => {
    const folder = testFolder();
    await importRecords(folder, history(3));
    make(join(folder, 'wrong.eider'));
    await expect(restoreProfile(folder, join(folder, 'wrong.eider'))).rejects.toThrow(/not an Eider profile/);
    expect(await attemptsIn(folder)).toHaveLength(3);
  });
});

test.each([
  ['linux', {}, '/home/zoë', '/home/zoë/.config/Eider Solitaire'],
  ['linux', { XDG_CONFIG_HOME: '/data' }, '/home/a', '/data/Eider Solitaire'],
  ['darwin', {}, '/Users/a b', '/Users/a b/Library/Application Support/Eider Solitaire'],
  [
    'win32',
    { APPDATA: 'C:\\Users\\Zoë B\\AppData\\Roaming' },
    'C:\\x',
    'C:\\Users\\Zoë B\\AppData\\Roaming\\Eider Solitaire',
  ],
])('the data folder on %s', (platform, env, home, folder) =>
  expect(defaultDataFolder(platform, env, home)).toBe(folder),
);
