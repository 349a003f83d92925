import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { deleteAttempt } from '../attempts/recording.ts';
import { mistakeTries } from '../practice.ts';
import { loadSettings } from '../settings.ts';
import { dailyRecord } from '../statistics/daily.ts';
import { zeroPages } from '../testing/damage.ts';
import { testFolder } from '../testing/folders.ts';
import { attemptsIn, exported, history, importRecords } from '../testing/profile.ts';
import { openStore } from '../testing/store.ts';
import { backupPath, listBackups } from './backup-files.ts';
import { takeBackup } from './backups.ts';
import { databasePath, using } from './database.ts';
import { openForReading, openForWriting } from './open.ts';

async function launchAndMeetDamage(folder) {
  const store = await openStore(folder);
  await store.profile.withRecovery(() => takeBackup(folder, 'automatic'));
  expect([store.profile.trouble, store.profile.db.pragma('integrity_check', { simple: true })]).toEqual([
    null,
    'ok',
  ]);
  return store;
}

describe('a damaged database', () => {
  test.each([
    ['overwritten', (path) => fs.writeFileSync(path, 'not a database at all'.repeat(99)), /was damaged/],
    ['emptied', (path) => fs.truncateSync(path, 0), /was missing or empty/],
    ['cut short', (path) => fs.truncateSync(path, 5000), /was damaged/],
  ])('%s is kept aside, and the last good backup restored', async (_, damage, cause) => {
    const folder = testFolder();
    await importRecords(folder, history(4));
    await takeBackup(folder, 'automatic');
    await importRecords(folder, history(2, Date.now(), 'later'));
    await takeBackup(folder, 'automatic');
    fs.truncateSync(backupPath(folder, listBackups(folder)[0].name), 9000);
    damage(databasePath(folder));
    const damaged = fs.readFileSync(databasePath(folder));

    const { profile, notices } = await openStore(folder);
    const kept = fs.readdirSync(folder).find((name) => /^damaged-.*\.db$/.test(name));
    expect(notices).toEqual([expect.stringMatching(cause)]);
    expect(notices[0]).toMatch(/backup of .* lost/);
    expect(fs.readFileSync(join(folder, kept)).equals(damaged)).toBe(true);
    expect(profile.trouble).toBeNull();
    expect(await attemptsIn(folder)).toHaveLength(4);
  });

  test('has its -wal and -shm moved with it, so they cannot corrupt the restored file', async () => {
    const [folder, other] = [testFolder(), testFolder()];
    await importRecords(folder, history(4));
    await takeBackup(folder, 'automatic');
    await openStore(other);
    await importRecords(other, history(30));
    for (const suffix of ['-wal', '-shm'])
      fs.copyFileSync(databasePath(other) + suffix, databasePath(folder) + suffix);
    fs.renameSync(databasePath(folder), join(folder, 'elsewhere.db'));

    const { notices } = await launchAndMeetDamage(folder);
    expect(notices).toEqual([expect.stringMatching(/was missing.*restored the backup/)]);
    expect(await attemptsIn(folder)).toHaveLength(4);
    expect(fs.readdirSync(folder).filter((name) => /^damaged-.*-(wal|shm)$/.test(name))).toHaveLength(2);
  });

  test('with only an index ruined loses nothing, and brings back no deleted game', async () => {
    const folder = testFolder();
    await importRecords(folder, history(2, Date.now(), 'early'));
    await takeBackup(folder, 'automatic');
    await importRecords(folder, history(300));
    await using(await openForWriting(folder), (db) => deleteAttempt(db, 'early-0'));
    const before = await exported(folder);
    zeroPages(folder, "name = 'attempts_by_daily' AND path = '/'");

    const { profile, notices } = await openStore(folder);
    await profile.withRecovery(() => dailyRecord(profile.db, 'alaska', '2026-01-01'));
    expect(notices).toEqual([expect.stringMatching(/was damaged.*Nothing was lost: all 301 finished games/)]);
    expect(await exported(folder)).toBe(before);
  });

  test('with pages of games ruined keeps the rest, fills in from the backup, and counts what was lost', async () => {
    const folder = testFolder();
    await importRecords(folder, history(100, Date.now(), 'early'));
    await takeBackup(folder, 'automatic');
    await importRecords(folder, history(300));
    await using(await openForWriting(folder), (db) => deleteAttempt(db, 'early-50'));
    const leaves = "name = 'attempt_copies' AND pagetype = 'leaf'";
    const copy = testFolder();
    fs.copyFileSync(databasePath(folder), databasePath(copy));
    const refilled = zeroPages(copy, `${leaves} AND path = '/001/'`);
    const lost = zeroPages(folder, `${leaves} AND path IN ('/001/', '/01e/', '/01f/', '/021/')`) - refilled;

    const { notices } = await launchAndMeetDamage(folder);
    expect(notices[0]).toMatch(new RegExp(`added ${refilled} more. ${lost} finished games were lost`));
    const ids = (await attemptsIn(folder)).map(({ id }) => id);
    expect([ids.length, ids.filter((id) => id.startsWith('early')).length]).toEqual([399 - lost, 99]);
  });

  test('of version 1 is salvaged too', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-1.eider', import.meta.url), databasePath(folder));
    zeroPages(folder, "name = 'attempts_by_daily'");
    const { settings } = await launchAndMeetDamage(folder);
    expect([settings.values.theme, (await attemptsIn(folder)).length]).toEqual(['dark', 3]);
  });

  test('gets back its stars and its practice from a backup', async () => {
    const folder = testFolder();
    fs.copyFileSync(new URL('../fixtures/profile-2.eider', import.meta.url), databasePath(folder));
    await takeBackup(folder, 'automatic');
    fs.writeFileSync(databasePath(folder), 'x'.repeat(9000));
    const { db } = (await openStore(folder)).profile;
    expect(db.prepare('SELECT deal FROM stars').pluck().all()).toEqual(['expert-12']);
    expect(mistakeTries(db, 'love-a-duck')).toMatchObject([{ outcome: 'wrong', day: '2026-12-26' }]);
  });

  test('is never backed up', async () => {
    const folder = testFolder();
    await importRecords(folder, history(200));
    const bytes = fs.readFileSync(databasePath(folder));
    fs.writeFileSync(databasePath(folder), bytes.fill(7, bytes.length - 20_000));
    await expect(takeBackup(folder, 'automatic')).rejects.toThrow(/damaged|malformed/);
    expect(listBackups(folder)).toEqual([]);
  });

  test('with no backup, the app still starts', async () => {
    const folder = testFolder();
    fs.writeFileSync(databasePath(folder), 'x'.repeat(9000));
    const { settings, notices } = await openStore(folder);
    settings.set('theme', 'dark');
    expect(notices[0]).toMatch(/started afresh/);
    expect((await using(openForReading(folder), loadSettings)).theme).toBe('dark');
  });
});

describe.skipIf(process.platform === 'win32')('while the app is open, nothing is lost', () => {
  test.each([
    ['the database is deleted', (folder) => fs.rmSync(databasePath(folder)), /was deleted/],
    ['its whole folder is deleted', (folder) => fs.rmSync(folder, { recursive: true }), /was deleted/],
    ['its log is deleted', (folder) => fs.rmSync(`${databasePath(folder)}-wal`), /changed from outside/],
    [
      'another file takes its place',
      (folder) => {
        fs.writeFileSync(join(folder, 'other'), 'other');
        fs.renameSync(join(folder, 'other'), databasePath(folder));
      },
      /changed from outside/,
    ],
  ])('if %s', async (_, meddle, told) => {
    const folder = testFolder();
    await importRecords(folder, history(4));
    const { profile, settings, notices } = await openStore(folder);
    settings.set('back', 'waves');
    meddle(folder);
    settings.set('theme', 'dark');
    await profile.check();
    profile.close();
    expect(notices).toEqual([expect.stringMatching(told)]);
    expect((await openStore(folder)).settings.values).toMatchObject({ back: 'waves', theme: 'dark' });
    expect(await attemptsIn(folder)).toHaveLength(4);
  });
});

test.skipIf(process.platform === 'win32')(
  'a database that was read-only for one launch is saved to again',
  async () => {
    const folder = testFolder();
    await importRecords(folder, history(1));
    // Root may write to any file, so it plays another user.
    const root = process.geteuid() === 0;
    if (root)
      for (const name of ['.', ...fs.readdirSync(folder)]) fs.chownSync(join(folder, name), 65534, 65534);
    if (root) process.seteuid(65534);
    try {
      fs.chmodSync(databasePath(folder), 0o444);
      const first = await openStore(folder);
      first.settings.set('theme', 'dark');
      expect(first.profile.trouble).toBe('readOnly');
      first.profile.close();

      fs.chmodSync(databasePath(folder), 0o644);
      const second = await openStore(folder);
      second.settings.set('back', 'waves');
      expect([second.profile.trouble, (await using(openForReading(folder), loadSettings)).back]).toEqual([
        null,
        'waves',
      ]);
    } finally {
      if (root) process.seteuid(0);
    }
  },
);
