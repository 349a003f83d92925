// Why a move was costly, in the game's own terms. See docs/advice.md.
import type { Card } from './cards.ts';
import type { Claim } from './claims.ts';
import { t } from './messages/index.ts';
import type { Move } from './moves.ts';
import type { Plan } from './plans.ts';

/** A move that gives away this much of the chance of winning, or more, is a mistake worth learning from. */
export const COSTLY = 0.1;

/** An answer in practice is right if its moves give away less than this between them. */
export const NEARLY_BEST = 0.05;

/** These are stored with each mistake. */
export const MISTAKE_KINDS = [
  'homeTooSoon',
  'takenPlace',
  'buried',
  'emptyColumn',
  'weakTurn',
  'wrongTwin',
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

export interface MistakeReason {
  kind: MistakeKind;
  /** What the move does, and then what comes of it. The first names the card that is moved, and all name face-up cards. */
  claims: Claim[];
  /** The better line. With no card face down, it goes straight for `keyMove`, and leaves the rest until after. */
  better: Move[];
  /** The move of that line that saves the card of which the reason speaks. */
  keyMove: Move | null;
}

/** A move with a cost, explained. */
export interface FaultyMove {
  move: Move;
  /** The card that it lands on, if any. */
  onto: Card | null;
  /** Before the move, and after it. */
  chances: [number, number];
  reason: MistakeReason | null;
  better: Plan;
}

export function mistakeKindName(kind: MistakeKind): string {
  return t(`mistake.${kind}`);
}
