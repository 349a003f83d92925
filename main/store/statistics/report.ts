// What the command line's `stats` prints. Released fields never change; see docs/cli.md.
import type { Day } from '../../../shared/dates.ts';
import { GAME_IDS } from '../../../shared/games.ts';
import type { Database } from '../profile/database.ts';
import { dailyRecord } from './daily.ts';
import { skill } from './skill.ts';
import { statistics } from './statistics.ts';

export function statsReport(db: Database, today: Day, evaluation: number): object[] {
  const [{ games }, skills] = db.transaction(
    () => [statistics(db, {}, today), skill(db, {}, evaluation)] as const,
  )();
  return GAME_IDS.map((game) => {
    const { analysed, waiting, unrecorded, accuracy, recent, standing, shuffles, mistakes } = skills[game];
    const { streak, bestStreak } = dailyRecord(db, game, today);
    return {
      game,
      ...games[game],
      daily: { ...games[game].daily, streak, bestStreak },
      analysis: { analysed, waiting, unrecorded },
      accuracy,
      par: shuffles.par,
      fairWinRate: shuffles.estimate && { ...shuffles.estimate, games: shuffles.games },
      mistakes,
      recent,
      standing,
    };
  });
}
