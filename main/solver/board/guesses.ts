import { DECK, isFaceUp, rankOf, suitOf, SUITS, WITHHELD, type Card } from '../../../shared/cards.ts';
import type { Draw } from '../../engine/random.ts';
import type { Position } from '../../engine/rules.ts';

/** The cards that must be the face-down ones. Games that have any build their foundations by suit. */
function unseenCards({ piles, foundations }: Position): Card[] {
  const seen = new Set(piles.flat().filter(isFaceUp));
  return DECK.filter(
    (card) => !seen.has(card) && rankOf(card) > rankOf(foundations[SUITS.indexOf(suitOf(card))]!),
  );
}

/** A position that looks the same, with the unseen cards dealt afresh. It never reads a face-down card. */
export function guessHidden(position: Position, draw: Draw): Position {
  const unseen = unseenCards(position);
  const guess = (): Card => unseen.splice(draw(unseen.length), 1)[0]!.toLowerCase();
  return {
    ...position,
    piles: position.piles.map((pile) => pile.map((card) => (isFaceUp(card) ? card : guess()))),
  };
}

export function hasWithheld({ piles }: Position): boolean {
  return piles.some((pile) => pile.includes(WITHHELD));
}
