// Proves from the visible cards that a position cannot be won, and says why. It never samples, so it is never wrong.
import { DECK } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { Lock, LockProof } from '../../../shared/locks.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, hasFaceDown, locate } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { hasSecrets } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { Planner } from '../coach/planner.ts';
import { lastWhere } from '../search/bisect.ts';
import { chainAfter } from '../twins/chain.ts';
import { BestCase, cardsBesides, leadsOf, type Reach } from './best-case.ts';
import { reachOfEveryLine } from './every-line.ts';
import { heartOf, plainestKnot } from './knot.ts';

/** The shortest, of those for each card that has gone home ahead of its twin. */
function chainIn(rules: Rules, position: Position): LockProof | undefined {
  const [claims] = DECK.filter((card) => !locate(position, card))
    .map((card) => chainAfter(rules, position, card))
    .filter((chain) => chain !== undefined)
    .sort((a, b) => a.length - b.length);
  return claims && { kind: 'chain', claims };
}

function proofOf(rules: Rules, visible: Position, reach: Reach): LockProof {
  if (hasFaceDown(visible) && !reach.turnsCard) return { kind: 'sealed', leads: leadsOf(visible) };
  return chainIn(rules, visible) ?? plainestKnot(rules, visible, reach) ?? { kind: 'everyLine' };
}

/** The quick proof alone, which searches nothing. A card that has just been turned may still be withheld. */
export function lockAtBest(rules: Rules, visible: Position): Lock | null {
  const bestCase = new BestCase(rules, visible);
  const reach = bestCase.play();
  const cards = cardsBesides(visible, reach.home);
  return cards.length > 0
    ? { cards, proof: proofOf(rules, visible, heartOf(bestCase, visible, reach)) }
    : null;
}

/**
 * Null if no proof is found, or if cancelled. No face-down card is read. A `planner` that goes on to give a hint
 * does not search again.
 */
export function findLock(game: GameId, position: Position, planner = new Planner(game)): Lock | null {
  const rules = RULES[game];
  const visible = withhold(position);
  const plain = lockAtBest(rules, visible);
  if (plain) return plain;

  if (!hasSecrets(visible) && planner.plan(visible).chance !== 0) return null;
  const reach = reachOfEveryLine(game, visible, planner.cancelled);
  if (planner.isCancelled()) return null;
  if (reach) return { cards: cardsBesides(visible, reach.home), proof: proofOf(rules, visible, reach) };
  return hasSecrets(visible) ? null : { cards: [], proof: chainIn(rules, visible) ?? { kind: 'everyLine' } };
}

/** Of moves that end in a locked position: how many it took to lock the game, and the lock that they made. */
export function firstLockOf(
  game: GameId,
  start: Position,
  moves: readonly Move[],
  cancelled?: Cancelled,
): { after: number; lock: Lock | null } {
  const planner = new Planner(game, cancelled);
  const positions = [start];
  for (const move of moves) positions.push(applyMove(RULES[game], positions.at(-1)!, move));
  const lockAt = (index: number): Lock | null => findLock(game, positions[index]!, planner);
  const after = lastWhere(moves.length, (index) => !lockAt(index)) + 1;
  return { after, lock: lockAt(after) };
}
