import type { Card } from '../../shared/cards.ts';

/** The numbers that the explanation on screen gives its cards, for the table to show on them. */
class Numbered {
  cards: ReadonlyMap<Card, number> = $state.raw(new Map());
}

export const numbered = new Numbered();
