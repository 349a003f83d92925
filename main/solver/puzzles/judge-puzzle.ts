// Any line that meets a puzzle's goal is right, and a line fails at the move that puts the goal out of reach.
import type { Move } from '../../../shared/moves.ts';
import type { PuzzleGoal } from '../../../shared/practice.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, isWon } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { lockAtBest } from '../locks/lock.ts';
import { PuzzleGraph } from './graph.ts';
import type { Judge, Problem, Ruling } from './problem.ts';
import { faultOf, solutionOf } from './solution.ts';
import { hasJustTurned, isLocked } from './turn.ts';

const graphOf = ({ game, goal }: Problem, position: Position): PuzzleGraph =>
  new PuzzleGraph(game, goal as PuzzleGoal, position);

function hasFailed(problem: Problem, position: Position): boolean {
  return hasJustTurned(position)
    ? isLocked(RULES[problem.game], position)
    : graphOf(problem, position).distanceAfter([]) === Infinity;
}

function wayOn(problem: Problem, position: Position): Move[] {
  return solutionOf(problem.game, graphOf(problem, position), position).line;
}

/** `played` lead to `position`, where `move` fails. */
function explain(
  problem: Problem,
  played: readonly Move[],
  position: Position,
  move: Move,
): Omit<Ruling, 'outcome'> {
  const line = wayOn(problem, position);
  const fault = faultOf(problem.game, position, move, line);
  const rules = RULES[problem.game];
  const lock = fault.reason ? undefined : lockAtBest(rules, applyMove(rules, position, move))?.proof;
  return { fault, lock, step: played.length, line: [...played, ...(fault.reason?.better ?? line)] };
}

function reveal(problem: Problem): Ruling {
  return { outcome: 'shown', ...explain(problem, [], problem.start, problem.trap) };
}

export const puzzleJudge: Judge = {
  wayOn,
  reveal,
  rule(problem, moves, approved) {
    const rules = RULES[problem.game];
    let position = problem.start;
    for (const [step, move] of moves.entries()) {
      const next = applyMove(rules, position, move);
      if (step >= approved) {
        if (hasFailed(problem, next))
          return { outcome: 'wrong', ...explain(problem, moves.slice(0, step), position, move) };
        const finish = hasJustTurned(next) || isWon(next) ? [] : finishingMoves(rules, next);
        if (finish)
          return { ...reveal(problem), outcome: 'right', line: [...moves.slice(0, step + 1), ...finish] };
      }
      position = next;
    }
    return null;
  },
};
