import { describe, expect, test } from 'vitest';
import { isFaceUp, type Card } from '../../../shared/cards.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import { wordHintReason } from '../../../shared/hint-reasons.ts';
import { goesHome } from '../../../shared/moves.ts';
import { movesOf } from '../../../shared/plans.ts';
import { cardsHome } from '../../engine/foundations.ts';
import { RULES } from '../../engine/games/index.ts';
import { hasFaceDown, isWon } from '../../engine/moves.ts';
import { parsePosition, replay, withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { guesses } from '../board/guesses.ts';
import { planOf } from './plans.ts';
import { advise, solve, type Advice } from '../index.ts';
import { plansAlong, untruthsIn } from '../testing/plans.ts';
import { canBeWon, dealt, forSeeds, smallPosition } from '../testing/positions.ts';

const faceDownIn = (pile: readonly Card[]): number => pile.filter((card) => !isFaceUp(card)).length;
const toDo = ({ piles, foundations }: Position): number => faceDownIn(piles.flat()) - cardsHome(foundations);

/** Every hint given on the way, until there is none. */
function follow(
  game: GameId,
  start: Position,
): { hints: (Advice & { position: Position })[]; end: Position } {
  const hints = [];
  for (let position = start; ;) {
    const advice = advise(game, position);
    if (advice.line.length === 0) return { hints, end: position };
    hints.push({ ...advice, position });
    const next = replay(RULES[game], position, advice.line);
    expect(toDo(next), 'each line gets somewhere').toBeLessThan(toDo(position));
    position = next;
  }
}

describe.each(GAME_IDS)('hints in %s', (game) => {
  const games = [1, 2, 3].map((number) => ({
    start: dealt(game, number),
    ...follow(game, dealt(game, number)),
  }));

  test('following them wins some deals, and never loses a win with all cards visible', () => {
    expect(games.some(({ end }) => isWon(end))).toBe(true);
    for (const { end } of games.filter(({ end }) => !isWon(end) && !hasFaceDown(end))) {
      expect(solve(game, end, { positions: 50_000 }).verdict).not.toBe('winnable');
    }
    forSeeds(40, (seed) => {
      const small = smallPosition(game, seed);
      const start = { ...small, piles: small.piles.map((pile) => pile.map((card) => card.toUpperCase())) };
      const winnable = canBeWon(game, start, 4000);
      if (winnable !== undefined) expect(isWon(follow(game, start).end)).toBe(winnable);
    });
  });

  test('every aim comes true at its last step and is needed, and every reason is true', () => {
    const plans = games.flatMap(({ hints }) =>
      hints.flatMap(({ position, line }) => plansAlong(game, position, line)),
    );
    expect(plans.length).toBeGreaterThan(20);
    for (const { position, line, plan } of plans) {
      expect(movesOf(plan)).toEqual(line.slice(0, movesOf(plan).length));
      expect(plan.steps.length).toBeLessThanOrEqual(5);
      expect(untruthsIn(RULES[game], position, line, plan)).toEqual([]);
      for (const { purpose } of plan.steps)
        if (purpose) expect(wordHintReason(purpose)).toMatch(/^[A-Z][^{]*\.$/);
    }
  });

  test('a cancelled hint is empty', () => {
    expect(advise(game, games.find(({ hints }) => hints.length > 0)!.start, () => true).line).toEqual([]);
  });
});

test('the face-down cards never change a hint, and a line turns one only with its last move', () => {
  const hints = follow('alaska', dealt('alaska', 5)).hints.filter(({ position }) => hasFaceDown(position));
  expect(hints.length).toBeGreaterThan(5);
  for (const { position, ...advice } of hints.filter((_, index) => index % 4 === 0)) {
    const [, other] = guesses(position);
    expect(advise('alaska', other!)).toEqual(advice);
    expect(advise('alaska', withhold(position))).toEqual(advice);
    expect(() => replay(RULES.alaska, withhold(position), advice.line.slice(0, -1))).not.toThrow();
  }
});

test.each([392, 213, 159761511])('every hint along a win of Classic %i is true, and has an aim', (deal) => {
  const game = 'love-a-duck-classic';
  const start = dealt(game, deal);
  const { line } = advise(game, start);
  expect(line.length).toBeGreaterThan(50);
  for (const { position, line: rest, plan } of plansAlong(game, start, line)) {
    expect(untruthsIn(RULES[game], position, rest, plan)).toEqual([]);
    expect(plan.aim !== null || goesHome(rest[0])).toBe(true);
  }
});

describe('a reason says nothing that the table belies', () => {
  const firstReason = (piles: string, line: string) => {
    const start = parsePosition(RULES.alaska, piles.split(','));
    const moves = line.split(' ');
    const plan = planOf(RULES.alaska, start, { line: moves, length: moves.length });
    expect(untruthsIn(RULES.alaska, start, moves, { ...plan, aim: null })).toEqual([]);
    return plan.steps[0].purpose;
  };

  test('a card is not freed to take one that it lies on', () => {
    expect(firstReason('KH JH QS,KS,QH,KC TH,,,', 'QS>1 JH>2 TH>2')).toEqual({
      id: 'hint.freesForCard',
      values: { card: 'JH', other: 'TH' },
    });
    expect(firstReason('KH TH JH QS,KS,QH,,,,', 'QS>1 JH>2 TH>2')).toBeNull();
  });

  test('a space is not made where there is one already', () => {
    expect(firstReason('QS,KS,QH KH,KC,KD,QC,QD', 'QS>1 KH>0')).toEqual({
      id: 'hint.makesSpace',
      values: { card: 'KH' },
    });
    expect(firstReason('QS,KS,QH KH,KC QC,KD QD,,', 'QS>1 KH>0')).toBeNull();
  });
});
