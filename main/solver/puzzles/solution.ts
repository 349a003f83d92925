// The shortest way to a puzzle's goal, and what is wrong with a move that leaves none.
import type { GameId } from '../../../shared/games.ts';
import type { FaultyMove, MistakeReason } from '../../../shared/mistakes.ts';
import type { Move } from '../../../shared/moves.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, hasFaceDown } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { explainFault } from '../analysis/fault.ts';
import { Planner } from '../coach/planner.ts';
import { planOf } from '../coach/plans.ts';
import { explainMistake } from '../mistakes/explain.ts';
import { playedMove } from '../mistakes/traits.ts';
import type { Choice, PuzzleGraph, Step } from './graph.ts';

/** These say why a move lowers the odds, and never why it makes a goal impossible. */
const ABOUT_ODDS = ['why.shallowTurn', 'why.coversUnseen', 'why.removesUnseen', 'why.noKing', 'why.idleKing'];

export interface Stop {
  position: Position;
  /** The moves that led here. */
  played: Move[];
  /** The next step of the shortest way. */
  step: Step;
  /** The moves here that put the goal out of reach. */
  traps: Move[];
}

export interface Solution {
  /** Each position in which the player has to find a move. */
  stops: Stop[];
  /** All its moves, with those that are played for the player. */
  line: Move[];
}

const leadsNowhere = ({ distance }: Choice): boolean => distance === Infinity;

/** The goal has to be in reach of `start`, from which the graph was made. */
export function solutionOf(game: GameId, graph: PuzzleGraph, start: Position): Solution {
  const rules = RULES[game];
  const stops: Stop[] = [];
  for (let [position, played] = [withhold(start), [] as Move[]]; ;) {
    const finish = finishingMoves(rules, position);
    if (finish || graph.distanceAfter(played) === 0) return { stops, line: [...played, ...(finish ?? [])] };
    const choices = graph.choicesAfter(played);
    const { step } = choices.reduce((best, choice) => (choice.distance < best.distance ? choice : best));
    stops.push({ position, played, step, traps: choices.filter(leadsNowhere).map(({ step }) => step[0]) });
    position = step.reduce((at, move) => applyMove(rules, at, move), position);
    played = [...played, ...step];
  }
}

/** Why `move` fails, where `line` meets the goal. */
export function reasonAgainst(
  game: GameId,
  position: Position,
  move: Move,
  line: Move[],
): MistakeReason | null {
  const reason = explainMistake(game, position, move, { cost: 1, best: line });
  return reason && !ABOUT_ODDS.includes(reason.claims[0]!.id) ? reason : null;
}

/** A move that fails a puzzle loses the game, for every win begins by meeting the goal. */
export function faultOf(game: GameId, position: Position, move: Move, line: Move[]): FaultyMove {
  if (!hasFaceDown(position))
    return explainFault(new Planner(game), position, move, {
      cost: 1,
      chance: 1,
      playedChance: 0,
      best: line,
    })!;
  // The coach would look for a simpler line by its estimates, and that one might not meet the goal.
  const [rules, visible, reason] = [
    RULES[game],
    withhold(position),
    reasonAgainst(game, position, move, line),
  ];
  return {
    move,
    onto: playedMove(rules, visible, move).base ?? null,
    chances: [1, 0],
    reason,
    better: planOf(rules, visible, { line, length: line.length, keyMove: reason?.keyMove ?? null }),
  };
}
