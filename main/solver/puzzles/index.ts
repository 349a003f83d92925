// Puzzles, and the judging of all that is played in practice. See docs/solver.md.
import type { Card } from '../../../shared/cards.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import type { Clue } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { replay } from '../../engine/notation.ts';
import type { Cancelled } from '../budget.ts';
import { ideaOf } from '../coach/idea.ts';
import { hintPlanOf } from '../coach/plans.ts';
import { PuzzleGraph } from './graph.ts';
import { mistakeJudge } from './judge-mistake.ts';
import { puzzleJudge } from './judge-puzzle.ts';
import type { Judge, Problem } from './problem.ts';
import { solutionOf } from './solution.ts';

export { makePuzzle, type Puzzle, type PuzzleRequest } from './make.ts';
export type { Problem, Ruling } from './problem.ts';

export function judgeOf({ goal }: Problem): Judge {
  return goal === 'turn' || goal === 'win' ? puzzleJudge : mistakeJudge;
}

/** What to think about after these moves. Null if no way on is known. */
export function clueFor(problem: Problem, moves: readonly Move[], cancelled?: Cancelled): Clue | null {
  const { game, start } = problem;
  const [rules, position] = [RULES[game], replay(RULES[game], start, moves)];
  if (rules.twinOf) {
    const { stops } = solutionOf(game, new PuzzleGraph(game, 'win', position), position);
    const [trap] = stops.flatMap(({ traps }) => traps);
    if (trap) return { twins: [leadOf(trap), rules.twinOf(leadOf(trap))].sort() as [Card, Card] };
  }
  const line = judgeOf(problem).wayOn(problem, position, cancelled);
  if (!line[0]) return null;
  return ideaOf(rules, position, hintPlanOf(rules, position, line, cancelled)) ?? { card: leadOf(line[0]) };
}
