// Every figure is recounted from the stored attempts, in one pass in the order of play.
import type { Day } from '../../../shared/dates.ts';
import { DEAL_CHOICES, perGame, type GameId, type Level } from '../../../shared/games.ts';
import type * as stats from '../../../shared/statistics.ts';
import type { Database } from '../profile/database.ts';
import { LEFT_UNFINISHED } from './daily.ts';
import { whereClause } from './filter.ts';
import { movingMean } from './series.ts';
import { TotalsCounter } from './totals.ts';

type TotalsRow = [
  game: GameId,
  result: stats.Result,
  level: Level | null,
  daily: Day | null,
  activeMs: number | null,
  moveCount: number,
  flags: number,
];

const [WINNABLE, HELPED, CLEAN_TRY, FIRST_TRY] = [1, 2, 4, 8];
/** Fetching a column from SQLite costs more than counting it, so the flags are packed into one. */
const COLUMNS = `game, result, level, daily, activeMs, moveCount,
  ${WINNABLE} * (winnable IS 1) + ${HELPED} * (help > 0) + ${CLEAN_TRY} * cleanTry + ${FIRST_TRY} * firstTry`;

const LEAST_WINDOW = 20;

export function statistics(db: Database, filter: stats.Filter, today: Day): stats.Statistics {
  const all = new TotalsCounter();
  const games = perGame(() => new TotalsCounter());
  const levels = perGame(() =>
    Object.fromEntries(DEAL_CHOICES.map((level) => [level, { played: 0, won: 0 }])),
  ) as stats.Statistics['levels'];
  const wins = perGame((): number[] => []);

  const rows = db
    .prepare<[object], TotalsRow>(
      `SELECT ${COLUMNS} FROM attempts ${whereClause(filter)} ORDER BY placedAt, id`,
    )
    .raw()
    .all({ ...filter });
  for (const [game, result, level, daily, activeMs, moveCount, flags] of rows) {
    const attempt = {
      result,
      daily,
      activeMs,
      moveCount,
      winnable: (flags & WINNABLE) > 0,
      helped: (flags & HELPED) > 0,
      firstTry: (flags & FIRST_TRY) > 0,
      cleanTry: (flags & CLEAN_TRY) > 0,
    };
    all.count(attempt);
    games[game].count(attempt);
    const won = Number(result === 'won');
    wins[game].push(won);
    const tally = levels[game][level ?? 'any'];
    tally.played++;
    tally.won += won;
  }

  const unfinished = db.prepare<[object], { game: GameId; daily: Day }>(
    `SELECT game, daily FROM (SELECT * FROM copies WHERE ${LEFT_UNFINISHED}) AS attempts ${whereClause(filter)}`,
  );
  for (const { game, daily } of unfinished.all({ ...filter, today }))
    for (const counter of [all, games[game]]) counter.countUnfinishedDaily(daily);

  return {
    totals: all.totals(),
    games: perGame((game) => games[game].totals()),
    levels,
    trends: perGame((game) => movingMean(wins[game], LEAST_WINDOW)),
  };
}
