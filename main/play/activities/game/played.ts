import { InputError } from '../../../../shared/errors.ts';
import { LONGEST_REVIEW } from '../../../../shared/review.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parsePosition } from '../../../engine/notation.ts';
import { recordedTrail } from '../../../solver/analysis/recorded-trail.ts';
import type { PlayedGame } from '../../../solver/index.ts';
import type { Attempt } from '../../../store/attempts/rows.ts';

/** What is judged of an attempt, for the statistics, the review and practice alike. */
export function playIn(attempt: Attempt): PlayedGame {
  const { game, piles, shuffled } = attempt;
  return { game, start: parsePosition(RULES[game], piles), shuffled, ...recordedTrail(attempt) };
}

export function isReviewable({ moves, firstMoves, trail }: Attempt): boolean {
  return [moves, firstMoves, trail].every(
    (line) => !line || line.split(' ', LONGEST_REVIEW + 1).length <= LONGEST_REVIEW,
  );
}

export function requireReviewable(attempt: Attempt): void {
  if (!isReviewable(attempt)) throw new InputError('error.tooLongToReview', { most: LONGEST_REVIEW });
}
