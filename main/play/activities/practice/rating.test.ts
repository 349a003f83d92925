import { expect, test } from 'vitest';
import { historyOf, ratingAfter, ratingsOfRound } from './rating.ts';

const tried = (outcome, rating = 1000, helped = 0, day = '2026-03-01') => ({ outcome, rating, helped, day });
const level = Array.from({ length: 100 }, (_, index) => tried(index % 2 ? 'right' : 'wrong'));

test('a rating starts at 1000, moves quickly at first, and stays on its scale', () => {
  expect(ratingAfter([])).toBe(1000);
  const [early, late] = [[], level].map(
    (tries) => ratingAfter([...tries, tried('right')]) - ratingAfter(tries),
  );
  expect(late).toBeGreaterThan(0);
  expect(early).toBeGreaterThan(4 * late);
  expect(ratingAfter(Array(50).fill(tried('shown', 600)))).toBe(600);
  expect(ratingAfter(Array(500).fill(tried('right', 2400)))).toBe(2400);
});

test('a helped answer earns nothing, and can lose points', () => {
  expect(ratingAfter([tried('right', 1400, 1)])).toBe(1000);
  expect(ratingAfter([tried('wrong', 1000, 1)])).toBeLessThan(1000);
});

test.each([600, 1000, 2400])('a round for %i starts easy and gets harder', (player) => {
  const ratings = ratingsOfRound(player);
  expect(ratings.slice(1).filter((rating, index) => rating <= ratings[index])).toEqual([]);
  expect(ratings[0]).toBeLessThanOrEqual(Math.max(600, player - 200));
});

test('a history begins with the rating before its period, and ends with today’s', () => {
  const tries = [...level.slice(0, 3), ...Array(7).fill(tried('right', 1000, 0, '2026-04-02'))];
  expect(historyOf(tries).map(({ puzzles }) => puzzles)).toEqual([0, 5, 10]);
  expect(historyOf(tries, '2026-04-01')).toEqual(
    [3, 8, 10].map((puzzles) => ({
      puzzles,
      rating: ratingAfter(tries.slice(0, puzzles)),
      day: '2026-04-02',
    })),
  );
  expect(historyOf(tries, '2026-05-01')).toEqual([]);
});
