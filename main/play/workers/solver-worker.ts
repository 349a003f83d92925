import { randomBytes } from 'node:crypto';
import { workerData } from 'node:worker_threads';
import type { Day } from '../../../shared/dates.ts';
import type { GameId, Level, Verdict } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { DealGrading } from '../../../shared/statistics.ts';
import { dealName, dealPosition, type Deal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Position } from '../../engine/rules.ts';
import * as solver from '../../solver/index.ts';
import type { Trial } from '../../solver/levels/trials.ts';
import {
  clueFor,
  judgeOf,
  makePuzzle,
  type Problem,
  type PuzzleRequest,
} from '../../solver/puzzles/index.ts';
import type { Dealt } from '../dealt.ts';
import { serve } from './serve.ts';

/** How long a player is kept waiting before the answer is "not sure". */
const CHECK_MS = 5000;

const cancelFlag: Int32Array = workerData;
const cancelled = (): boolean => Atomics.load(cancelFlag, 0) === 1;
const analyses = new solver.RecentAnalyses();

function toGrade({ level, verdict }: { level?: Level | undefined; verdict: Verdict }): DealGrading {
  return { level: level ?? null, winnable: verdict === 'unknown' ? null : verdict === 'winnable' };
}

function dealt(game: GameId, deal: Deal, grade: DealGrading, daily: Day | null = null): Dealt {
  return {
    facts: { game, deal: dealName(deal), daily, fair: null, ...grade },
    start: dealPosition(RULES[game], deal),
  };
}

const tasks = {
  /**
   * A deal that has passed the quickest trial of fairness. It draws its own seed, so that a search that was
   * interrupted does not go over the same deals again.
   */
  pick(game: GameId, level: Level): Dealt {
    const picked = solver.pickDeal(game, level, randomBytes(8).readBigUInt64LE(), cancelled, ['glances']);
    return dealt(game, picked.deal, toGrade(picked));
  },
  passesTrial: (game: GameId, start: Position, trial: Trial) =>
    new solver.FairnessTest(game, start, cancelled).passes(trial),
  daily(game: GameId, day: Day): Dealt {
    const { deal, level } = solver.dailyDeal(game, day);
    return dealt(game, deal, { level, winnable: true }, day);
  },
  dailyDate: (game: GameId, deal: Deal, today: Day) => solver.dailyDateOf(game, deal, today),
  lay: (game: GameId, deal: Deal) =>
    dealt(game, deal, { level: deal.level ?? null, winnable: deal.level ? true : null }),
  grade(game: GameId, deal: Deal, start: Position): DealGrading {
    // An imported game may have other cards than its name now deals.
    const named = String(dealPosition(RULES[game], deal).piles) === String(start.piles);
    return toGrade(named ? solver.gradeDeal(game, deal, cancelled) : tasks.solve(game, start));
  },
  hint: (game: GameId, visible: Position, following: Move[]) =>
    solver.hintFor(game, visible, cancelled, following),
  firstLock: (game: GameId, start: Position, moves: Move[]) =>
    solver.firstLockOf(game, start, moves, cancelled),
  warning: (game: GameId, visible: Position, move: Move) => solver.warningOf(game, visible, move, cancelled),
  isCircling: (game: GameId, visible: Position) => solver.isCircling(game, visible, cancelled),
  solve: (game: GameId, position: Position): ReturnType<typeof solver.solve> =>
    solver.solve(game, position, { ms: CHECK_MS, cancelled }),
  analysePlay: (play: solver.PlayedGame) => solver.analysePlay(play, cancelled, analyses.of(play)),
  reviewPlay: (play: solver.PlayedGame) => solver.reviewPlay(play, cancelled, analyses.of(play)),
  timeline: (game: GameId, start: Position, moves: Move[]) =>
    solver.timelineOf(game, start, moves, cancelled),
  makePuzzle: (request: PuzzleRequest) => makePuzzle(request, randomBytes(8).readBigUInt64LE(), cancelled),
  rule: (problem: Problem, moves: Move[], approved: number) =>
    judgeOf(problem).rule(problem, moves, approved, cancelled),
  reveal: (problem: Problem) => judgeOf(problem).reveal(problem, cancelled),
  clue: (problem: Problem, moves: Move[]) => clueFor(problem, moves, cancelled),
};

export type SolverTasks = typeof tasks;
serve(tasks);
