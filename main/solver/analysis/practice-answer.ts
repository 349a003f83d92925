// Judges the moves of an answer in practice, from the visible cards.
import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { FaultyMove } from '../../../shared/mistakes.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves, refuse } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { explainFault } from './fault.ts';
import { judgeMove } from './judge-move.ts';
import { hasSecrets } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { Planner } from '../coach/planner.ts';
import { playedMove, turnsUp } from '../mistakes/traits.ts';

export interface TriedMove {
  /** Null if the solver is not sure. */
  cost: number | null;
  fault: FaultyMove | null;
}

/** `idle` can be taken back, `onward` cannot, and `through` leaves nothing of the problem. */
export type AnswerProgress = 'idle' | 'onward' | 'through';

export function tryMove(game: GameId, position: Position, move: Move, cancelled?: Cancelled): TriedMove {
  const judged = judgeMove(game, position, move, cancelled);
  return { cost: judged.cost, fault: explainFault(new Planner(game, cancelled), position, move, judged) };
}

/** A harmless move is no answer while the `trap` still waits. With secrets, a line is one decision up to its turn. */
export function answerProgress(
  game: GameId,
  position: Position,
  move: Move,
  trap: Move,
  cancelled?: Cancelled,
): AnswerProgress {
  const rules = RULES[game];
  const play = playedMove(rules, position, move);
  const { after } = play;
  if (turnsUp(play) || legalMoves(rules, after).length === 0 || finishingMoves(rules, after))
    return 'through';
  if (hasSecrets(position) || new Planner(game).isReversible(position, move)) return 'idle';
  return refuse(rules, after, trap) || !judgeMove(game, after, trap, cancelled).cost ? 'through' : 'onward';
}
