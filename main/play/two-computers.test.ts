// Cases in which two records once disagreed with what was played. merging.test.ts looks for others.
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { addDays } from '../../shared/dates.ts';
import { WINS, WRONG_TWIN } from '../engine/testing/games.ts';
import { solve } from '../solver/index.ts';
import { importFile } from '../store/attempts/import.ts';
import { listBackups } from '../store/profile/backup-files.ts';
import { saveProfile } from '../store/profile/backups.ts';
import { dailyRecord } from '../store/statistics/daily.ts';
import { statistics } from '../store/statistics/statistics.ts';
import { testFolder } from '../store/testing/folders.ts';
import { exported } from '../store/testing/profile.ts';
import { playing } from './testing/session.ts';

const DUCK = 'love-a-duck';
const { deal: EASY, line: WIN } = WINS[DUCK];
const MOVES = WIN.split(' ');
const NOW = Date.parse('2027-01-10T12:00Z');
const YEAR_MS = 365 * 86_400_000;

const setClock = (now) => vi.useFakeTimers({ toFake: ['Date'], now });
afterEach(() => vi.useRealTimers());

const totals = ({ backend }) => statistics(backend.profile.db, {}, backend.calendar.today).totals;
const onTable = ({ backend }) => backend.table.session.state.history;

/** Each game takes a minute. */
async function play(app, deal, how: 'win' | 'giveUp') {
  await app.deal(DUCK, deal);
  const [first, ...rest] = solve(DUCK, onTable(app).position, { positions: 20_000 }).line;
  app.move(first);
  setClock(Date.now() + 50_000);
  if (how === 'win') app.move(rest.join(' '));
  else app.intend('giveUp');
  setClock(Date.now() + 10_000);
}

async function fileOf({ folder }, kind = 'profile') {
  const path = join(testFolder(), kind);
  if (kind === 'profile') await saveProfile(folder, path);
  else fs.writeFileSync(path, await exported(folder));
  return path;
}

async function hint({ intend, view }) {
  intend('hint');
  await expect.poll(() => view().coach.hint, { timeout: 20_000, interval: 5 }).toHaveProperty('move');
}

const KINDS = ['profile', 'export'];

test.each(KINDS)('one game under a clock years behind makes no replay clean, merged by %s', async (kind) => {
  setClock(NOW);
  const [a, b] = [await playing(), await playing()];
  for (let deal = 1; deal <= 8; deal++) await play(b, `easy-${deal}`, 'giveUp');
  for (let deal = 1; deal <= 8; deal++) await play(a, `easy-${deal}`, 'win');
  await importFile(b.folder, await fileOf(a, kind));
  setClock(NOW - 7 * YEAR_MS);
  await play(a, EASY, 'giveUp');
  await importFile(a.folder, await fileOf(b, kind));
  await importFile(b.folder, await fileOf(a, kind));
  for (const app of [a, b])
    expect(totals(app)).toMatchObject({ played: 17, cleanWins: 0, bestMs: null, streak: 0, bestStreak: 8 });
});

test('games under a clock years ahead misplace no other', async () => {
  setClock(NOW);
  const [a, b] = [await playing(), await playing()];
  setClock(NOW + 3 * YEAR_MS);
  for (const deal of ['easy-1', 'easy-2', 'easy-3']) await play(a, deal, 'giveUp');
  setClock(NOW);
  await play(a, 'easy-4', 'giveUp');
  for (const deal of ['easy-5', 'easy-6']) await play(b, deal, 'win');
  await importFile(b.folder, await fileOf(a));
  expect(totals(b).streak).toBe(2);
});

test('putting the clock back half a minute makes no replay clean, here or in an export', async () => {
  setClock(NOW);
  const [app, other] = [await playing(DUCK, EASY), await playing()];
  app.move(MOVES[0]);
  app.intend('giveUp');
  setClock(NOW - 30_000);
  await play(app, EASY, 'win');
  await importFile(other.folder, await fileOf(app, 'export'));
  for (const each of [app, other]) expect(totals(each)).toMatchObject({ won: 1, cleanWins: 0, streak: 1 });
});

test.each(KINDS)('help on another computer counts in a game in progress here, merged by %s', async (kind) => {
  const [a, b] = [await playing(DUCK, EASY), await playing(DUCK, EASY)];
  a.move(MOVES[0]);
  await hint(b);
  b.move(WIN);
  await a.backend.attempts.import(await fileOf(b, kind));
  await expect.poll(() => a.view().helpTally).toEqual({ earlier: 1 });
  a.move(MOVES.slice(1).join(' '));
  expect(totals(a)).toMatchObject({ won: 2, cleanWins: 0, unhelped: { won: 0, bestMs: null } });
});

async function leftOnAnotherComputer(leave) {
  const [a, b] = [await playing(DUCK, EASY), await playing()];
  a.move(MOVES[0]);
  await b.backend.restoreProfile(await fileOf(a));
  await leave(b);
  a.move(MOVES.slice(1, 16).join(' '));
  return [a, b];
}

test.each(KINDS)(
  'a game that was left elsewhere at move 1 goes on at move 16, merged by %s',
  async (kind) => {
    const [a, b] = await leftOnAnotherComputer((app) => app.deal(DUCK, '4'));
    expect(await a.backend.attempts.import(await fileOf(b, kind))).not.toHaveProperty('ended');
    expect([a.view().moveCount, await a.attempts()]).toEqual([16, []]);
    expect(listBackups(a.folder).map(({ kind }) => kind)).toEqual(['merge']);

    await b.backend.attempts.import(await fileOf(a));
    expect([b.backend.lobby.inProgress().map(({ deal }) => deal), await b.attempts()]).toEqual([['4'], []]);
  },
);

test('a game that was given up elsewhere is ended by a merge, which names it', async () => {
  const [a, b] = await leftOnAnotherComputer((app) => app.intend('giveUp'));
  expect((await a.backend.attempts.import(await fileOf(b))).ended).toEqual([{ game: DUCK, deal: EASY }]);
  await expect.poll(a.view).toBeNull();
  expect(await a.attempts()).toMatchObject([{ reason: 'gave-up' }]);
});

test.each(KINDS)('a dead end that was undone does not come back with an earlier %s', async (kind) => {
  const app = await playing(DUCK, WRONG_TWIN.deal);
  app.move(WRONG_TWIN.line);
  const file = await fileOf(app, kind);
  app.intend('jump', { step: 0 });
  await hint(app);
  app.move(app.view().coach.hint.move);
  await app.backend.attempts.import(file);
  await app.deal(DUCK, '4');
  expect(await app.attempts()).toMatchObject([{ result: 'abandoned', undos: 1, help: 1 }]);
});

test('a daily deal that is lost, undone and left counts once its date has passed, and can be caught up', async () => {
  setClock(Date.parse('2027-01-10T12:00'));
  const app = await playing();
  const { backend } = app;
  const day = backend.calendar.today;
  await backend.lobby.start(DUCK, { from: 'daily', day }, false);
  while (!app.view().ending) app.move(onTable(app).legal.at(-1));
  expect(app.view().ending).toBe('dead-end');
  app.intend('undo');
  expect(totals(app).daily).toEqual({ played: 0, won: 0 });

  setClock(Date.parse('2027-01-11T12:00'));
  expect(totals(app).daily).toEqual({ played: 1, won: 0 });
  expect(dailyRecord(backend.profile.db, DUCK, addDays(day, 1)).tried).toEqual([day]);
  app.intend('jump', { step: 0 });
  app.move(solve(DUCK, onTable(app).position, { positions: 20_000 }).line.join(' '));
  expect(totals(app).daily).toEqual({ played: 1, won: 1 });
});

test('an undo that meets damage takes back one move, and an action that is cut short is not repeated', async () => {
  const { backend, move, intend, view, attempts } = await playing(DUCK, EASY);
  const damage = () => Object.assign(new Error(), { code: 'SQLITE_CORRUPT' });
  move(MOVES.slice(0, 3).join(' '));
  const undoing = backend.profile.onceWithRecovery(() => {
    intend('undo');
    throw damage();
  });
  await expect(undoing).rejects.toThrow(/had to repair/);
  intend('giveUp');
  expect([view().moveCount, await attempts()]).toMatchObject([2, [{ undos: 1 }]]);
});
