// Which cards can still be moved. A card that is left out is proved stuck; one that is listed may be stuck too.
import type { Card } from '../../../shared/cards.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { hasSecrets } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { BestCase } from '../locks/best-case.ts';
import { reachOfEveryLine } from '../locks/every-line.ts';

/** With no help from any card that is face down. */
export function movableNow(rules: Rules, visible: Position): ReadonlySet<Card> {
  return new BestCase(rules, visible, false).play().moved;
}

/** Wherever the face-down cards lie. */
export function movableEver(rules: Rules, visible: Position, cancelled?: Cancelled): ReadonlySet<Card> {
  const exact = hasSecrets(visible) ? undefined : reachOfEveryLine(rules.id, visible, cancelled);
  return (exact ?? new BestCase(rules, visible).play()).moved;
}
