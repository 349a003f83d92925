// The nearest thing for a player to reach in one game.
import type { DailyRecord } from '../../shared/daily.ts';
import { daysOfMonth, firstOfMonth, type Day } from '../../shared/dates.ts';
import { LEVELS, type GameId, type Level } from '../../shared/games.ts';
import type { Standing, Statistics } from '../../shared/statistics.ts';

/** With no more days than these to win, a medal is nearer than a level that the player is ready for. */
const FEW_DAYS = 7;

export type NextGoal = { month: Day; won: number; days: number } | { level: Level; isReady: boolean };

/** Undefined for a player who has won both the month's medal and a deal of the highest level. */
export function nextGoal(
  { today, wins }: Pick<DailyRecord, 'today' | 'wins'>,
  levels: Statistics['levels'][GameId],
  standing: Standing | null | undefined,
): NextGoal | undefined {
  const month = firstOfMonth(today);
  const days = daysOfMonth(month);
  const won = days.filter((day) => wins[day]).length;
  const medal = won < days.length ? { month, won, days: days.length } : undefined;
  if (medal && days.length - won <= FEW_DAYS) return medal;
  if (standing?.nextLevel) return { level: standing.nextLevel, isReady: true };
  if (medal && won > 0) return medal;
  const level = LEVELS[LEVELS.findLastIndex((each) => levels[each].won > 0) + 1];
  return level ? { level, isReady: false } : medal;
}
