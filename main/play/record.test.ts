// Where the record meets a copy of itself, a wrong clock, or help from another screen.
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LONGEST_REVIEW } from '../../shared/review.ts';
import { WINS, WRONG_TWIN } from '../engine/testing/games.ts';
import { takeBackup } from '../store/profile/backups.ts';
import { databasePath } from '../store/profile/database.ts';
import { statistics } from '../store/statistics/statistics.ts';
import { exported, history, importRecords, record } from '../store/testing/profile.ts';
import { playing } from './testing/session.ts';

const DUCK = 'love-a-duck';
const { deal: EASY, line: WIN } = WINS[DUCK];
const [FIRST, ...REST] = WIN.split(' ');
const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });
const totals = ({ backend }) => statistics(backend.profile.db, {}, backend.calendar.today).totals;
const restart = ({ backend, view }) => backend.lobby.start(view().game, { from: 'restart' }, true);
const setClock = (days) =>
  vi.useFakeTimers({
    toFake: ['Date'],
    now: vi.getRealSystemTime() + days * 86_400_000,
    shouldAdvanceTime: true,
  });
afterEach(() => vi.useRealTimers());

async function relaunched({ backend, folder }) {
  await backend.close();
  return playing(undefined, undefined, folder);
}

async function winAgain(app) {
  await app.deal(DUCK, EASY);
  app.move(WIN);
}

describe('a game that was in progress in a restored profile', () => {
  test.each([
    ['given up', ({ intend }) => intend('giveUp')],
    ['left at a dead end', ({ move }) => move(WRONG_TWIN.line.split(' ').slice(1).join(' '))],
  ])('is closed by learning that it was %s', async (_, lose) => {
    const app = await playing(DUCK, WRONG_TWIN.deal);
    const { backend, folder, view } = app;
    app.move(WRONG_TWIN.line.split(' ')[0]);
    await backend.data.call('saveProfile', join(folder, 'saved.eider'));
    lose(app);
    for (let wins = 0; wins < 5; wins++) await winAgain(app);
    const games = await exported(folder);
    fs.writeFileSync(join(folder, 'games.jsonl'), games);

    await backend.restoreProfile(join(folder, 'saved.eider'));
    expect(view().moveCount).toBe(1);
    await backend.attempts.import(join(folder, 'games.jsonl'));
    await soon(view).toBeNull();
    expect(backend.lobby.inProgress()).toEqual([]);
    await app.deal(DUCK, '4');
    expect([totals(app).streak, await exported(folder)]).toEqual([5, games]);
  });

  test('is closed at the next launch, if the command line brought its result', async () => {
    const app = await playing(DUCK, EASY);
    app.move(FIRST);
    const id = app.view().attemptId;
    await app.backend.close();
    await importRecords(app.folder, [record({ id, game: DUCK, result: 'abandoned' })]);
    expect((await relaunched(app)).view()).toBeNull();
  });

  test('goes on past a dead end that another computer could still undo', async () => {
    const app = await playing(DUCK, EASY);
    app.move(FIRST);
    await importRecords(app.folder, [
      record({ id: app.view().attemptId, game: DUCK, result: 'lost', reason: 'dead-end' }),
    ]);
    const next = await relaunched(app);
    next.move(REST.slice(0, 3).join(' '));
    expect([next.view().moveCount, await next.attempts()]).toEqual([4, []]);
  });
});

describe('help', () => {
  const hint = async ({ intend, view }) => {
    intend('hint');
    await soon(() => view().coach.hint).toHaveProperty('move');
  };

  test.each([
    ['a shown win', (app) => app.showWin()],
    ['a hint in a retry', (app) => (app.intend('retry'), hint(app))],
  ])('from %s belongs to the deal, before or after the first move, across a relaunch', async (_, look) => {
    for (const played of [0, 1]) {
      let app = await playing(DUCK, EASY);
      app.move(FIRST);
      app.intend('giveUp');
      const { attemptId } = app.view();
      await restart(app);
      if (played) app.move(FIRST);
      app.backend.lobby.startReview(attemptId);
      await look(app);
      app = await relaunched(app);
      app.move(played ? REST.join(' ') : WIN);
      expect(await app.attempts()).toMatchObject([{ help: 0 }, { result: 'won', help: 1 }]);
    }
  });

  test('outlasts restarting the deal, and deleting the attempt that had it', async () => {
    const app = await playing(DUCK, EASY);
    await hint(app);
    const { attemptId } = app.view();
    await restart(app);
    app.backend.attempts.delete(attemptId);
    app.move(FIRST);
    expect(app.view()).toMatchObject({ help: 1, helpTally: { earlier: 1 } });
  });

  test('outlasts damage that takes the record back to a backup from before it', async () => {
    const app = await playing(DUCK, EASY);
    await takeBackup(app.folder, 'automatic');
    await hint(app);
    app.backend.profile.db.pragma('wal_checkpoint(TRUNCATE)');
    fs.writeFileSync(databasePath(app.folder), 'x'.repeat(9000));
    await app.backend.profile.withRecovery(() => takeBackup(app.folder, 'automatic'));
    app.move(WIN);
    expect(await app.attempts()).toMatchObject([{ result: 'won', help: 1 }]);
  });

  test('that is shown again after an undo and a redo counts once', async () => {
    const app = await playing(DUCK, EASY);
    app.move(FIRST);
    await hint(app);
    app.intend('undo');
    app.intend('redo');
    await hint(app);
    expect(app.view()).toMatchObject({ help: 1, helpTally: { hint: 1 } });
  });

  test('from the verdict that is always shown is named as that, and is no hint', async () => {
    const { backend, move, view } = await playing(DUCK, EASY);
    backend.settings.set('alwaysCheck', true);
    for (const each of [FIRST, ...REST.slice(0, 3)]) {
      move(each);
      await soon(() => view().coach.verdict).toBe('winnable');
    }
    expect([view().help, view().helpTally]).toEqual([1, { alwaysCheck: 1 }]);
  });

  test('and take-backs are in the trail, where a move that is played again at once is not', async () => {
    const app = await playing('alaska', '12');
    app.move('4S>0 JC>2 JS>6');
    for (const type of ['undo', 'undo', 'undo', 'redo']) app.intend(type);
    await hint(app);
    const { move } = app.view().coach.hint;
    app.move(move);
    app.intend('giveUp');
    expect(await app.attempts()).toMatchObject([{ trail: `4S>0 JC>2 JS>6 <2 ${move}!`, shuffled: false }]);
  });
});

describe('a wrong clock', () => {
  test('a year ahead holds no streak, and makes no second try clean', async () => {
    const app = await playing(DUCK, EASY);
    setClock(365);
    app.move(FIRST);
    app.intend('giveUp');
    setClock(0);
    await winAgain(app);
    await winAgain(app);
    expect(totals(app)).toMatchObject({ streak: 2, cleanWins: 0 });

    const other = await playing();
    await importRecords(other.folder, await app.attempts());
    expect(totals(other)).toMatchObject({ streak: 2, cleanWins: 0 });
  });

  test('years behind moves no old game, and the new one still comes last', async () => {
    const app = await playing(DUCK, EASY);
    await importRecords(app.folder, [...history(150), record({ startedAt: new Date().toISOString() })]);
    setClock(-5000);
    app.move(FIRST);
    app.intend('giveUp');
    const moved = (await app.attempts()).filter(({ placedAt, endedAt }) => placedAt !== endedAt);
    expect([totals(app).streak, moved.map(({ id }) => id)]).toEqual([0, [app.view().attemptId]]);
  });
});

test('only a game begun by “Any shuffle” is stored as a shuffle', async () => {
  let app = await playing();
  do await app.backend.lobby.start('alaska', { from: 'choice', choice: 'any' }, true);
  while (app.view().ending);
  app = await relaunched(app);
  for (let tries = 0; tries < 2; tries++) {
    app.move(app.backend.table.session.state.history.legal[0]);
    await restart(app);
  }
  expect(await app.attempts()).toMatchObject([{ shuffled: true }, { shuffled: false }]);
});

test('a daily deal at a dead end keeps its undo history while another date is played', async () => {
  const { backend, move, view } = await playing();
  const daily = (day) => backend.lobby.start(DUCK, { from: 'daily', day }, false);
  await daily('2026-01-03');
  while (!view().ending) move(backend.table.session.state.history.legal.at(-1));
  const { step, ending } = view();
  await daily('2026-01-04');
  await daily('2026-01-03');
  expect([ending, view().step, view().can.undo]).toEqual(['dead-end', step, true]);
});

test('a game that was quit while paused reopens paused', async () => {
  const app = await playing(DUCK, EASY);
  app.move(FIRST);
  app.intend('pause', { paused: true });
  expect((await relaunched(app)).view().clock).toMatchObject({ paused: true, running: false });
});

test('a game too long to review counts, says so at once, and holds up no analysis', async () => {
  const app = await playing();
  const piles = [
    'KS',
    '',
    ...Array(4).fill(''),
    [...'CDH']
      .flatMap((suit) => [...'A23456789TJQK'].map((rank) => rank + suit))
      .concat([...'A23456789TJQ'].map((rank) => `${rank}S`))
      .join(' '),
  ];
  const moves = Array.from({ length: LONGEST_REVIEW + 1 }, (_, index) => `KS>${1 - (index % 2)}`).join(' ');
  await importRecords(app.folder, [record({ result: 'abandoned', piles, moves })]);
  expect(() => app.backend.lobby.startReview('one')).toThrow(/over 3,000 moves.*still counts/);
  await app.backend.analyst.catchUp();
  expect(app.backend.attempts.summary('one')).toMatchObject({ evaluation: expect.any(Number), par: null });
  expect(totals(app).played).toBe(1);
});
