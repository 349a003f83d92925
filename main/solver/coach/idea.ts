import type { Card } from '../../../shared/cards.ts';
import type { Idea } from '../../../shared/ideas.ts';
import { leadOf } from '../../../shared/moves.ts';
import type { Plan } from '../../../shared/plans.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Position, Rules } from '../../engine/rules.ts';

/** What a plan is about. Null where that would give its first move away. */
export function ideaOf(rules: Rules, position: Position, { aim, steps }: Plan): Idea | null {
  const { moves, purpose } = steps[0]!;
  if (legalMoves(rules, position).length === 1) return null;
  if (rules.twinOf) {
    const isDecision = purpose?.id === 'hint.beforeTwin' || purpose?.id === 'hint.digsForTwin';
    const card = isDecision && purpose.values.card;
    return card ? { twins: [card, rules.twinOf(card)].sort() as [Card, Card] } : null;
  }
  return !aim || (steps.length === 1 && aim.card === leadOf(moves[0]!)) ? null : { aim };
}
