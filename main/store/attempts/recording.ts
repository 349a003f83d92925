// Writing down what happens on this record, each fact with what the record held at the time.
import { randomUUID } from 'node:crypto';
import type { DealFacts } from '../../../shared/statistics.ts';
import { sql, type Database } from '../profile/database.ts';
import { forgetAnalysis } from './analyses.ts';
import { dealsWhere, reorder, settle } from './cache.ts';
import { asNumber, insertRow, OWN, rowsOf, toRow, updateRow, type CopyRow } from './copies.ts';
import type { Copy, HelpShown } from './facts.ts';

export type NewHelp = Omit<HelpShown, 'id' | 'follows'>;

/** SQL over `attempt_copies`: a game of this record that is on the table, or can be put back on it. */
export const IN_SLOT = `(import = ${OWN} AND id IN (
  SELECT coalesce(state ->> '$.attempt', '') FROM saved_games WHERE json_valid(state)
))`;

/** The ids that a query finds, as the JSON in which they are stored. */
function queryIds(db: Database, query: string, values: object): string {
  return JSON.stringify(sql<string>(db, query).pluck().all(values));
}

function noteEnding(db: Database, { id: attempt, game, deal, cards, ending: id }: CopyRow, at: number): void {
  if (sql(db, 'SELECT 1 FROM endings WHERE id = ?').get(id)) return void reorder(db);
  const follows = queryIds(
    db,
    `SELECT id FROM help_shown WHERE cards = @cards AND coalesce(at >= @at, true)
     UNION SELECT ending FROM copies WHERE deal = @deal AND game = @game AND broughtHelp > 0 AND endedAt >= @at`,
    { game, deal, cards, at },
  );
  const last = sql<{ id: string; depth: number; place: number; holdsAll: number }>(
    db,
    'SELECT id, depth, place, holdsAll FROM endings ORDER BY depth DESC, id DESC',
  ).get();
  // Unless a merge or the clock has come between, an ending simply goes last.
  const isNext = last?.holdsAll === 1 && last.place < at;
  const previous = JSON.stringify(isNext ? [last.id] : reorder(db));
  sql(db, 'INSERT INTO endings VALUES (@id, @attempt, @at, @follows, @previous, @depth, @at, 1)').run({
    ...{ id, attempt, at, follows, previous },
    depth: (last?.depth ?? 0) + 1,
  });
  if (isNext)
    sql(db, `UPDATE attempt_copies SET placedAt = ? WHERE id = ? AND ending = ?`).run(at, attempt, id);
  else reorder(db);
}

/** A move in an attempt's only copy, with no ending and no first undo, changes no conclusion. False for all else. */
function saveMove(db: Database, row: CopyRow): boolean {
  const update = sql(
    db,
    `UPDATE attempt_copies
     SET log = @log, activeMs = @activeMs, undos = @undos, moveCount = @moveCount, cardsHome = @cardsHome
     WHERE id = @id AND import = ${OWN} AND coalesce(ending, @ending) IS NULL AND log IS NOT NULL
       AND (undos > 0) = (@undos > 0) AND (level, winnable, fair) IS (@level, @winnable, @fair)
       AND (SELECT count(*) FROM attempt_copies WHERE id = @id) = 1`,
  );
  return update.run(row).changes > 0;
}

/** Stores this record's own copy of an attempt. Returns whether that changed what History shows of it. */
export function saveCopy(db: Database, copy: Copy, now: number): boolean {
  const row = toRow(copy);
  if (saveMove(db, row)) return false;
  const rows = rowsOf(db, copy.id);
  const stored = rows.find((each) => each.import === OWN);
  const isNewEnding = row.ending !== (stored?.ending ?? null);
  if (stored) {
    const { follows, status, firstTry, help, cleanTry, placedAt, ...played } = row;
    updateRow(db, stored, isNewEnding ? { ...played, placedAt } : played);
    if (isNewEnding) forgetAnalysis(db, stored.key);
  } else {
    const follows = queryIds(
      db,
      `SELECT DISTINCT id FROM copies WHERE deal = @deal AND game = @game AND id <> @id
       AND max(startedAt, coalesce(broughtPlace, 0)) >= @startedAt`,
      row,
    );
    insertRow(db, { ...row, follows: row.follows ?? follows }, OWN);
  }
  // An ending is never dated before its start, but its moment keeps what the clock said.
  if (isNewEnding && copy.ending?.brought === null) noteEnding(db, row, Math.min(now, copy.ending.endedAt));
  settle(db, dealsWhere(db, 'id = ?', copy.id));

  const [was, is] = [rows, rowsOf(db, copy.id)].map((each) => each.find(({ status }) => status === 'ended'));
  const hasChanged = was?.key !== is?.key || was?.ending !== is?.ending;
  if (hasChanged && [was, is].some((each) => each && each.broughtPlace !== null)) reorder(db);
  return hasChanged;
}

/** For what is learnt of a deal once its attempt has ended, which must not bring a deleted attempt back. */
export function saveFindings(db: Database, id: string, { level, winnable, fair }: DealFacts): boolean {
  const findings = Object.entries({ level, winnable: asNumber(winnable), fair: asNumber(fair) });
  const learnt = Object.fromEntries(findings.filter(([, value]) => value !== null));
  const own = rowsOf(db, id).find((row) => row.import === OWN);
  if (!own || !updateRow(db, own, learnt)) return false;
  settle(db, dealsWhere(db, 'id = ?', id));
  return true;
}

/** It comes after every ending that the record holds, so it changes only the attempts that are still open. */
export function saveHelp(db: Database, help: NewHelp): void {
  const follows = queryIds(
    db,
    'SELECT DISTINCT ending FROM copies WHERE cards = @cards AND endedAt >= @at',
    help,
  );
  sql(db, 'INSERT INTO help_shown VALUES (@id, @cards, @attempt, @kind, @about, @at, @follows)').run({
    ...help,
    id: randomUUID(),
    follows,
  });
  settle(db, dealsWhere(db, 'cards = ? AND endedAt IS NULL', help.cards));
}

/** SQL over `attempt_copies`: all but a game that is still being played here, and the rows of a running import. */
const DELETABLE = `NOT (ending IS NULL AND ${IN_SLOT}) AND import <= (SELECT landed FROM imports)`;

export function deleteAttempt(db: Database, id: string): void {
  const rows = rowsOf(db, id);
  sql(db, `DELETE FROM attempt_copies WHERE id = ? AND ${DELETABLE}`).run(id);
  settle(db, rows);
  if (rows.some(({ broughtPlace }) => broughtPlace !== null)) reorder(db);
}

/** Help stays, since it belongs to the deal. */
export function deleteAllAttempts(db: Database): void {
  db.exec(`DELETE FROM endings; DELETE FROM attempt_copies WHERE ${DELETABLE}`);
  settle(db, dealsWhere(db, 'true'));
}
