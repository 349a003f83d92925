// The small position that shows the advice of each strategy page.
import { InputError } from '../../../../shared/errors.ts';
import type { Move } from '../../../../shared/moves.ts';
import type { PracticeTopic } from '../../../../shared/practice.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parsePosition } from '../../../engine/notation.ts';
import examples from './examples.json' with { type: 'json' };
import type { PracticePosition } from './positions.ts';

/** Each is written as its trap and then its piles, with commas between them. */
export function exampleOf({ game, kind }: PracticeTopic): PracticePosition {
  const written = (examples[game] as Partial<Record<string, string>>)[kind!];
  if (!written) throw new InputError('refusal.stale');
  const [trap, ...piles] = written.split(',') as [Move, ...string[]];
  const facts = { game, deal: '', level: null, daily: null, winnable: true, fair: null };
  return { facts, start: parsePosition(RULES[game], piles), trap, ownDay: null };
}
