import type { Card, PileCard, TopCard } from '../../shared/cards.ts';
import type { GameId, Level } from '../../shared/games.ts';
import type { MessageId } from '../../shared/messages/index.ts';

/** From the buried end to the exposed end. */
export type Pile = readonly PileCard[];

export interface Position {
  readonly piles: readonly Pile[];
  readonly foundations: readonly TopCard[];
}

/** Where a card lies. */
export interface Place {
  readonly card: Card;
  readonly pile: number;
  readonly index: number;
}

export type Refusal = Extract<MessageId, `refusal.${string}`>;

export interface FoundationRule {
  /** The cards that foundation `index` would take next, given its top card. */
  wanted(top: TopCard, index: number): readonly Card[];
}

/** All that is particular to one game. `moves.ts` derives the rest. */
export interface Rules {
  readonly id: GameId;
  readonly foundation: FoundationRule;
  /** The pile that each card of the deck is dealt to, in dealing order. */
  readonly dealingOrder: readonly number[];
  /** How many cards are dealt face down, first. */
  readonly faceDownCount: number;
  /** For each pile, the piles that lie over it. */
  readonly coverers: readonly (readonly number[])[];
  /** The most cards that one pile can hold. */
  readonly pileLimit: number;
  /** `automatic` plays a certain win out, unless a setting says not to; `offered` waits to be asked. */
  readonly finish: 'automatic' | 'offered';
  /** The first lesson: a deal, the moves that it asks for, and the cards to mark after so many of them. */
  readonly lesson: { readonly deal: string; readonly moves: string; readonly named?: Record<number, Card[]> };
  /** Whether `lead`, with the cards on it, may go to another pile. `lead` is face up and uncovered. */
  refuseBuilding(position: Position, lead: Place, pile: number): Refusal | undefined;
  /** Whether `card` may lie on `base`, wherever the two are. */
  buildsOn(card: Card, base: Card): boolean;
  /** Whether sending up a playable card can never turn a winnable position into a lost one. */
  isSafe(position: Position, place: Place): boolean;
  /** Whether foundation moves alone are now sure to win. By default: playing every playable card does. */
  isSettled?(position: Position): boolean;
  /** The card that competes with this one for a place on the foundations. */
  twinOf?(card: Card): Card;
  /** The deck, in dealing order, of a deal named by level. */
  buildDeck?(level: Level, number: bigint): Card[];
}

/** A game that deals every card face up. Any other needs an oddsmaker in the solver. */
export type OpenRules = Rules & { readonly faceDownCount: 0 };
