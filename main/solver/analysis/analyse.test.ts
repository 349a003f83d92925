import { describe, expect, test } from 'vitest';
import { isFaceUp, type PileCard } from '../../../shared/cards.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { advise, analysePlay, judgeMove, unaidedGame } from '../index.ts';
import { quickDraw, shuffled } from '../random.ts';
import { canBeWon, dealt, forSeeds, playAll, randomGame, smallPosition } from '../testing/positions.ts';
import { EVALUATION_VERSION } from './version.ts';

/** Half as many as `npm run soak` tries. */
const someOf = (seeds: number): number => (process.env.SOAK ? seeds : seeds / 2);

function analysed(game: GameId, start: Position, line: Move[], cancelled?: () => boolean) {
  const { figures, moves } = analysePlay(unaidedGame(game, start, line), cancelled);
  return { ...figures, steps: moves };
}

const faceDownIn = ({ piles }: Position): PileCard[] => piles.flat().filter((card) => !isFaceUp(card));

/** Puts each card of `to` where the card of `from` at the same index lay. */
function exchange(position: Position, from: PileCard[], to: PileCard[]): Position {
  const piles = position.piles.map((pile) => pile.map((card) => to[from.indexOf(card)] ?? card));
  return { ...position, piles };
}

function hintedMoves(game: GameId, start: Position, most: number): Move[] {
  const moves: Move[] = [];
  while (moves.length < most) {
    const [move] = advise(game, playAll(game, start, moves)).line;
    if (!move) break;
    moves.push(move);
  }
  return moves;
}

describe('a move is judged by what could be seen', () => {
  test('shuffling the cards still face down changes no figure, but the luck of turning one', () => {
    const seen = { costs: 0, otherLuck: 0 };
    forSeeds(8, (seed) => {
      const start = seed % 2 ? dealt('alaska', seed) : smallPosition('alaska', seed);
      const { moves, positions } = randomGame('alaska', start, seed, 1 + (seed % 7));
      const reshuffled = (hidden: PileCard[]) =>
        analysed('alaska', exchange(start, hidden, shuffled(hidden, quickDraw(seed))), moves);
      const analysis = analysed('alaska', start, moves);
      expect(reshuffled(faceDownIn(positions.at(-1)!))).toEqual(analysis);
      if (moves.length === 0) return;

      const [last, other] = [analysis, reshuffled(faceDownIn(positions.at(-2)!))].map(({ steps }) =>
        steps.at(-1)!,
      );
      expect({ ...other, luck: last.luck, turned: last.turned, reached: last.reached }).toEqual(last);
      seen.costs += analysis.cost!;
      seen.otherLuck += Number(other.luck !== last.luck);
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  });

  test.each(GAME_IDS)('later moves change no figure of an earlier one, in %s', (game) => {
    forSeeds(someOf(6), (seed) => {
      const start = seed % 2 ? dealt(game, seed) : smallPosition(game, seed);
      const { moves, positions } = randomGame(game, start, seed, 4);
      const { par, steps } = analysed(game, start, moves);
      for (const way of [1, 2]) {
        const later = randomGame(game, positions.at(-1)!, seed + way, 3).moves;
        const longer = analysed(game, start, [...moves, ...later]);
        expect([longer.par, longer.steps.slice(0, moves.length)]).toEqual([par, steps]);
      }
    });
  });
});

describe.each(GAME_IDS)('hints and analysis agree in %s', (game) => {
  test('a hint is never marked as a mistake, whatever was played before it', () => {
    let judged = 0;
    forSeeds(8, (seed) => {
      const start = seed % 2 ? dealt(game, seed) : smallPosition(game, seed);
      const astray = randomGame(game, start, seed, seed % 3);
      const hinted = hintedMoves(game, astray.positions.at(-1)!, 8);
      const { steps } = analysed(game, start, [...astray.moves, ...hinted]);
      for (const step of steps.slice(astray.moves.length))
        expect(step).toMatchObject({ cost: 0, best: null });
      judged += hinted.length;
    });
    expect(judged).toBeGreaterThan(20);
  });

  test('a costly move is shown the hint as its better line', () => {
    let costly = 0;
    forSeeds(game === 'love-a-duck' ? 300 : 20, (seed) => {
      const position = randomGame(game, smallPosition(game, seed), seed, seed % 4).positions.at(-1)!;
      const { line } = advise(game, position);
      for (const move of legalMoves(RULES[game], position)) {
        const { chance, cost, best } = judgeMove(game, position, move);
        expect(cost).toBeGreaterThanOrEqual(0);
        expect(cost).toBeLessThanOrEqual(chance!);
        expect(best).toEqual(cost ? line : null);
        costly += Number(cost! > 0);
      }
    });
    expect(costly).toBeGreaterThan(0);
  });
});

test('the luck of a turn averages zero over the cards that it could have been', () => {
  const start = dealt('alaska', 12);
  const { line } = advise('alaska', start);
  const hidden = faceDownIn(start);
  const stillHidden = faceDownIn(playAll('alaska', start, line));
  const turned = hidden.find((card) => !stillHidden.includes(card))!;
  const lucks = hidden.map(
    (card) => analysed('alaska', exchange(start, [turned, card], [card, turned]), line).luck!,
  );
  expect(Math.max(...lucks)).toBeGreaterThan(0.01);
  expect(lucks.reduce((sum, luck) => sum + luck) / lucks.length).toBeCloseTo(0, 3);
});

test('a move that play can take back costs nothing', () => {
  let reversible = 0;
  forSeeds(40, (seed) => {
    const position = randomGame('alaska', smallPosition('alaska', seed), seed, 3).positions.at(-1)!;
    for (const move of legalMoves(RULES.alaska, position)) {
      const after = playAll('alaska', position, [move]);
      const restores = (back: Move) =>
        playAll('alaska', after, [back]).piles.join('/') === position.piles.join('/');
      if (!legalMoves(RULES.alaska, after).some(restores)) continue;
      expect(judgeMove('alaska', position, move).cost).toBe(0);
      reversible++;
    }
  });
  expect(reversible).toBeGreaterThan(5);
});

test.each(['love-a-duck', 'love-a-duck-classic'] as const)(
  '%s has no luck, and its chance is the verdict',
  (game) => {
    const costs = new Set();
    forSeeds(someOf(300), (seed) => {
      const start = smallPosition(game, seed);
      const { moves, positions } = randomGame(game, start, seed, 8);
      const verdicts = positions.map((position) => canBeWon(game, position, 2000));
      if (verdicts.includes(undefined)) return;
      for (const [index, step] of analysed(game, start, moves).steps.entries()) {
        const [before, after] = [Number(verdicts[index]), Number(verdicts[index + 1])];
        expect(step).toMatchObject({ chance: before, cost: before - after, luck: 0 });
        costs.add(step.cost);
      }
    });
    expect(costs).toEqual(new Set([0, 1]));
  },
);

test('a cancelled analysis claims nothing', () => {
  expect(analysed('alaska', dealt('alaska', 12), ['AC>f'], () => true)).toMatchObject({
    par: null,
    luck: null,
    cost: null,
    accuracy: null,
  });
});

// Stored figures are kept until the version goes up, so whoever changes these must change that too.
test('the figures of this version are the same on every machine', () => {
  const moves: Move[] = ['AC>f', '5S>5', '7C>3', 'TS>6', 'KC>0', 'TC>4'];
  const { par, luck, cost, accuracy } = analysed('alaska', dealt('alaska', 12), moves);
  expect([EVALUATION_VERSION, par, luck, cost, accuracy]).toEqual([3, 0.7032, 0.0089, 0.0104, null]);
});
