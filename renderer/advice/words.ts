// The coach's figures in words.
import { t } from '../../shared/messages/index.ts';
import type { Mood } from '../../shared/claims.ts';
import type { FaultyMove } from '../../shared/mistakes.ts';
import { wordMoves } from '../../shared/plans.ts';
import { formatRate } from '../ui/format.ts';

/** An estimate is not good to a decimal, and only a sure thing may show as 0% or 100%. */
export function formatChance(chance: number | null): string {
  if (chance === null) return t('review.unknown');
  return formatRate(
    chance === 0 || chance === 1 ? chance : Math.min(99, Math.max(1, Math.round(100 * chance))) / 100,
  );
}

/** What a move does to the odds, or would do. */
export function wordCost({ move, onto, chances: [before, after] }: FaultyMove, mood: Mood): string {
  const values = {
    mood,
    move: wordMoves({ moves: [move], onto }),
    before: formatChance(before),
    after: formatChance(after),
  };
  return t(before === 1 && after === 0 ? 'cost.loses' : 'cost.lowers', values);
}
