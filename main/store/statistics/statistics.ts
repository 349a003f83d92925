// Every figure is recounted from the stored attempts, in one pass in the order that they ended.
import { DECK } from '../../../shared/cards.ts';
import type { Day } from '../../../shared/dates.ts';
import { DEAL_CHOICES, perGame, type GameId, type Level } from '../../../shared/games.ts';
import type * as stats from '../../../shared/statistics.ts';
import type { Database } from '../profile/database.ts';
import { LEFT_UNFINISHED } from './daily.ts';
import { whereClause } from './filter.ts';
import { trendOf, winningTimesOf } from './series.ts';
import { TotalsCounter } from './totals.ts';

type TotalsRow = [
  game: GameId,
  result: stats.Result,
  level: Level | null,
  day: Day,
  daily: Day | null,
  activeMs: number | null,
  movesOrCardsHome: number,
  flags: number,
];

const [WINNABLE, HELPED, CLEAN_TRY, FIRST_TRY] = [1, 2, 4, 8];
/** Reading a column costs more than all that is done with it, so some share one. */
const COLUMNS = `game, result, level, day, daily, activeMs, iif(result = 'won', moveCount, cardsHome),
  ${WINNABLE} * (winnable IS 1) + ${HELPED} * (help > 0) + ${CLEAN_TRY} * cleanTry + ${FIRST_TRY} * firstTry`;

const LEAST_WINDOW = 20;

export function statistics(db: Database, filter: stats.Filter, today: Day): stats.Statistics {
  const all = new TotalsCounter();
  const games = perGame(() => new TotalsCounter());
  const levels = Object.fromEntries(
    DEAL_CHOICES.map((level) => [level, { played: 0, won: 0 }]),
  ) as stats.Statistics['levels'];
  const days = new Map<Day, stats.Tally>();
  const reached = DECK.map(() => 0);
  const wins: number[] = [];

  const rows = db
    .prepare<[object], TotalsRow>(
      `SELECT ${COLUMNS} FROM attempts ${whereClause(filter)} ORDER BY placedAt, id`,
    )
    .raw()
    .all({ ...filter });
  for (const [game, result, level, day, daily, activeMs, movesOrCardsHome, flags] of rows) {
    const attempt = {
      result,
      daily,
      activeMs,
      moveCount: movesOrCardsHome,
      winnable: (flags & WINNABLE) > 0,
      helped: (flags & HELPED) > 0,
      firstTry: (flags & FIRST_TRY) > 0,
      cleanTry: (flags & CLEAN_TRY) > 0,
    };
    all.count(attempt);
    games[game].count(attempt);
    const won = Number(result === 'won');
    wins.push(won);
    if (!won) reached[movesOrCardsHome]!++;

    if (!days.has(day)) days.set(day, { played: 0, won: 0 });
    for (const tally of [days.get(day)!, levels[level ?? 'any']]) {
      tally.played++;
      tally.won += won;
    }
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
    days: [...days.keys()].sort().map((day) => ({ day, ...days.get(day)! })),
    trend: trendOf(wins, LEAST_WINDOW),
    winningTimes: winningTimesOf(all.sortedTimes()),
    reached,
  };
}
