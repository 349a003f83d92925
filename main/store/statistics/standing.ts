// Where a player stands, from their recent first tries at one game.
import { LEVELS, type Level } from '../../../shared/games.ts';
import { accuracyOf, FULL_GAME_STAKE, predictedWins, sumPools, type Pool } from '../../../shared/skill.ts';
import type { Standing } from '../../../shared/statistics.ts';
import { Z } from './interval.ts';

/** In an open game, each trap met is a stake of 1, and each that was not avoided a lapse. */
export interface PooledGame extends Pool {
  level: Level | null;
  isDaily: boolean;
  wonUnhelped: boolean;
}

/** These two count games played to their end. A game that was left early counts for a part of one. */
const RECENT_GAMES = 20;
const GAMES_FOR_STANDING = 5;
/** With this many wins in 10, a player is ready for the next level. */
const READY_WINS = 8;

/** The index from which the rest of `games` weigh at least `weight` together. */
function startOfNewest(games: readonly Pool[], weight: number, weigh: (game: Pool) => number): number {
  let start = games.length;
  for (let sum = 0; start > 0 && sum < weight;) sum += weigh(games[--start]!);
  return start;
}

/** The share of their stake that games let go, and the variance of that estimate. */
function lapseRate(games: readonly Pool[]): { rate: number; variance: number } {
  const { stake, lapses } = sumPools(games);
  const rate = lapses / stake;
  const squares = games.reduce((sum, game) => sum + (game.lapses - rate * game.stake) ** 2, 0);
  return { rate, variance: (squares / stake ** 2) * (games.length / (games.length - 1)) };
}

/** Sets the newest games against as many before them, and names only a change that chance would seldom make. */
function directionOf(games: readonly Pool[], weigh: (game: Pool) => number): Standing['trend'] {
  const span = Math.min(RECENT_GAMES, games.reduce((sum, game) => sum + weigh(game), 0) / 2);
  if (span < GAMES_FOR_STANDING) return null;
  const middle = startOfNewest(games, span, weigh);
  const earlier = games.slice(0, middle);
  const [before, now] = [earlier.slice(startOfNewest(earlier, span, weigh)), games.slice(middle)].map(
    lapseRate,
  );
  const gain = before!.rate - now!.rate;
  return Math.abs(gain) > Z * Math.sqrt(before!.variance + now!.variance)
    ? gain > 0
      ? 'rising'
      : 'falling'
    : 'steady';
}

/** The level that the player last chose. A daily deal's level is not their choice. */
function levelOf(games: readonly PooledGame[]): Level {
  const graded = games.filter(({ level }) => level);
  return (graded.findLast(({ isDaily }) => !isDaily) ?? graded.at(-1))?.level ?? LEVELS[0];
}

function standingAt(level: Level, winRate: number, trend: Standing['trend']): Standing {
  const winsInTen = Math.round(10 * winRate);
  const nextLevel = winsInTen >= READY_WINS ? LEVELS[LEVELS.indexOf(level) + 1] : undefined;
  return { level, winsInTen, trend, nextLevel: nextLevel ?? null };
}

export interface Recent {
  /** The games that the standing rests on, or will. */
  games: readonly PooledGame[];
  standing: Standing | null;
  gamesToGo: number;
}

/** Accuracy is the same at every level, so games of all levels foretell the wins at one. */
export function recentWithLuck(all: readonly PooledGame[]): Recent {
  const weigh = ({ stake }: Pool): number => stake / FULL_GAME_STAKE;
  const pooled = all.filter(({ stake }) => stake > 0);
  const games = pooled.slice(startOfNewest(pooled, RECENT_GAMES, weigh));
  const pool = sumPools(games);
  const gamesToGo = Math.max(0, Math.ceil(GAMES_FOR_STANDING - weigh(pool)));
  if (gamesToGo > 0) return { games, gamesToGo, standing: null };
  const level = levelOf(all);
  return {
    games,
    gamesToGo,
    standing: standingAt(level, predictedWins(accuracyOf(pool)!, level), directionOf(pooled, weigh)),
  };
}

/** With every card in view there is no luck to allow for: a game is won unless a trap is fallen into. */
export function recentInTheOpen(all: readonly PooledGame[]): Recent {
  const level = levelOf(all);
  const decided = all.filter((game) => game.level === level && (game.wonUnhelped || game.lapses > 0));
  const games = decided.slice(-RECENT_GAMES);
  const gamesToGo = Math.max(0, GAMES_FOR_STANDING - games.length);
  if (gamesToGo > 0) return { games, gamesToGo, standing: null };
  const winRate = games.filter(({ lapses }) => lapses === 0).length / games.length;
  const trend = directionOf(decided, () => 1);
  return { games, gamesToGo, standing: standingAt(level, winRate, trend) };
}
