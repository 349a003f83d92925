// Moves and pile ids. They are text, since they are stored, and are put together and taken apart only here.
import type { Card } from './cards.ts';

export type FoundationId = `f${0 | 1 | 2 | 3}`;
/** A pile's number as text, or a foundation. */
export type PileId = `${number}` | FoundationId;
/** Plain `f` is the first foundation that takes the card. */
export type Target = PileId | 'f';
/** As written: `7D>3`, `AS>f`, `AS>f2`. */
export type Move = `${Card}>${Target}`;

export function pileId(pile: number): PileId {
  return `${pile}`;
}

export function foundationId(index: number): FoundationId {
  return `f${index}` as FoundationId;
}

export function isFoundation(target: Target): target is FoundationId | 'f' {
  return target.charAt(0) === 'f';
}

/** Its place among the piles, or among the foundations. */
export function numberOf(pile: PileId): number {
  return Number(isFoundation(pile) ? pile.charAt(1) : pile);
}

export function makeMove(lead: Card, target: Target | number): Move {
  return `${lead}>${target}`;
}

/** The card that is moved, with any that lie on it. */
export function leadOf(move: Move): Card {
  return move.slice(0, 2) as Card;
}

export function targetOf(move: Move): Target {
  return move.slice(3) as Target;
}

export function goesHome(move: Move): boolean {
  return move.charAt(3) === 'f';
}

const AS_WRITTEN = /^[2-9ATJQK][CDHS]>(?:f[0-3]?|[1-9]?\d)$/;

/** A move from outside, if it is well formed. Letter case is ignored, since only face-up cards move. */
export function readMove(text: string): Move | undefined {
  if (AS_WRITTEN.test(text)) return text as Move;
  const [, card, home, pile] = /^([2-9atjqk][cdhs])>(?:(f[0-3]?)|(\d{1,2}))$/i.exec(text) ?? [];
  return card
    ? makeMove(card.toUpperCase() as Card, (home?.toLowerCase() as Target) ?? Number(pile))
    : undefined;
}

/** Moves that we wrote ourselves, with one space between them. */
export function splitMoves(line: string): Move[] {
  return line ? (line.split(' ') as Move[]) : [];
}
