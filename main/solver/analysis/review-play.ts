// All that a review has to say of an attempt: each move that stood, the mistakes taken back, and hindsight.
import type { TrailMove } from '../../../shared/analysis.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import type { NamedMoves } from '../../../shared/plans.ts';
import {
  gradeOf,
  type Findings,
  type Hindsight,
  type ReviewedMove,
  type TakenBackMove,
  type Trap,
} from '../../../shared/review.ts';
import { RULES } from '../../engine/games/index.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { Planner } from '../coach/planner.ts';
import { playedMove } from '../mistakes/traits.ts';
import { analysePlayWith } from './analyse-play.ts';
import { explainFault } from './fault.ts';
import { judgeMove } from './judge-move.ts';
import type { PartialAnalysis } from './partial-analysis.ts';
import type { PlayedGame } from './played-game.ts';
import { timelineOf } from './timeline.ts';

export interface ReviewedPlay extends Findings {
  /** For each mistake that was taken back: the moves up to it, itself the last. */
  detours: Move[][];
}

/** Of a game with a loop of undos, only the worst are worth the player's time. */
const MOST_TAKEN_BACK = 10;

function named({ game }: Planner, position: Position, move: Move): NamedMoves {
  return { moves: [move], onto: playedMove(RULES[game], position, move).base ?? null };
}

function hindsightOn(planner: Planner, positions: readonly Position[], moves: Move[]): Hindsight {
  const { verdicts, turningPoint } = timelineOf(planner.game, positions[0]!, moves, planner.cancelled);
  if (!turningPoint) return { verdicts, turningPoint: null };
  const { index: step, better } = turningPoint;
  return { verdicts, turningPoint: { step, better: named(planner, positions[step]!, better) } };
}

export function reviewPlay(play: PlayedGame, cancelled?: Cancelled, partial?: PartialAnalysis): ReviewedPlay {
  const planner = new Planner(play.game, cancelled);
  const { figures, moves: trail, line, mistakes } = analysePlayWith(planner, play, partial);
  const reachedBy: Position[] = [];
  const before = ({ parent }: TrailMove): Position => (parent === null ? play.start : reachedBy[parent]!);
  for (const each of trail) reachedBy.push(planner.after(before(each), each.move));
  const stood = line.map((index) => trail[index]!);

  function reviewed(played: TrailMove, step: number): ReviewedMove {
    const { move, turned, chance, playedChance, reached, cost, unjudged } = played;
    const position = before(played);
    const fault = played.fault ?? (gradeOf(cost) ? explainFault(planner, position, move, played) : null);
    const { onto } = named(planner, position, move);
    return { step, move, onto, turned, chance, playedChance, reached, cost, unjudged, fault, trap: null };
  }

  /** A reason takes a search, so only the choice with the most ways to go wrong gets one. */
  const mostTraps = Math.max(0, ...stood.map(({ avoided }) => avoided.length));
  const closest = stood.find(({ avoided }) => avoided.length === mostTraps);
  function trapAt(played: TrailMove, next: TrailMove | undefined): Trap | null {
    const comesNext = (trap: Move): boolean => !!next && leadOf(trap) === leadOf(next.move);
    const trap = played.avoided.find((each) => !comesNext(each)) ?? played.avoided[0];
    if (!trap) return null;
    const position = before(played);
    const judged = played === closest && judgeMove(play.game, withhold(position), trap, cancelled);
    const fault = judged ? explainFault(planner, position, trap, judged) : null;
    return {
      ...named(planner, position, trap),
      isNext: comesNext(trap),
      reason: fault?.reason ?? null,
    };
  }

  function pathTo(last: number): Move[] {
    const path: Move[] = [];
    for (let index: number | null = last; index !== null; index = trail[index]!.parent)
      path.push(trail[index]!.move);
    return path.reverse();
  }

  const partingOf = (path: readonly Move[]): number =>
    path.findIndex((move, step) => move !== stood[step]?.move);
  // One that was taken back and then played again stands after all.
  const undone = mistakes
    .map((index) => ({ played: trail[index]!, path: pathTo(index) }))
    .filter(({ path }) => partingOf(path) >= 0)
    .sort((a, b) => b.played.cost! - a.played.cost!)
    .slice(0, MOST_TAKEN_BACK);

  return {
    figures,
    moves: stood.map((played, step) => ({
      ...reviewed(played, step),
      trap: trapAt(played, stood[step + 1]),
    })),
    takenBack: undone.map(({ played, path }): TakenBackMove => ({
      ...reviewed(played, path.length - 1),
      parting: partingOf(path),
    })),
    detours: undone.map(({ path }) => path),
    hindsight: hindsightOn(
      planner,
      [play.start, ...line.map((index) => reachedBy[index]!)],
      stood.map(({ move }) => move),
    ),
  };
}
