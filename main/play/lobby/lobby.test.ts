// Where starting, reviewing, deleting, importing and relaunching meet.
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { addDays, localDay } from '../../../shared/dates.ts';
import { GAME_IDS } from '../../../shared/games.ts';
import { dealName } from '../../engine/deals.ts';
import { dailyDeal } from '../../solver/index.ts';
import { takeBackup } from '../../store/profile/backups.ts';
import { databasePath } from '../../store/profile/database.ts';
import { importRecords, record, writeLines } from '../../store/testing/profile.ts';
import { playing } from '../testing/session.ts';

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });
const daysPass = (days) => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000 });
afterEach(() => vi.useRealTimers());

async function relaunched({ backend, folder }) {
  await backend.close();
  return playing(undefined, undefined, folder);
}

describe('a lost game left on the table', () => {
  test('keeps its date on a later day, even when it is saved again after damage', async () => {
    let game = await playing('love-a-duck', '4');
    game.move('AD>f');
    const [{ day, endedAt }] = await game.attempts();
    daysPass(3);
    game = await relaunched(game);
    game.backend.lobby.startReview(game.view().attemptId);
    game.backend.lobby.backToGame();
    await game.backend.profile.withRecovery(
      vi.fn().mockRejectedValueOnce(Object.assign(new Error(), { code: 'SQLITE_CORRUPT' })),
    );
    expect(await game.attempts()).toMatchObject([{ day, endedAt }]);
  });

  test.each([
    ['deleted', ({ backend, view }) => backend.attempts.delete(view().attemptId)],
    ['reset', ({ backend }) => backend.attempts.reset()],
  ])('once %s leaves the table, and stays gone', async (_, remove) => {
    let game = await playing('love-a-duck', '4');
    game.move('AD>f');
    await remove(game);
    await soon(game.view).toBeNull();
    game = await relaunched(game);
    expect([game.view(), await game.attempts()]).toEqual([null, []]);
  });

  test('whose attempt an earlier Eider deleted is not laid out again', async () => {
    const game = await playing('love-a-duck', '4');
    game.move('AD>f');
    game.backend.profile.db.exec('DELETE FROM attempt_copies');
    const next = await relaunched(game);
    expect([next.view(), await next.attempts()]).toEqual([null, []]);
  });
});

test('what was played since the last backup is saved again after a recovery', async () => {
  const { backend, move, deal, folder, attempts } = await playing('alaska', '12');
  await takeBackup(folder, 'automatic');
  move('AC>f');
  await deal('love-a-duck', '4');
  move('AD>f');
  backend.profile.db.pragma('wal_checkpoint(TRUNCATE)');
  fs.writeFileSync(databasePath(folder), 'x'.repeat(9000));
  const { totals } = await backend.profile.withRecovery(() =>
    backend.data.call('statistics', {}, backend.calendar.today),
  );
  expect([totals.lost, (await attempts()).length]).toEqual([1, 1]);
  expect((await relaunched({ backend, folder })).backend.lobby.inProgress()).toMatchObject([
    { deal: '4' },
    { deal: '12', moveCount: 1 },
  ]);
});

test('every change to the attempts is told, also an import by another process', async () => {
  const { backend, move, intend, folder } = await playing('love-a-duck', '4');
  const told = vi.fn();
  backend.attempts.on('change', told);
  for (const change of [
    () => move('AD>f'),
    () => intend('undo'),
    () => backend.attempts.import(writeLines(join(folder, 'games'), [record()])),
    () => backend.attempts.delete('one'),
    () => backend.attempts.reset(),
    () => importRecords(folder, [record()]),
  ]) {
    told.mockClear();
    await change();
    await soon(() => told.mock.calls.length).toBeGreaterThan(0);
  }
});

test('a New Game that is called off deals nothing, and frees the solver', async () => {
  const { backend, view } = await playing('alaska', '12');
  const starting = backend.lobby.start('love-a-duck-classic', { from: 'choice', choice: 'expert' }, true);
  backend.lobby.cancel();
  expect([await starting, view().deal, backend.solver.jobs]).toEqual(['cancelled', '12', []]);
});

describe('a review', () => {
  async function reviewingBesideLiveGame() {
    const game = await playing('alaska', '12');
    await importRecords(game.folder, [record({ result: 'lost', played: 1 })]);
    game.move('4S>0');
    game.backend.lobby.startReview('one');
    return game;
  }

  test('of an old attempt is no help with a live game of that deal, until it shows a win or a hidden card', async () => {
    const { backend, intend, showWin, view } = await reviewingBesideLiveGame();
    backend.lobby.backToGame();
    expect(view()).toMatchObject({ mode: 'game', help: 0, moveCount: 1 });
    backend.lobby.startReview('one');
    await showWin();
    backend.lobby.backToGame();
    expect(view().help).toBe(1);
    backend.lobby.startReview('one');
    intend('showFaceDown', { shown: true });
    backend.lobby.backToGame();
    expect(view().help).toBe(2);
  });

  test('never has the game behind it abandoned unasked', async () => {
    const { backend } = await reviewingBesideLiveGame();
    backend.settings.set('confirmLeaving', false);
    expect(await backend.lobby.start('alaska', { from: 'choice', choice: 'easy' }, false)).toBe('confirm');
  });
});

describe('a daily deal', () => {
  test('has its own slot, so that neither it nor the ordinary deal ends the other', async () => {
    let game = await playing('love-a-duck', 'easy-108');
    game.move('AH>f');
    const days = ['2026-01-02', '2026-01-03'];
    for (const day of days) {
      expect(await game.backend.lobby.start('love-a-duck', { from: 'daily', day }, false)).toBe('started');
      game.move(`${Object.keys(game.view().targets)[0]}>f`);
    }
    game = await relaunched(game);
    expect(game.view()).toMatchObject({ daily: days[1], moveCount: 1 });
    await game.backend.lobby.start('love-a-duck', { from: 'daily', day: days[0] }, false);
    expect(game.view()).toMatchObject({ daily: days[0], moveCount: 1 });
    await game.backend.lobby.open('love-a-duck');
    expect([game.view().deal, game.view().moveCount, await game.attempts()]).toEqual(['easy-108', 1, []]);
  });

  test.each(GAME_IDS)('of %s typed by its name is credited, but not before its day', async (game) => {
    const { deal, view } = await playing();
    for (const ahead of [-40, 0, 1]) {
      const day = addDays(localDay(Date.now()), ahead);
      await deal(game, dealName(dailyDeal(game, day).deal));
      expect(view().daily).toBe(ahead > 0 ? null : day);
    }
  });

  test('the change of date is told', async () => {
    const { backend } = await playing();
    const [before, told] = [backend.calendar.today, vi.fn()];
    backend.calendar.on('change', told);
    daysPass(2);
    await soon(() => told.mock.calls).toEqual([[localDay(Date.now())]]);
    expect(backend.calendar.today > before).toBe(true);
  });
});

describe('the line as first played', () => {
  test('is the line that stands, while no turned card is taken back', async () => {
    const { move, intend, attempts } = await playing('alaska', '12');
    move('AC>f');
    intend('undo');
    move('4S>0');
    intend('giveUp');
    expect(await attempts()).toMatchObject([{ moves: '4S>0', firstMoves: null, hinted: [] }]);
  });

  test('ends where a turned card was taken back, and knows its hinted moves, across a relaunch', async () => {
    let game = await playing('alaska', '12');
    game.move('4S>0');
    game.intend('hint');
    await soon(() => game.view().coach.hint).toHaveProperty('move');
    game = await relaunched(game);
    game.move('JS>6 JC>2 AC>f');
    game.intend('jump', { step: 0 });
    game = await relaunched(game);
    game.move('AC>f');
    game.intend('giveUp');
    expect(await game.attempts()).toMatchObject([
      { moves: 'AC>f', firstMoves: '4S>0 JS>6 JC>2 AC>f', hinted: [1] },
    ]);
  });
});
