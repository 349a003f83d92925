// A player's rating, worked out from their first tries at puzzles, and the puzzles that suit it.
import type { Day } from '../../../../shared/dates.ts';
import { clampRating, RATINGS, ROUND_LENGTH, type RatingHistory } from '../../../../shared/practice.ts';
import type { PuzzleTry } from '../../../store/practice.ts';

/** Added to the player's rating for each puzzle of a round. Two in three of such puzzles are solved. */
const RAMP = [-320, -220, -120, -20, 80];
/** The least rise from one puzzle to the next, for a player at the bottom of the scale. */
const LEAST_RISE = 50;
/**
 * The most that one try can move a rating: `first` at first, half as much after `halvedAfter` misses, and never under
 * `last`. Only misses slow it, so a strong player soon gets to puzzles that they can miss.
 */
const PACE = { first: 200, halvedAfter: 3, last: 32 };

export type RatedTry = Omit<PuzzleTry, 'day'>;

/** Elo's curve: ten to one for a player who is 400 points above the puzzle. */
function chanceOfSolving(player: number, puzzle: number): number {
  return 1 / (1 + 10 ** ((puzzle - player) / 400));
}

/** The rating after each of these tries, which are in order. */
function ratingsAfter(tries: readonly RatedTry[]): number[] {
  let [player, misses]: [number, number] = [RATINGS.first, 0];
  return tries.map(({ rating, outcome, helped }) => {
    const solved = outcome === 'right';
    if (solved && helped) return player;
    const pace = Math.max(PACE.last, PACE.first / (1 + misses / PACE.halvedAfter));
    if (!solved) misses++;
    const change = Math.round(pace * (Number(solved) - chanceOfSolving(player, rating)));
    return (player = clampRating(player + change));
  });
}

export function ratingAfter(tries: readonly RatedTry[]): number {
  return ratingsAfter(tries).at(-1) ?? RATINGS.first;
}

/** Empty if no puzzle was tried on or after the day `from`. */
export function historyOf(tries: readonly PuzzleTry[], from: Day = ''): RatingHistory {
  const first = tries.findIndex(({ day }) => day >= from);
  if (first < 0) return [];
  return [RATINGS.first, ...ratingsAfter(tries)]
    .map((rating, puzzles) => ({ puzzles, rating, day: tries[Math.max(first, puzzles - 1)]!.day }))
    .slice(first)
    .filter(({ puzzles }, index) => index % ROUND_LENGTH === 0 || puzzles === tries.length);
}

/** The ratings of a round's puzzles: it starts easy, and gets harder. */
export function ratingsOfRound(player: number): number[] {
  return RAMP.map((offset, place) =>
    clampRating(Math.max(player + offset, RATINGS.lowest + place * LEAST_RISE)),
  );
}
