export const RANKS = 'A23456789TJQK';
export const SUITS = 'CDHS';
export const KING = 13;

/** A rank and a suit, such as `TD`. In a pile, lower case is face down and `??` is withheld. */
export type Card = string;
export type Colour = 'red' | 'black';

export const WITHHELD: Card = '??';

/** 1 for an Ace to 13 for a King, and 0 for the `''` of an empty foundation. */
export function rankOf(card: Card): number {
  return card ? RANKS.indexOf(card.charAt(0)) + 1 : 0;
}

export function suitOf(card: Card): string {
  return card.charAt(1);
}

export function colourOf(card: Card): Colour {
  const suit = suitOf(card);
  return suit === 'D' || suit === 'H' ? 'red' : 'black';
}

export function makeCard(rank: number, suit: string): Card {
  return RANKS.charAt(rank - 1) + suit;
}

export function isFaceUp(card: Card): boolean {
  const suit = suitOf(card);
  return suit >= 'A' && suit <= 'Z';
}

/** Ace to King of each suit in turn. */
export function deckBySuit(suits: string = SUITS): Card[] {
  return [...suits].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
}

export const DECK: readonly Card[] = deckBySuit();
