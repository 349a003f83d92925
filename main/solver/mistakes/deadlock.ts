// Names the card that a move keeps from ever going home, and what blocks it.
import { colourOf, isFaceUp, rankOf, type Card } from '../../../shared/cards.ts';
import type { Claim } from '../../../shared/claims.ts';
import { blockersOf } from '../../engine/covering.ts';
import { locate } from '../../engine/moves.ts';
import type { Rules } from '../../engine/rules.ts';
import type { PlayedMove } from './traits.ts';

type Block = Record<'card' | 'blocker', Card>;

/** Whether `blocker` could move if only `card` were free: onto it, or home after it. */
function waitsFor(rules: Rules, blocker: Card, card: Card): boolean {
  if (rules.twinOf) return rankOf(card) === rankOf(blocker) - 1 && colourOf(card) !== colourOf(blocker);
  return rules.buildsOn(blocker, card);
}

/**
 * Most of the table is stuck behind a deadlock, so this looks for its heart: a card that one of the `suspects`
 * waits for, and a blocker that is a suspect too, waits for that very card, and lies in plain reach.
 */
export function deadlockAfter(
  { rules, before, after }: PlayedMove,
  movable: ReadonlySet<Card>,
  suspects: readonly Card[],
): Claim | undefined {
  const shown = after.piles.flat().filter((card): card is Card => isFaceUp(card) && !!locate(before, card));
  const stuckOver = new Map(
    shown.map((card) => [
      card,
      blockersOf(rules, after, locate(after, card)!).filter((over) => !movable.has(over)),
    ]),
  );
  const isSeated = (blocker: Card, card: Card): boolean =>
    rules.buildsOn(blocker, card) && locate(after, card)!.pile === locate(after, blocker)!.pile;
  const isCircular = ({ card, blocker }: Block): boolean =>
    waitsFor(rules, blocker, card) && !isSeated(blocker, card);
  const merit = ({ card, blocker }: Block): number =>
    (isSeated(blocker, card) ? -1000 : 0) +
    (suspects.some((suspect) => !movable.has(suspect) && waitsFor(rules, suspect, card)) ? 400 : 0) +
    (suspects.includes(blocker) ? 200 : 0) +
    (isCircular({ card, blocker }) ? 100 : 0) +
    (stuckOver.get(blocker)?.length === 0 ? 50 : 0) -
    rankOf(card);
  const [cards] = [...stuckOver]
    .flatMap(([card, blockers]) => blockers.map((blocker) => ({ card, blocker })))
    .sort((a, b) => merit(b) - merit(a));
  if (cards) return { id: isCircular(cards) ? 'why.deadlock' : 'why.unreachable', cards };
  const blocker = shown.find((card) => !movable.has(card));
  return blocker && { id: 'why.stuck', cards: { blocker } };
}
