import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Goal, PracticeAnswer } from '../../../shared/practice.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';

/** A position to solve: a puzzle, or a mistake to put right. */
export interface Problem {
  game: GameId;
  /** Its face-down cards are withheld. */
  start: Position;
  goal: Goal;
  /** A first move that is tempting, and wrong. */
  trap: Move;
}

export interface Ruling extends PracticeAnswer {
  /** To step through afterwards: the player's own if it was right, and otherwise a better one. */
  line: Move[];
}

export interface Judge {
  /** Null while the problem is still open. The first `approved` moves have been judged already, and left it so. */
  rule(problem: Problem, moves: readonly Move[], approved: number, cancelled?: Cancelled): Ruling | null;
  /** For a player who gives up. */
  reveal(problem: Problem, cancelled?: Cancelled): Ruling;
  /** A good way on from a position that is still open. Empty if none is known. */
  wayOn(problem: Problem, position: Position, cancelled?: Cancelled): Move[];
}
