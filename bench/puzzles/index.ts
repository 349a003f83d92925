// npm run bench -- puzzles, or puzzles:N for N puzzles at every 50 points of each game
import { dealPosition } from '../../main/engine/deals.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { ratingAfter, ratingsOfRound, type RatedTry } from '../../main/play/activities/practice/rating.ts';
import { ratingsAlong } from '../../main/solver/puzzles/difficulty.ts';
import { PuzzleGraph } from '../../main/solver/puzzles/graph.ts';
import { makePuzzle, type Puzzle } from '../../main/solver/puzzles/index.ts';
import { solutionOf } from '../../main/solver/puzzles/solution.ts';
import { suppliedDeals } from '../../main/solver/levels/supply.ts';
import { quickDraw } from '../../main/solver/random.ts';
import { GAME_IDS, type GameId } from '../../shared/games.ts';
import { RATINGS, ROUND_LENGTH } from '../../shared/practice.ts';
import {
  FIRST_DEAL,
  interval,
  mean,
  milliseconds,
  percent,
  printTable,
  quantile,
} from '../solver/figures.ts';
import { SOLVERS, Trials, type Solver } from './solvers.ts';

const EACH = Number(process.argv[2] ?? 4);
const [SPACING, BAND] = [50, 200];
const CAREERS = 200;
/** Ratings are compared after the first, and success is counted over the second. */
const [SETTLING, SETTLED] = [30, 30];
const SLOW_MS = 2000;

interface Made {
  asked: number;
  puzzle: Puzzle;
  trials: Trials;
  ms: number;
}

const steps = (first: number, last: number, by: number): number[] =>
  Array.from({ length: (last - first) / by + 1 }, (_, index) => first + index * by);
const share = (count: number, total: number): string =>
  `${percent(count, total, 0)} (${interval(count, total)
    .map((end) => (100 * end).toFixed(0))
    .join(' to ')})`;

/** Timed by the processor's clock, which other programs do not slow. */
function make(game: GameId, asked: number, index: number): Made {
  const before = process.cpuUsage();
  const puzzle = makePuzzle({ game, rating: asked }, BigInt(FIRST_DEAL + asked * EACH + index))!;
  const ms = process.cpuUsage(before).user / 1000;
  return { asked, puzzle, trials: new Trials(puzzle), ms };
}

/** Rounds as the app sets them, each puzzle drawn from those made for about the rating that it asks for. */
function career(pool: readonly Made[], solver: Solver, seed: number): RatedTry[] {
  const draw = quickDraw(seed);
  const tries: RatedTry[] = [];
  for (let round = 0; round < (SETTLING + SETTLED) / ROUND_LENGTH; round++) {
    for (const rating of ratingsOfRound(ratingAfter(tries))) {
      const near = pool.filter(({ asked }) => Math.abs(asked - rating) <= SPACING);
      const { puzzle, trials } = near[draw(near.length)]!;
      tries.push({
        rating: puzzle.rating,
        outcome: trials.solves(solver, draw) ? 'right' : 'wrong',
        helped: 0,
      });
    }
  }
  return tries;
}

/** What the expert deals of Love a Duck would be rated as puzzles. */
function expertRatings(): number[] {
  const game = 'love-a-duck';
  return suppliedDeals(game, 'expert').map((deal) => {
    const start = dealPosition(RULES[game], deal);
    const graph = new PuzzleGraph(game, 'win', start);
    return ratingsAlong(game, graph, solutionOf(game, graph, start).stops)[0]!;
  });
}

const bands = steps(RATINGS.lowest, RATINGS.highest - BAND, BAND);
const [making, filling, solving]: (string | number)[][][] = [[], [], []];
for (const game of GAME_IDS) {
  const pool = steps(RATINGS.lowest, RATINGS.highest, SPACING).flatMap((asked) =>
    Array.from({ length: EACH }, (_, index) => make(game, asked, index)),
  );
  const times = pool.map(({ ms }) => ms);
  const quick = times.filter((ms) => ms < SLOW_MS).length;
  const near = pool.filter(({ asked, puzzle }) => Math.abs(asked - puzzle.rating) <= BAND / 2).length;
  making!.push([
    game,
    pool.length,
    ...[0.5, 0.95].map((at) => milliseconds(quantile(times, at))),
    share(quick, pool.length),
    share(near, pool.length),
  ]);
  filling!.push([
    game,
    ...bands.map(
      (low) => pool.filter(({ puzzle }) => puzzle.rating >= low && puzzle.rating < low + BAND).length,
    ),
  ]);

  const careers = SOLVERS[game].map((solver, index) =>
    Array.from({ length: CAREERS }, (_, trial) => career(pool, solver, index * CAREERS + trial)),
  );
  const ratings = careers.map((ofSolver) => ofSolver.map((tries) => ratingAfter(tries.slice(0, SETTLING))));
  const inOrder = ratings[0]!.filter((_, trial) =>
    ratings.slice(1).every((higher, index) => higher[trial]! > ratings[index]![trial]!),
  );
  const figures = careers.map((ofSolver, index) => {
    const later = ofSolver.flatMap((tries) => tries.slice(SETTLING));
    return `${mean(ratings[index]!).toFixed(0)}, ${percent(later.filter(({ outcome }) => outcome === 'right').length, later.length, 0)}`;
  });
  solving!.push([game, share(inOrder.length, CAREERS), ...figures]);
}

printTable('Making puzzles; the target is 95% in under 2 s', [
  [
    'game',
    'puzzles',
    'median',
    '95th percentile',
    'under 2 s (95% interval)',
    'within 100 of what was asked',
  ],
  ...making!,
]);
printTable('Puzzles in each band of 200 points; the target is every band from 600 to 1800', [
  ['game', ...bands],
  ...filling!,
]);
printTable(
  `Solvers over ${CAREERS} trials: mean rating after ${SETTLING} puzzles, and share solved of the next ${SETTLED}; the targets are 90% in order, and 60% to 85% solved`,
  [['game', 'in order (95% interval)', 'weakest', 'second', 'third', 'strongest'], ...solving!],
);
const experts = expertRatings();
printTable('The expert deals of Love a Duck, rated as puzzles', [
  ['deals', 'median', '90th percentile'],
  [experts.length, quantile(experts, 0.5), quantile(experts, 0.9)],
]);
