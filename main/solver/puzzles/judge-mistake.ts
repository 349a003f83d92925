// A mistake from a real game is put right by any play that is nearly as good as the coach's.
import type { MoveJudgement } from '../../../shared/analysis.ts';
import { COSTLY, NEARLY_BEST } from '../../../shared/mistakes.ts';
import type { Move } from '../../../shared/moves.ts';
import { movesOf } from '../../../shared/plans.ts';
import { finishingMoves } from '../../engine/automatic.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves, refuse } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { costOfArriving, explainFault } from '../analysis/fault.ts';
import { judgeMove, judgeWithSecrets } from '../analysis/judge-move.ts';
import { anyGuess, hasSecrets } from '../board/guesses.ts';
import { Planner } from '../coach/planner.ts';
import { costOfKeeping } from '../coach/cost.ts';
import { steadyLine } from '../coach/steady-line.ts';
import { playedMove, turnsUp, type PlayedMove } from '../mistakes/traits.ts';
import type { Judge, Problem, Ruling } from './problem.ts';

/** A trap that has been passed by this often is understood, though it may still be there. */
const ENOUGH_MOVES = 5;
/** How many of the best ways on are tried before a line is given up as past saving. */
const RESCUES = 3;

/** As far as the first card turned. */
function playThrough({ game, start }: Problem, moves: readonly Move[]): PlayedMove[] {
  const plays: PlayedMove[] = [];
  for (const move of moves) {
    plays.push(playedMove(RULES[game], plays.at(-1)?.after ?? anyGuess(start), move));
    if (turnsUp(plays.at(-1)!)) break;
  }
  return plays;
}

const movesIn = (plays: readonly PlayedMove[]): Move[] => plays.map(({ move }) => move);

function reveal(planner: Planner, { start, trap }: Problem): Ruling {
  const position = anyGuess(start);
  const judged = hasSecrets(start)
    ? judgeWithSecrets(planner, position, trap)
    : judgeMove(planner.game, position, trap, planner.cancelled);
  const fault = explainFault(planner, position, trap, judged);
  return { outcome: 'shown', fault, step: 0, line: fault ? movesOf(fault.better) : [] };
}

function passed(planner: Planner, problem: Problem, plays: readonly PlayedMove[]): Ruling {
  return { ...reveal(planner, problem), outcome: 'right', line: movesIn(plays) };
}

function wrongAt(
  planner: Planner,
  plays: readonly PlayedMove[],
  step: number,
  judged: MoveJudgement,
): Ruling {
  const { before, move } = plays[step]!;
  const fault = explainFault(planner, before, move, judged);
  return {
    outcome: 'wrong',
    fault,
    step,
    line: [...movesIn(plays.slice(0, step)), ...(fault ? movesOf(fault.better) : [])],
  };
}

/** Whether no way on comes near to arriving well. A line that is in doubt is left to be judged where it arrives. */
function isPastSaving(planner: Planner, start: Position, plays: readonly PlayedMove[]): boolean {
  const { after } = plays.at(-1)!;
  const { line } = steadyLine(planner, after);
  if (line.length === 0) return true;
  const costOf = (rest: readonly Move[]): number =>
    costOfArriving(planner, start, [...movesIn(plays), ...rest]);
  if (costOf(line) < COSTLY) return false;
  return planner.odds
    .choices(after)
    .slice(0, RESCUES)
    .every((choice) => costOf(choice.line) >= NEARLY_BEST);
}

/** With secrets, a line is one decision up to the card that it turns, so the order of its moves does not matter. */
function ruleOnTurn(planner: Planner, problem: Problem, moves: readonly Move[]): Ruling | null {
  const [start, plays] = [anyGuess(problem.start), playThrough(problem, moves)];
  if (!turnsUp(plays.at(-1)!)) {
    if (!isPastSaving(planner, start, plays)) return null;
  } else if (costOfArriving(planner, start, movesIn(plays)) < NEARLY_BEST) {
    return passed(planner, problem, plays);
  }
  const judged = plays.map(({ before, move }) => judgeWithSecrets(planner, before, move));
  // The move to blame is one that could still have been put right, so that the better way is itself a right answer.
  const isSound = ({ chance }: MoveJudgement): boolean =>
    costOfKeeping(problem.start, judged[0]!.chance!, chance!) < NEARLY_BEST;
  const costs = judged.map((each) => (isSound(each) ? each.cost! : 0));
  const worst = costs.indexOf(Math.max(...costs));
  return wrongAt(planner, plays, worst, judged[worst]!);
}

/** A harmless move is no answer while the trap still waits. */
function isThrough(planner: Planner, { game, trap }: Problem, plays: readonly PlayedMove[]): boolean {
  const last = plays.at(-1)!;
  const { rules, after } = last;
  if (turnsUp(last) || legalMoves(rules, after).length === 0 || finishingMoves(rules, after)) return true;
  const lasting = plays.filter(({ before, move }) => !planner.isReversible(before, move));
  if (lasting.at(-1) !== last) return false;
  return (
    lasting.length >= ENOUGH_MOVES ||
    !!refuse(rules, after, trap) ||
    !judgeMove(game, after, trap, planner.cancelled).cost
  );
}

function ruleInTheOpen(
  planner: Planner,
  problem: Problem,
  moves: readonly Move[],
  approved: number,
): Ruling | null {
  const plays = playThrough(problem, moves);
  for (let step = approved; step < plays.length; step++) {
    const judged = judgeMove(problem.game, plays[step]!.before, plays[step]!.move, planner.cancelled);
    if (judged.cost === null) return { ...reveal(planner, problem), outcome: 'unsure' };
    if (judged.cost > 0) return wrongAt(planner, plays, step, judged);
    const sofar = plays.slice(0, step + 1);
    if (isThrough(planner, problem, sofar)) return passed(planner, problem, sofar);
  }
  return null;
}

export const mistakeJudge: Judge = {
  reveal: (problem, cancelled) => reveal(new Planner(problem.game, cancelled), problem),
  wayOn: ({ game }, position, cancelled) => steadyLine(new Planner(game, cancelled), anyGuess(position)).line,
  rule: (problem, moves, approved, cancelled) =>
    (problem.goal === 'bestTurn' ? ruleOnTurn : ruleInTheOpen)(
      new Planner(problem.game, cancelled),
      problem,
      moves,
      approved,
    ),
};
