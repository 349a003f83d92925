// Skill told from luck. Chances run from 0 to 1, and rest on the visible cards alone. See docs/analysis.md.
import type { Card } from './cards.ts';
import type { FaultyMove } from './mistakes.ts';
import type { Move } from './moves.ts';

/** What can be said of a move before any card that it turns is seen. A figure that is not known is null. */
export interface MoveJudgement {
  /** How often the coach wins from the position before the move. It is the chance of the best line too. */
  chance: number | null;
  /** The same once the move is made, and never more: the figure of the position that it leaves. */
  playedChance: number | null;
  /**
   * What the move is charged: the fall from `chance` to `playedChance`, less the part that may be the error of two
   * estimates. It grades a move; a player is shown the two chances and their difference.
   */
  cost: number | null;
  /** The line that the coach prefers, where the move had a cost: up to the next card turned, or to the win. */
  best: Move[] | null;
  /** The weight of the decision in accuracy. 0 where there was none, and in a game with every card in view. */
  stake: number;
}

export interface MoveAnalysis extends MoveJudgement {
  move: Move;
  turned: Card | null;
  /** The chance with the card that the move turned, less the mean over all that it could have been. */
  luck: number | null;
}

/**
 * Why a move says nothing of its player: it followed a hint or heeded a warning, or was made as a second try at one position, knowing
 * a card that is face down, after being shown a win or those cards, or in a part of an old game that was not recorded.
 */
export type Unjudged = 'hint' | 'secondTry' | 'knewCard' | 'shown' | 'unrecorded';

/** One of all the moves of an attempt, whether it stands or was taken back. */
export interface TrailMove extends MoveAnalysis {
  /** The move before it on its line. */
  parent: number | null;
  unjudged: Unjudged | null;
  /** The chance of the position that it leaves, with any card that it turned in view. */
  reached: number | null;
  /** Where it was costly. */
  fault: FaultyMove | null;
  /** In a game with every card in view: the moves that would have lost here, and that this judged one does away with. */
  avoided: Move[];
}

export function roundTo(digits: number, value: number): number {
  // Adding 0 turns -0 into 0.
  return Number(value.toFixed(digits)) + 0;
}

/** Chances are given to four places, so that sums and differences of them come out even. */
export function roundChance(chance: number): number {
  return roundTo(4, chance);
}
