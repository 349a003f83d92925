import { symmetric } from './geometry.ts';

export type Suit = 'C' | 'D' | 'H' | 'S';

/** Each symbol is 100 high, centred on the origin. The club's deep notches tell it from a tiny spade. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: symmetric(
    'M0 -50C-13 -50 -22 -41 -22 -29C-22 -20 -16 -13 -8 -5C-15 -9 -21 -12 -29 -12C-41 -12 -50 -2 -50 10C-50 23 -41 32 -29 32C-17 32 -9 25 -4 15C-4 32 -9 43 -19 50',
  ),
  D: symmetric('M0 -50Q-18 -23 -41 0Q-18 23 0 50'),
  H: symmetric('M0 -27C-3 -40 -12 -48 -24 -48C-37 -48 -47 -38 -47 -21C-47 5 -12 27 0 50'),
  S: symmetric('M0 -50C-11 -31 -44 -12 -44 12C-44 25 -35 33 -24 33C-15 33 -8 29 -4 22C-5 35 -9 44 -18 50'),
};

export const SUIT_COLOURS: Record<Suit, string> = {
  C: 'var(--suit-C, #16212e)',
  D: 'var(--suit-D, #c4202c)',
  H: 'var(--suit-H, #c4202c)',
  S: 'var(--suit-S, #16212e)',
};

export function toSuit(letter: string): Suit {
  return letter === 'C' || letter === 'D' || letter === 'H' ? letter : 'S';
}
