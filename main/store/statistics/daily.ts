import type { DailyRecord, DailyWin, FullMonth } from '../../../shared/daily.ts';
import { addDays, daysOfMonth, firstOfMonth, type Day } from '../../../shared/dates.ts';
import type { GameId } from '../../../shared/games.ts';
import { Streak } from '../attempts/conclusions.ts';
import { sql, type Database } from '../profile/database.ts';

const SITTING_MS = 3 * 3_600_000;

/**
 * A game that runs over midnight in one sitting is on its date, and so is one finished further west, where that
 * date has not begun.
 */
const ON_TIME = `(day <= daily OR (startDay <= daily AND endedAt - startedAt <= ${SITTING_MS}))`;

/** SQL over `copies`: a daily deal whose date has passed counts as played and not won, until it is caught up. */
export const LEFT_UNFINISHED = "(status = 'open' AND daily < @today)";

type DailyRow = Omit<DailyWin, 'clean' | 'onTime'> & {
  daily: Day;
  won: number;
  clean: number;
  onTime: number;
};

function streaksOf(wins: DailyRecord['wins'], today: Day): Pick<DailyRecord, 'streak' | 'bestStreak'> {
  const days = Object.keys(wins).filter((day) => wins[day]!.onTime);
  const [yesterday, tomorrow] = [addDays(today, -1), addDays(today, 1)];
  const run = new Streak();
  let streak = 0;
  for (const day of days) {
    if (!wins[addDays(day, -1)]?.onTime) run.count(false);
    run.count(true);
    if (day >= yesterday && day <= tomorrow) streak = run.current;
  }
  return { streak, bestStreak: run.best };
}

function fullMonthsOf(wins: DailyRecord['wins']): FullMonth[] {
  return [...new Set(Object.keys(wins).map(firstOfMonth))]
    .filter((month) => daysOfMonth(month).every((day) => wins[day]))
    .map((month) => ({ month, onTime: daysOfMonth(month).every((day) => wins[day]!.onTime) }));
}

export function dailyRecord(db: Database, game: GameId, today: Day): DailyRecord {
  const rows = sql<DailyRow>(
    db,
    `SELECT daily, id, activeMs, moveCount, undos, help, accuracy, result IS 'won' AS won, cleanTry AS clean,
       ${ON_TIME} AS onTime
     FROM copies WHERE game = @game AND daily IS NOT NULL AND (status = 'ended' OR ${LEFT_UNFINISHED})
     ORDER BY daily, won DESC, onTime DESC, placedAt`,
  ).all({ game, today });
  const wins: DailyRecord['wins'] = {};
  const tried = new Set<Day>();
  for (const { daily, won, clean, onTime, ...win } of rows) {
    if (won) wins[daily] ??= { ...win, clean: clean === 1, onTime: onTime === 1 };
    else if (!wins[daily]) tried.add(daily);
  }
  let nextToWin = today;
  while (wins[nextToWin]) nextToWin = addDays(nextToWin, -1);
  return {
    today,
    wins,
    tried: [...tried],
    ...streaksOf(wins, today),
    fullMonths: fullMonthsOf(wins),
    nextToWin,
  };
}
