import type { PersonalBest } from '../../../shared/statistics.ts';
import { Streak } from '../attempts/conclusions.ts';
import { findAttempt } from '../attempts/rows.ts';
import { sql, type Database } from '../profile/database.ts';

type Row = [won: number, help: number, firstTry: number, activeMs: number | null, moveCount: number];

/** The records that a win set in its game. Only a first try without help sets one, or stands in the way of one. */
export function personalBests(db: Database, id: string): PersonalBest[] {
  const win = findAttempt(db, id);
  if (win?.result !== 'won' || win.help > 0) return [];
  const earlier = sql<Row>(
    db,
    `SELECT result = 'won', help, firstTry AND result = 'won', activeMs, moveCount FROM attempts
     WHERE +game = ? AND (placedAt, id) <= (?, ?) ORDER BY placedAt, id`,
  )
    .raw()
    .all(win.game, win.placedAt, id);
  const [, , isFirstTry] = earlier.pop()!;
  if (!earlier.some(([won, help]) => won && !help))
    return [earlier.some(([won]) => won) ? 'firstUnhelped' : 'first'];
  const rivals = earlier.filter(([, help, firstTry]) => firstTry && !help);
  if (!isFirstTry || rivals.length === 0) return [];

  const streak = new Streak();
  for (const [won, help, firstTry] of earlier)
    streak.countForRecord({ won: won === 1, helped: help > 0, firstTry: firstTry === 1 });
  const beaten = {
    time: rivals.every(([, , , activeMs]) => (win.activeMs ?? Infinity) < (activeMs ?? Infinity)),
    moves: rivals.every(([, , , , moveCount]) => win.moveCount < moveCount),
    streak: streak.current === streak.best,
  };
  return (['time', 'moves', 'streak'] as const).filter((best) => beaten[best]);
}
