import { NO_FIGURES } from '../../../shared/statistics.ts';
import { storeAnalysis } from '../attempts/analyses.ts';
import { reorder, settle } from '../attempts/cache.ts';
import { insertRow, OWN, toRow } from '../attempts/copies.ts';
import { parseAttempt } from '../attempts/format.ts';
import { copyOf } from '../attempts/rows.ts';
import { emptyDatabase } from '../profile/database.ts';
import { record } from './profile.ts';

const template = parseAttempt(JSON.stringify(record()));
const REASONS = { won: 'won', lost: 'gave-up', abandoned: 'new-game' };

/** As an import would, but with whatever result and counts it names, which its moves need not bear out. */
export function addAttempt(db, attempt) {
  const { result, moveCount, cardsHome } = attempt;
  insertRow(db, { ...toRow(copyOf(attempt)), result, moveCount, cardsHome }, OWN);
  settle(db, [attempt]);
  reorder(db);
}

/** A database in memory. Each attempt is a win of Alaska but for the facts, figures and mistakes it names. */
export function databaseOf(attempts, stars: { game: string; deal: string }[] = []) {
  const db = emptyDatabase();
  const rows = attempts.map((attempt, index) => ({
    ...template,
    ...NO_FIGURES,
    id: `id-${index + 100}`,
    endedAt: index,
    placedAt: attempt.endedAt ?? index,
    reason: REASONS[attempt.result ?? 'won'],
    ...attempt,
  }));
  for (const row of rows) {
    addAttempt(db, row);
    storeAnalysis(db, { attempt: row, figures: row, mistakes: row.mistakes ?? [] });
  }
  for (const [index, { game, deal }] of stars.entries())
    db.prepare('INSERT INTO stars VALUES (?, ?, NULL, ?)').run(game, deal, index);
  return { db, rows };
}
