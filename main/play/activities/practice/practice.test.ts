import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isFaceUp, turnUp } from '../../../../shared/cards.ts';
import { GAME_IDS } from '../../../../shared/games.ts';
import { MOST_STEPS, movesOf } from '../../../../shared/plans.ts';
import { withhold } from '../../../engine/notation.ts';
import { dealt, EARLY_WRONG_TWIN, WINS, WRONG_TWIN } from '../../../engine/testing/games.ts';
import { judgeOf } from '../../../solver/puzzles/index.ts';
import { loadRound, mistakeTries, puzzleTries } from '../../../store/practice.ts';
import { playing } from '../../testing/session.ts';

const DUCK = 'love-a-duck';
const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

afterEach(() => void vi.useRealTimers());

async function practising(game = DUCK, folder?: string) {
  const opened = await playing(undefined, undefined, folder);
  const { backend, view, move, intend, deal } = opened;
  const practice = () => view().practice;
  const judged = () => soon(() => practice().isJudging).toBe(false);
  const wayOn = () => {
    const position = withhold(backend.table.session.state.history.position);
    const problem = { game, goal: practice().goal };
    return judgeOf(problem).wayOn(problem, position);
  };
  async function answerTo(moves) {
    move(moves);
    await judged();
    return practice().answer;
  }
  return {
    ...opened,
    practice,
    answerTo,
    wayOn,
    start: (source, kind?) => backend.lobby.startPractice({ game, source, kind }),
    summary: () => backend.practice.summary({ game }),
    trap: () => loadRound(backend.profile.db, practice().request).open.exercise.trap,
    async solve() {
      while (!practice().answer) await answerTo(wayOn()[0]);
    },
    /** Plays these moves and gives up. Returns the attempt's id. */
    async lose(name, line) {
      await deal(game, name);
      move(line);
      const { attemptId, ending } = view();
      if (ending) await deal(game, '1');
      else intend('giveUp');
      await backend.analyst.catchUp();
      return attemptId;
    },
  };
}

function daysLater(days: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000, shouldAdvanceTime: true });
}

describe('the player’s own mistakes', () => {
  const toMistake = WRONG_TWIN.line.slice(0, WRONG_TWIN.line.indexOf(WRONG_TWIN.mistake) + 4);

  async function withMistake() {
    const app = await practising();
    const attemptId = await app.lose(WRONG_TWIN.deal, toMistake);
    await app.start('mistakes');
    return { ...app, attemptId };
  }

  test('one that is made again is explained where it was made, and comes back until it is learnt', async () => {
    const { start, intend, view, practice, answerTo, summary, attempts } = await withMistake();
    expect(view()).toMatchObject({ deal: WRONG_TWIN.deal, marks: {}, can: { undo: false } });
    expect(await answerTo(WRONG_TWIN.mistake)).toMatchObject({
      outcome: 'wrong',
      fault: { chances: [1, 0] },
    });
    expect(view().marks.arrows).toEqual([{ move: '4C>f', bad: true }]);

    intend('again');
    expect(await answerTo(WRONG_TWIN.right)).toMatchObject({ outcome: 'right' });
    expect(practice().results).toEqual([{ outcome: 'wrong', helped: false, points: 0, returnsInDays: 2 }]);
    await expect(start('mistakes')).rejects.toMatchObject({ code: 'practice.noMistakes' });

    for (const [days, returnsInDays] of [
      [3, 7],
      [8, null],
    ]) {
      daysLater(days);
      expect(summary()).toMatchObject({ hasUntried: false, due: 1 });
      await start('mistakes', 'wrongTwin');
      expect(await answerTo(WRONG_TWIN.right)).toMatchObject({ outcome: 'right', fault: { move: '4C>f' } });
      expect(practice().results).toMatchObject([{ returnsInDays }]);
    }
    expect(summary()).toMatchObject({ due: 0, rating: 1000 });
    expect(await attempts()).toMatchObject([{ moves: toMistake, help: 0 }]);
  });

  test('a game that can still be played on is left out, and to see its position is help with its deal', async () => {
    const { backend, deal, move, view, start, summary } = await practising();
    await deal(DUCK, WRONG_TWIN.deal);
    move(WRONG_TWIN.line);
    await backend.analyst.catchUp();
    expect([view().ending, summary().hasUntried]).toEqual(['dead-end', false]);
    await deal(DUCK, '1');
    await start('mistakes');
    await deal(DUCK, WRONG_TWIN.deal);
    move(WRONG_TWIN.line.slice(0, 4));
    expect([view().help > 0, summary().hasUntried]).toEqual([true, false]);
  });

  test('a harmless move is no answer, and a fast player’s moves are judged in turn', async () => {
    const { view, move, answerTo } = await withMistake();
    expect(await answerTo('AH>f')).toBeUndefined();
    expect(await answerTo(`${WRONG_TWIN.mistake} 5H>f`)).toMatchObject({
      outcome: 'wrong',
      step: 1,
      fault: { move: '4C>f' },
    });
    expect(view().moveCount).toBe(1);
    expect(() => move(WRONG_TWIN.right)).toThrow(expect.objectContaining({ code: 'refusal.solution' }));
  });

  test('a position that two games came to is one position', async () => {
    const { backend, lose, start, intend, view, practice, summary } = await withMistake();
    await lose(WRONG_TWIN.deal, toMistake);
    await start('mistakes');
    expect(practice().length).toBe(1);
    await intend('showAnswer');
    expect(view().marks.arrows).toEqual([{ move: movesOf(practice().answer.fault.better)[0], bad: false }]);
    await lose(WRONG_TWIN.deal, toMistake);
    expect(backend.profile.db.prepare('SELECT * FROM mistakes').all()).toHaveLength(3);
    expect(summary()).toMatchObject({ due: 0, hasUntried: false });
    daysLater(2);
    expect(summary()).toMatchObject({ due: 1, hasUntried: false });
  });

  test('what has come back opens the round, and what is skipped makes way for others', async () => {
    const { backend, lose, start, intend, view, practice, summary } = await withMistake();
    await intend('showAnswer');
    await lose(EARLY_WRONG_TWIN.deal, EARLY_WRONG_TWIN.line);
    // Seven newer mistakes: every move of a game.
    const newer = await lose(WINS[DUCK].deal, WINS[DUCK].line.split(' ').slice(0, 7).join(' '));
    const mark = backend.profile.db.prepare(
      'INSERT INTO mistakes SELECT key, ?, NULL, 1, 1 FROM attempts WHERE id = ?',
    );
    for (let step = 0; step < 7; step++) mark.run(step, newer);
    daysLater(2);

    const seen = new Set();
    for (const length of [5, 4]) {
      await start('mistakes');
      expect([practice().length, view().deal === WRONG_TWIN.deal]).toEqual([length, length === 5]);
      for (; practice().place < length; await intend('next')) seen.add(JSON.stringify(view().piles));
    }
    expect([seen.size, summary()]).toMatchObject([9, { due: 0, hasUntried: false }]);
    expect(() => intend('next')).toThrow(expect.objectContaining({ code: 'refusal.stale' }));
  });

  test('deleting its game takes a position away, Reset takes every try, and a restore brings them back', async () => {
    const { backend, start, intend, attemptId, summary, folder } = await withMistake();
    await intend('showAnswer');
    await start('puzzles');
    await intend('showAnswer');
    backend.lobby.backToGame();
    daysLater(2);
    const before = summary();
    expect(before).toMatchObject({ due: 1, left: { puzzles: 1 } });
    await backend.data.call('saveProfile', join(folder, 'saved.eider'));

    backend.attempts.delete(attemptId);
    expect(summary()).toEqual({ ...before, due: 0 });
    await backend.attempts.reset();
    expect(summary()).toEqual({ rating: 1000, due: 0, hasUntried: false, left: {} });
    expect(backend.profile.db.prepare('SELECT * FROM practice_tries').all()).toEqual([]);
    await backend.restoreProfile(join(folder, 'saved.eider'));
    expect(summary()).toEqual(before);
  });

  test('one with no known reason is set, and its face-down cards reach neither the view nor the table', async () => {
    const { backend, lose, start, view, answerTo } = await practising('alaska');
    await lose('9', 'KS>3 4D>0 5D>0 9D>2 QC>2 4H>5 AD>f 4C>1 KH>1 2S>6 AH>f 3S>6');
    await start('mistakes');
    const [question, { start: onTable }] = [view(), backend.table.session.state.history];
    expect(await answerTo('3S>6')).toMatchObject({ outcome: 'wrong', fault: { move: '3S>6', reason: null } });

    const faceDown = onTable.piles.flat().filter((card) => !isFaceUp(card));
    const real = dealt('alaska', '9')
      .piles.flat()
      .filter((card) => faceDown.includes(card));
    expect(faceDown).not.toEqual(real);
    // The foundations name the cards that they want, wherever those lie.
    const sent = JSON.stringify([question, view()].map((shown) => ({ ...shown, foundations: [] })));
    expect(faceDown.filter((card) => sent.toUpperCase().includes(`"${turnUp(card)}`))).toEqual([]);
  });

  test('one whose better plan is too long to follow is not set', async () => {
    const { backend, lose, summary } = await practising();
    await lose(EARLY_WRONG_TWIN.deal, EARLY_WRONG_TWIN.line);
    expect(summary().hasUntried).toBe(true);
    backend.profile.db.prepare('UPDATE mistakes SET betterSteps = ?').run(MOST_STEPS + 1);
    expect(summary().hasUntried).toBe(false);
  });
});

describe('puzzles', () => {
  test.each(GAME_IDS)('a round of %s gets harder, and its answers move the rating', async (game) => {
    const { backend, start, intend, view, practice, solve, answerTo, trap, summary, attempts } =
      await practising(game);
    await start('puzzles');
    const rated = [];
    for (const way of ['solve', 'trap', 'skip', 'hint', 'show']) {
      rated.push(practice().puzzleRating);
      if (way === 'hint') {
        await intend('clue');
        expect(view().marks.named.length).toBeGreaterThan(0);
      }
      if (way === 'solve' || way === 'hint') await solve();
      if (way === 'trap') await answerTo(trap());
      if (way === 'show') await intend('showAnswer');
      await intend('next');
    }
    const { results, rating, place } = practice();
    expect(results.map(({ outcome, points }) => [outcome, Math.sign(points)])).toEqual([
      ['right', 1],
      ['wrong', -1],
      ['skipped', 0],
      ['right', 0],
      ['shown', -1],
    ]);
    expect([place, rated[0] < rated[2], rated[2] < rated[4]]).toEqual([5, true, true]);
    expect(summary()).toEqual({ rating, due: 0, hasUntried: false, left: {} });
    expect(rating).toBe(results.reduce((sum, { points }) => sum + points, 1000));
    expect(puzzleTries(backend.profile.db, game).map((tried) => tried.rating)).toEqual(rated.toSpliced(2, 1));
    expect([await attempts(), mistakeTries(backend.profile.db, game)]).toEqual([[], []]);
  });

  test('a round that is left is taken up where it was, after a launch too, and a skip after a move is a miss', async () => {
    const first = await practising('alaska');
    await first.start('puzzles');
    // Some puzzles are solved by their first move.
    while (await first.answerTo(first.wayOn()[0])) {
      await first.intend('next');
      if (first.practice().place === 5) await first.start('puzzles');
    }
    await first.intend('clue');
    const [{ piles }, { place, results }] = [first.view(), first.practice()];
    await first.backend.close();

    const { start, view, practice, intend } = await practising('alaska', first.folder);
    await start('puzzles');
    expect(view()).toMatchObject({ piles, practice: { place, results } });
    await intend('next');
    expect(practice().results[place]).toMatchObject({ outcome: 'wrong', helped: true });
    expect(practice().results[place].points).toBeLessThan(0);
  });

  test('a round that is left while its answer is being fetched has not been answered', async () => {
    const { backend, start, intend, summary } = await practising();
    await start('puzzles');
    const shown = intend('showAnswer');
    backend.lobby.backToGame();
    await shown;
    expect(summary()).toMatchObject({ rating: 1000, left: { puzzles: 0 } });
  });
});
