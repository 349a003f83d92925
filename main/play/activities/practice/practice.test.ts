import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { movesOf } from '../../../../shared/plans.ts';
import { isFaceUp, turnUp } from '../../../../shared/cards.ts';
import { GAME_IDS } from '../../../../shared/games.ts';
import { MOST_STEPS } from '../../../../shared/plans.ts';
import { RULES } from '../../../engine/games/index.ts';
import { refuse } from '../../../engine/moves.ts';
import { dealt, WRONG_TWIN, EARLY_WRONG_TWIN } from '../../../engine/testing/games.ts';
import { advise } from '../../../solver/index.ts';
import { practiceRecords, storePractice } from '../../../store/practice.ts';
import { playing } from '../../testing/session.ts';
import { readyPositions } from './positions.ts';

const DUCK = { game: 'love-a-duck' } as const;
const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

afterEach(() => void vi.useRealTimers());

function withPractice(opened) {
  const { backend, view } = opened;
  return {
    ...opened,
    start: (topic) => backend.lobby.startPractice(topic),
    counts: () => backend.practice.summary(DUCK.game).all,
    records: () => [...practiceRecords(backend.profile.db).values()],
    async answer() {
      await soon(() => view().practice.answer).toBeDefined();
      return view().practice.answer;
    },
  };
}

/** With the lost game's one mistake on the table. */
async function practising() {
  const opened = withPractice(await playing(DUCK.game, WRONG_TWIN.deal));
  opened.move(WRONG_TWIN.line);
  const { attemptId } = opened.view();
  await opened.backend.analyst.catchUp();
  await opened.start(DUCK);
  return { ...opened, attemptId };
}

function daysLater(days: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000, shouldAdvanceTime: true });
}

test('a mistake made again is explained where it was made, and comes back until it is learnt', async () => {
  const { backend, start, intend, view, move, answer, counts, attempts } = await practising();
  expect(counts()).toMatchObject({ own: 1, due: 0, solved: 0 });
  expect(view()).toMatchObject({
    deal: WRONG_TWIN.deal,
    mode: 'practice',
    can: { hint: false, undo: false },
  });
  expect(view().marks).toEqual({});
  move(WRONG_TWIN.mistake);
  expect(await answer()).toMatchObject({ outcome: 'wrong', returnsInDays: 2, fault: { chances: [1, 0] } });
  expect(view().marks).toEqual({ arrows: [{ move: '4C>f', bad: true }], named: ['4C', '4S', '3H'] });

  intend('again');
  move(WRONG_TWIN.right);
  expect(await answer()).toMatchObject({ outcome: 'right', returnsInDays: 2 });
  expect(view().practice.outcomes).toEqual(['wrong', null, null, null, null]);
  await start(DUCK);
  expect(view().practice.ownDay).toBeNull();

  for (const [days, returnsInDays] of [
    [3, 7],
    [8, null],
  ]) {
    daysLater(days);
    expect(counts()).toMatchObject({ own: 0, due: 1, solved: 0 });
    await start({ ...DUCK, kind: 'wrongTwin' });
    move(WRONG_TWIN.right);
    expect(await answer()).toMatchObject({ outcome: 'right', returnsInDays, fault: { move: '4C>f' } });
  }
  expect(counts()).toMatchObject({ due: 0, solved: 1 });
  expect(await attempts()).toMatchObject([{ result: 'lost', moves: WRONG_TWIN.line, help: 0 }]);
  // The dead end can still be undone, and the answer, however often it is shown, is help to that.
  backend.lobby.backToGame();
  expect(view().helpTally).toEqual({ practice: 1 });
});

test('a harmless move is no answer, and a fast player’s moves are judged in turn', async () => {
  const { intend, view, move, answer } = await practising();
  move('AH>f');
  await soon(() => view().practice.approved).toBe(1);
  expect(view().practice.answer).toBeUndefined();
  move(`${WRONG_TWIN.mistake} 5H>f`);
  expect(await answer()).toMatchObject({ outcome: 'wrong', step: 1, fault: { move: '4C>f' } });
  expect(view().step).toBe(1);
  expect(() => move(WRONG_TWIN.right)).toThrow(expect.objectContaining({ code: 'refusal.solution' }));

  intend('next');
  await intend('showAnswer');
  expect(view().practice).toMatchObject({
    answer: { outcome: 'shown', returnsInDays: 2 },
    outcomes: ['wrong', 'shown', null, null, null],
  });
  const { better, reason } = view().practice.answer.fault;
  expect(view().marks).toEqual({ arrows: [{ move: movesOf(better)[0], bad: false }], named: reason.cards });
});

test('a position that is skipped or left is not answered, even by a move that was being judged', async () => {
  const { backend, intend, view, move, records } = await practising();
  move(WRONG_TWIN.mistake);
  intend('next');
  const shown = intend('showAnswer');
  backend.lobby.backToGame();
  await shown;
  await backend.solver.ask('solve', [DUCK.game, dealt(DUCK.game, '4')], { priority: 0 });
  expect([view().mode, records()]).toEqual(['game', []]);
  expect(() => intend('next')).toThrow(expect.objectContaining({ code: 'refusal.stale' }));
});

test('a round is five positions from different deals, and ends in its summary', async () => {
  const { start, intend, view } = withPractice(await playing());
  await start({ game: 'love-a-duck-classic' });
  await intend('showAnswer');
  const seen = [];
  for (; !view().practice.finished; intend('next')) seen.push([view().practice.number, view().deal]);
  expect(seen.map(([number]) => number)).toEqual([1, 2, 3, 4, 5]);
  expect(new Set(seen.map(([, deal]) => deal)).size).toBe(5);
  expect(view().practice).toMatchObject({ outcomes: ['shown', null, null, null, null], returning: 1 });
  await expect(start({ ...DUCK, kind: 'buried' })).rejects.toMatchObject({ code: 'practice.exhausted' });
});

test.each(['delete', 'reset'])(
  '%s takes a game’s positions with it, and a restore brings them back',
  async (way) => {
    const { backend, intend, attemptId, records, counts, folder, notices } = await practising();
    await intend('showAnswer');
    intend('next');
    await intend('showAnswer');
    const [before, { total }] = [records(), counts()];
    const saved = join(folder, 'saved.eider');
    await backend.data.call('saveProfile', saved);

    await (way === 'delete' ? backend.attempts.delete(attemptId) : backend.attempts.reset());
    storePractice(backend.profile.db, before[0]);
    expect(records()).toEqual([{ ...before[1], attempt: null }]);
    expect(counts().total).toBe(total - 1);

    await backend.restoreProfile(saved);
    expect([records(), counts().total, notices]).toEqual([before, total, []]);
    expect(() => intend('next')).toThrow(expect.objectContaining({ code: 'refusal.stale' }));
  },
);

test('the face-down cards of a player’s own game reach neither the view nor the table', async () => {
  const { backend, start, intend, view, move } = withPractice(await playing('alaska', '12'));
  move('AC>f');
  intend('giveUp');
  await backend.analyst.catchUp();
  backend.profile.db
    .prepare('INSERT OR REPLACE INTO mistakes SELECT key, 0, ?, 1, 1 FROM attempts')
    .run('buried');
  await start({ game: 'alaska' });
  const question = view();
  const real = dealt('alaska', '12').piles.flat();
  const onTable = backend.table.session.state.history.start.piles.flat();
  expect(onTable.filter(isFaceUp)).toEqual(real.filter(isFaceUp));
  expect(onTable).not.toEqual(real);

  await intend('showAnswer');
  // The foundations name the Aces that they want, wherever those lie.
  const sent = JSON.stringify(
    [question, view()].map((shown) => ({ ...shown, foundations: [] })),
  ).toUpperCase();
  expect(real.filter((card) => !isFaceUp(card) && sent.includes(`"${turnUp(card)}`))).toEqual([]);
});

test.each(GAME_IDS)(
  'the ready positions of %s are playable, and hints solve them on the first day',
  async (game) => {
    const { backend, start, intend, view, move, attempts } = withPractice(await playing());
    const ready = readyPositions(backend, game);
    expect(new Set(ready.map(({ id }) => id)).size).toBe(ready.length);
    for (const { position } of await Promise.all(ready.map((entry) => entry.open())))
      expect(refuse(RULES[game], position.start, position.trap)).toBeUndefined();

    await start({ game });
    for (let asked = 1; asked <= 3; asked++, intend('next')) {
      while (!view().practice.answer) {
        move(advise(game, backend.table.session.state.history.position).line[0]);
        await soon(() => !!view().practice.answer || view().practice.approved === view().moveCount).toBe(
          true,
        );
      }
      expect(view().practice.outcomes.filter(Boolean)).toEqual(Array(asked).fill('right'));
    }
    expect(await attempts()).toEqual([]);
  },
);

test('a mistake whose better plan is too long to follow is not set as a position', async () => {
  const { backend, move, intend } = await playing('love-a-duck', EARLY_WRONG_TWIN.deal);
  move(EARLY_WRONG_TWIN.line);
  intend('giveUp');
  await backend.analyst.catchUp();
  const own = () => backend.practice.summary('love-a-duck').all.own;
  const steps = backend.profile.db.prepare('SELECT betterSteps FROM mistakes').pluck().get();
  expect([own(), steps > 0]).toEqual([1, true]);
  backend.profile.db.prepare('UPDATE mistakes SET betterSteps = ?').run(MOST_STEPS + 1);
  expect(own()).toBe(0);
});
