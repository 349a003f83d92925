// All that a player did in one attempt, as the statistics and the review judge it.
import { roundChance, type TrailMove } from '../../../shared/analysis.ts';
import { COSTLY } from '../../../shared/mistakes.ts';
import type { SkillFigures } from '../../../shared/statistics.ts';
import { hasFaceDown, isWon } from '../../engine/moves.ts';
import type { Cancelled } from '../budget.ts';
import { Planner } from '../coach/planner.ts';
import { explainFault } from './fault.ts';
import { analyseMove, chanceOf } from './judge-move.ts';
import { PartialAnalysis } from './partial-analysis.ts';
import type { PlayedGame } from './played-game.ts';
import { sumCosts, sumLuck } from './sums.ts';
import { trailTree, type TrailNode } from './trail-tree.ts';
import { Traps } from './traps.ts';
import { EVALUATION_VERSION } from './version.ts';

export interface AnalysedPlay {
  figures: SkillFigures;
  /** Every move of the trail, in its order. Whatever names a move gives its index here. */
  moves: TrailMove[];
  /** The line that stands at the end. */
  line: number[];
  /** The judged moves that were costly, those taken back among them. */
  mistakes: number[];
}

/** Luck is summed over the line as first played, which ends where the player undid a turned card or a loss. */
function luckOfFirstLine(
  moves: readonly TrailMove[],
  lines: readonly number[][],
  won: boolean,
): Pick<SkillFigures, 'luck' | 'resultLessLuck'> {
  const wasTakenBack = (line: number[], next: number[] | undefined): boolean =>
    !!next &&
    line.some((index) => !next.includes(index) && (moves[index]!.turned || moves[index]!.reached === 0));
  const left = lines.find((line, index) => wasTakenBack(line, lines[index + 1]));
  const first = (left ?? lines.at(-1)!).map((index) => moves[index]!);
  // A line that was taken back has no result, so the chance at its end stands in for one.
  const result = left ? first.at(-1)!.reached : Number(won);
  const luck = sumLuck(first);
  return { luck, resultLessLuck: result === null || luck === null ? null : roundChance(result - luck) };
}

/** As `analysePlay`, by a planner that may have seen the game's positions already. */
export function analysePlayWith(
  planner: Planner,
  play: PlayedGame,
  partial = new PartialAnalysis(),
): AnalysedPlay {
  const { start, trail, wholeFor, shuffled } = play;
  const { nodes, lines } = trailTree(planner, start, trail);
  const traps = hasFaceDown(start) ? undefined : new Traps(planner, partial.traps);
  const par = (partial.par ??= chanceOf(planner, start, partial.verdicts));

  function judge({ move, parent, before, after, ...node }: TrailNode, index: number): TrailMove {
    const step = analyseMove(planner, before, move, partial.verdicts);
    const unjudged = index < wholeFor ? node.unjudged : 'unrecorded';
    const reached = chanceOf(planner, after, partial.verdicts);
    return {
      ...step,
      parent,
      unjudged,
      reached,
      fault: (step.cost ?? 0) >= COSTLY ? explainFault(planner, before, move, step) : null,
      avoided: traps && !unjudged && reached === 1 ? traps.avoidedBy(before, move) : [],
    };
  }

  const moves = nodes.map((node, index) => {
    const move = partial.moves[index] ?? judge(node, index);
    if (!planner.isCancelled()) partial.moves[index] = move;
    return move;
  });

  const line = lines.at(-1)!;
  const won = line.length > 0 && isWon(nodes[line.at(-1)!]!.after);
  const judged = [...moves.keys()].filter((index) => !moves[index]!.unjudged);
  const mistakes = judged.filter((index) => (moves[index]!.cost ?? 0) >= COSTLY);
  const avoided = moves.filter((move) => move.avoided.length > 0).length;
  // The trap that lost the game was met, even by a move that is not judged.
  const sprung = new Set([...mistakes, ...line.filter((index) => moves[index]!.cost)]).size;
  const { cost, ...pool } = sumCosts(moves, won ? line.at(-1) : undefined);
  const isRecorded = wholeFor > 0;
  const figures: SkillFigures = {
    evaluation: EVALUATION_VERSION,
    par,
    ...(shuffled && isRecorded ? luckOfFirstLine(moves, lines, won) : { luck: null, resultLessLuck: null }),
    cost: isRecorded ? cost : null,
    ...pool,
    judged: judged.length,
    trapsMet: traps && isRecorded ? avoided + sprung : null,
    trapsAvoided: traps && isRecorded ? avoided : null,
  };
  return { figures, moves, line, mistakes };
}

/** If cancelled, the answer means nothing, but a later call with the same `partial` goes on from there. */
export function analysePlay(
  play: PlayedGame,
  cancelled?: Cancelled,
  partial?: PartialAnalysis,
): AnalysedPlay {
  return analysePlayWith(new Planner(play.game, cancelled), play, partial);
}
