// Most of a locked table is stuck only as a consequence. This finds the few cards at the heart of it.
import { DECK, rankOf, suitOf, colourOf, type Card } from '../../../shared/cards.ts';
import { cardsOfLock, type ClosedPlace, type LockProof } from '../../../shared/locks.ts';
import { blockersOf } from '../../engine/covering.ts';
import { hasFaceDown, locate } from '../../engine/moves.ts';
import type { Place, Position, Rules } from '../../engine/rules.ts';
import { unseenCards } from '../board/guesses.ts';
import { cardsBesides, carries, faceUpPlaces, leadsOf, type BestCase, type Reach } from './best-case.ts';

type Knot = Extract<LockProof, { kind: 'knot' }>;

/**
 * Lifts out every stuck card that the lock can do without. What is left stuck would be so wherever the other cards
 * lay. Those on face-down cards go first, so that a small knot is preferred to a table that is sealed as a whole.
 */
export function heartOf(bestCase: BestCase, position: Position, reach: Reach): Reach {
  const stuck = cardsBesides(position, reach.moved).sort((a, b) => rankOf(b) - rankOf(a));
  let heart = reach;
  for (const card of [...leadsOf(position), ...stuck]) {
    if (heart.moved.has(card)) continue;
    const without = bestCase.play([...heart.moved, card]);
    if (stuck.some((other) => !without.moved.has(other))) heart = without;
  }
  return heart;
}

/** Whether `card` has to go home before `blocker`, on whichever foundation that goes to. */
function comesBefore(rules: Rules, position: Position, card: Card, blocker: Card): boolean {
  const below = rankOf(blocker) - rankOf(card);
  if (!rules.twinOf) return below > 0 && suitOf(card) === suitOf(blocker);
  const isSameFamily = (below % 2 === 0) === (colourOf(card) === colourOf(blocker));
  return below > 0 && isSameFamily && !locate(position, rules.twinOf(blocker));
}

/** Empty unless there is a plain reason for each other card that it builds on. */
function closedPlaces(rules: Rules, position: Position, reach: Reach, blocker: Place): ClosedPlace[] {
  const unseen = hasFaceDown(position) ? unseenCards(position) : [];
  const closed = (card: Card): ClosedPlace | undefined => {
    if (unseen.includes(card)) return reach.turnsCard ? undefined : { why: 'faceDown', card };
    const base = locate(position, card);
    if (!base) return { why: 'home', card };
    if (carries(position, reach.moved, blocker, base)) return { why: 'above', card };
    const holder = blockersOf(rules, position, base).find((over) => !reach.moved.has(over));
    return holder && { why: 'held', card, holder };
  };
  const seat = position.piles[blocker.pile]![blocker.index - 1];
  const places = DECK.filter((base) => base !== seat && rules.buildsOn(blocker.card, base)).map(closed);
  return places.every((place) => place !== undefined) ? places : [];
}

/** The knot that is plainest to see: one that explains itself, with the fewest cards. */
export function plainestKnot(rules: Rules, position: Position, reach: Reach): Knot | undefined {
  const knots = faceUpPlaces(position)
    .filter(({ card }) => !reach.home.has(card))
    .flatMap((place) =>
      blockersOf(rules, position, place)
        .filter((blocker) => !reach.moved.has(blocker))
        .map((blocker): Knot => ({
          kind: 'knot',
          card: place.card,
          blocker,
          waits: comesBefore(rules, position, place.card, blocker),
          places: closedPlaces(rules, position, reach, locate(position, blocker)!),
        })),
    );
  const obscurity = (proof: Knot): number =>
    (proof.waits ? 0 : 400) +
    (proof.places.length > 0 ? 0 : 200) +
    cardsOfLock(proof).length * 14 +
    rankOf(proof.card);
  return knots.sort((a, b) => obscurity(a) - obscurity(b))[0];
}
