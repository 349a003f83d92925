// The small position that shows the advice of each strategy page.
import { InputError } from '../../../../shared/errors.ts';
import type { Move } from '../../../../shared/moves.ts';
import type { PracticeTopic } from '../../../../shared/practice.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parsePosition, writeCards } from '../../../engine/notation.ts';
import type { Exercise } from '../../../store/practice.ts';
import examples from './examples.json' with { type: 'json' };

/** Each is written as its trap and then its piles, with commas between them. */
export function exampleOf({ game, kind }: PracticeTopic): Exercise {
  const written = (examples[game] as Partial<Record<string, string>>)[kind!];
  if (!written) throw new InputError('refusal.stale');
  const [trap, ...piles] = written.split(',') as [Move, ...string[]];
  const cards = writeCards(RULES[game], parsePosition(RULES[game], piles));
  return { game, cards, trap, kind: kind!, rating: null, attempt: null, step: null };
}
