// What the analysis made of each attempt. It goes with the copy, and with the ending, that it was made of.
import type { SkillFigures } from '../../../shared/statistics.ts';
import { sql, type Database } from '../profile/database.ts';
import type { CopyRow } from './copies.ts';
import { attemptOf, FIGURE_FIELDS, type Attempt } from './rows.ts';

export interface Analysis {
  attempt: Pick<Attempt, 'id' | 'endedAt' | 'moveCount' | 'undos'>;
  figures: SkillFigures;
  mistakes: { step: number; kind: string | null; cost: number; betterSteps?: number | undefined }[];
}

export interface Backlog {
  /** Games with figures of an older evaluation are in it too. */
  evaluation: number;
  /** How many of the newest games it reaches back to. */
  newest: number;
  /** The ids of games to leave out. */
  except: readonly string[];
}

/** Those never analysed come first, and of each sort the newest. */
export function nextToAnalyse(
  db: Database,
  { evaluation, newest, except }: Backlog,
  count: number,
): Attempt[] {
  const since = Number.isFinite(newest)
    ? sql<number>(db, 'SELECT placedAt FROM attempts ORDER BY placedAt DESC LIMIT 1 OFFSET ?')
        .pluck()
        .get(newest - 1)
    : undefined;
  const conditions = [
    'evaluation IS NULL AND placedAt >= @since',
    'evaluation < @evaluation AND placedAt >= @since',
  ];
  for (const condition of conditions) {
    const found = sql<CopyRow>(
      db,
      `SELECT * FROM attempts WHERE ${condition} AND id NOT IN (SELECT value FROM json_each(@except))
       ORDER BY evaluation DESC, placedAt DESC LIMIT @count`,
    ).all({ evaluation, since: since ?? 0, except: JSON.stringify(except), count });
    if (found.length > 0) return found.map(attemptOf);
  }
  return [];
}

/** Does nothing if the attempt has been deleted or played on since. */
export function storeAnalysis(db: Database, { attempt, figures, mistakes }: Analysis): void {
  const key = sql<number>(
    db,
    `UPDATE attempt_copies SET ${FIGURE_FIELDS.map((field) => `${field} = @${field}`).join()}
     WHERE key = (
       SELECT key FROM attempts WHERE id = @id AND endedAt = @endedAt AND moveCount = @moveCount AND undos = @undos
     ) RETURNING key`,
  )
    .pluck()
    .get({ ...attempt, ...figures });
  if (key === undefined) return;
  sql(db, 'DELETE FROM mistakes WHERE attempt = ?').run(key);
  const insert = sql(db, 'INSERT INTO mistakes VALUES (@key, @step, @kind, @cost, @betterSteps)');
  for (const mistake of mistakes) insert.run({ key, ...mistake, betterSteps: mistake.betterSteps ?? null });
}

export function forgetAnalysis(db: Database, key: number): void {
  sql(
    db,
    `UPDATE attempt_copies SET ${FIGURE_FIELDS.map((field) => `${field} = NULL`).join()} WHERE key = ?`,
  ).run(key);
  sql(db, 'DELETE FROM mistakes WHERE attempt = ?').run(key);
}
