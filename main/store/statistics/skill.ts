// How well the games were played, from the figures that the analysis stored with each.
import { roundChance } from '../../../shared/analysis.ts';
import { perGame, type GameId, type Level } from '../../../shared/games.ts';
import { MISTAKE_KINDS } from '../../../shared/mistakes.ts';
import { accuracyOf, sumPools } from '../../../shared/skill.ts';
import {
  ENOUGH_GAMES,
  type Filter,
  type MistakeTally,
  type Skill,
  type Trend,
} from '../../../shared/statistics.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Database } from '../profile/database.ts';
import { whereClause } from './filter.ts';
import { meanOf, rateWithInterval } from './interval.ts';
import { movingMean } from './series.ts';
import { recentInTheOpen, recentWithLuck, type PooledGame } from './standing.ts';

type SkillRow = [
  game: GameId,
  outdated: number | null,
  isRecorded: number,
  isPooled: number,
  level: Level | null,
  isDaily: number,
  wonUnhelped: number,
  stake: number,
  lapses: number,
  par: number | null,
  resultLessLuck: number | null,
];

const LEAST_WINDOW = 20;
/** A wider interval than this says nothing. */
const WIDEST_INTERVAL = 0.4;

/** The costliest first. A kind that this version does not know counts as having no known reason. */
function mistakesByGame(db: Database, filter: Filter): (MistakeTally & { game: GameId })[] {
  const kind = `iif(kind IN (${MISTAKE_KINDS.map((name) => `'${name}'`).join()}), kind, NULL)`;
  return db
    .prepare<[object], MistakeTally & { game: GameId }>(
      `SELECT game, ${kind} AS kind, count(*) AS count, round(sum(cost), 4) AS cost
       FROM (SELECT key, game, hasFirstLine AND firstTry AS isPooled FROM attempts ${whereClause(filter)})
       CROSS JOIN mistakes ON attempt = key
       WHERE isPooled GROUP BY 1, 2 ORDER BY 4 DESC, 2`,
    )
    .all({ ...filter });
}

/** Each point is the accuracy of the games in its window taken together. */
function accuracyTrend(games: readonly PooledGame[]): Trend {
  const { window, points } = movingMean(
    games.map(({ stake }) => stake),
    LEAST_WINDOW,
  );
  const pooled = points.flatMap(({ game }) => {
    const mean = accuracyOf(sumPools(games.slice(Math.max(0, game - window), game)));
    return mean === null ? [] : [{ game, mean }];
  });
  return { window, points: pooled };
}

function recentSkillOf(
  game: GameId,
  all: readonly PooledGame[],
): Pick<Skill, 'accuracy' | 'trend' | 'recent' | 'standing' | 'gamesToGo'> {
  if (RULES[game].faceDownCount > 0) {
    const { games, ...standing } = recentWithLuck(all);
    return {
      accuracy: accuracyOf(sumPools(all)),
      trend: accuracyTrend(all.filter(({ stake }) => stake > 0)),
      recent: { games: games.length, accuracy: accuracyOf(sumPools(games)), traps: null },
      ...standing,
    };
  }
  const { games, ...standing } = recentInTheOpen(all);
  const { stake, lapses } = sumPools(games);
  return {
    accuracy: null,
    trend: accuracyTrend([]),
    recent: { games: games.length, accuracy: null, traps: { met: stake, avoided: stake - lapses } },
    ...standing,
  };
}

function shufflesOf(results: readonly number[], pars: readonly number[]): Skill['shuffles'] {
  const estimate = results.length < ENOUGH_GAMES ? null : rateWithInterval(results);
  const par = meanOf(pars);
  return {
    games: results.length,
    par: par && roundChance(par),
    estimate: estimate && estimate.high - estimate.low <= WIDEST_INTERVAL ? estimate : null,
  };
}

/**
 * Only first tries at a deal count, since a later one is played knowing its cards. Figures of an evaluation older than
 * `evaluation` stand until they are replaced, and count as waiting.
 */
export function skill(db: Database, filter: Filter, evaluation: number): Record<GameId, Skill> {
  const seen = perGame(() => ({
    counts: { played: 0, analysed: 0, waiting: 0, unrecorded: 0 },
    games: [] as PooledGame[],
    resultsLessLuck: [] as number[],
    pars: [] as number[],
  }));
  const rows = db
    .prepare<[object], SkillRow>(
      `SELECT game, +evaluation < @evaluation, hasFirstLine, iif(judged IS NULL, 0, firstTry), level,
         daily IS NOT NULL, result = 'won' AND help = 0, coalesce(trapsMet, stake, 0),
         coalesce(trapsMet - trapsAvoided, lapses, 0), par, iif(shuffled, resultLessLuck, NULL)
       FROM attempts ${whereClause(filter)} ORDER BY placedAt, id`,
    )
    .raw()
    .all({ ...filter, evaluation });
  for (const [
    game,
    outdated,
    isRecorded,
    isPooled,
    level,
    daily,
    won,
    stake,
    lapses,
    par,
    resultLessLuck,
  ] of rows) {
    const { counts, games, resultsLessLuck, pars } = seen[game];
    counts.played++;
    counts.unrecorded += Number(!isRecorded);
    if (!isRecorded) continue;
    counts.analysed += Number(outdated !== null);
    counts.waiting += outdated ?? 1;
    if (!isPooled) continue;
    games.push({ level, isDaily: daily === 1, wonUnhelped: won === 1, stake, lapses });
    if (resultLessLuck === null) continue;
    resultsLessLuck.push(resultLessLuck);
    if (par !== null) pars.push(par);
  }

  const mistakes = mistakesByGame(db, filter);
  return perGame((game) => {
    const { counts, games, resultsLessLuck, pars } = seen[game];
    return {
      ...counts,
      ...recentSkillOf(game, games),
      shuffles: shufflesOf(resultsLessLuck, pars),
      mistakes: mistakes.filter((tally) => tally.game === game).map(({ game, ...tally }) => tally),
    };
  });
}
