// An import adds its copies as hidden rows, a few at a time, and then lands whole.
import { setTimeout as pause } from 'node:timers/promises';
import type { ImportCounts, NamedDeal } from '../../../shared/statistics.ts';
import { takeBackup } from '../profile/backups.ts';
import { sql, using, type Database } from '../profile/database.ts';
import { withImportLock } from '../profile/import-lock.ts';
import { openForWriting } from '../profile/open.ts';
import { dealsWhere, findingsOf, reorder, settle } from './cache.ts';
import { standingCopy } from './conclusions.ts';
import { fromRow, importsLanded, insertRow, toRow, type CopyRow } from './copies.ts';
import { IN_SLOT } from './recording.ts';
import { withSource, type Source } from './sources.ts';

/** Few enough that the write lock is held for a few milliseconds, so that no move waits for it. */
const BATCH_ROWS = 250;

type ReportProgress = (fraction: number) => void;

function standingRow(rows: readonly CopyRow[]): CopyRow {
  return standingCopy(rows.map((row) => ({ ...fromRow(row), row }))).row;
}

/** What History shows of an attempt with these copies, or null while it is unfinished. */
function resultOf(rows: readonly CopyRow[]): string | null {
  const row = rows.length > 0 ? standingRow(rows) : undefined;
  return row?.ending ? JSON.stringify([row.ending, row.final, findingsOf(row, rows)]) : null;
}

/** Whether `held` is the same copy, and has all that `row` could tell. */
function covers(held: CopyRow, row: CopyRow): boolean {
  if (held.ending !== row.ending || (!row.ending && (held.log !== row.log || held.moves !== row.moves)))
    return false;
  const isLearnt = (name: 'level' | 'winnable' | 'fair'): boolean =>
    held[name] !== null || row[name] === null;
  const findings = ['level', 'winnable', 'fair'] as const;
  return findings.every(isLearnt) && held.help >= row.help && standingRow([held, row]) === held;
}

/** Clears away the hidden rows of an import that was refused or killed. */
async function sweep(db: Database): Promise<void> {
  const keys = sql<number>(db, 'SELECT key FROM attempt_copies WHERE import > ?')
    .pluck()
    .all(importsLanded(db));
  const remove = sql(db, 'DELETE FROM attempt_copies WHERE key IN (SELECT value FROM json_each(?))');
  while (keys.length > 0) {
    remove.run(JSON.stringify(keys.splice(0, BATCH_ROWS)));
    await pause(1);
  }
}

async function addHidden(
  db: Database,
  source: Source,
  number: number,
  progress: ReportProgress,
): Promise<ImportCounts> {
  const counts: ImportCounts = { added: 0, updated: 0, known: 0 };
  const isStored = sql(db, 'SELECT 1 FROM attempt_copies WHERE id = ?').pluck();
  const stored = sql<CopyRow>(db, 'SELECT * FROM attempt_copies WHERE id = ?');
  const batch = new Map<string, CopyRow[]>();
  const addBatch = db.transaction(() => {
    for (const rows of batch.values()) for (const row of rows) insertRow(db, row, number);
    batch.clear();
  }).immediate;
  await source.eachCopy((copy, isResult, fraction) => {
    const [row, waiting] = [toRow(copy), batch.get(copy.id) ?? []];
    // Most are new, and asking that alone is several times quicker.
    const held = isStored.get(copy.id) ? [...stored.all(copy.id), ...waiting] : waiting;
    if (isResult) {
      const [before, after] =
        held.length > 0 ? [resultOf(held), resultOf([...held, row])] : [null, row.ending];
      counts[after === before ? 'known' : before === null ? 'added' : 'updated']++;
    }
    if (!held.some((each) => covers(each, row))) batch.set(copy.id, [...waiting, row]);
    if (batch.size === BATCH_ROWS) addBatch();
    progress(fraction);
  });
  addBatch();
  return counts;
}

/** This record's games in progress that no copy has ended for good. */
function gamesInProgress(db: Database): (NamedDeal & { id: string })[] {
  return sql<NamedDeal & { id: string }>(
    db,
    `SELECT id, game, deal FROM copies AS own
     WHERE ${IN_SLOT} AND NOT EXISTS (SELECT 1 FROM attempts WHERE attempts.id = own.id AND final)`,
  ).all();
}

/** One transaction shows the hidden rows, adds the source's other facts, and draws the conclusions again. */
function land(db: Database, number: number, source: Source): Partial<ImportCounts> {
  const newest = (table: string): number =>
    sql<number>(db, `SELECT coalesce(max(rowid), 0) FROM ${table}`).pluck().get()!;
  // A copy that is alone on its deal is concluded already. The long search for the others is made before the lock
  // is taken, and under it only what was written since needs a look.
  const [lastCopy, lastHelp] = [newest('attempt_copies'), newest('help_shown')];
  const shared = dealsWhere(
    db,
    `import = ? AND (
       EXISTS (SELECT 1 FROM attempt_copies WHERE deal = copy.deal AND game = copy.game AND key <> copy.key)
       OR EXISTS (SELECT 1 FROM attempt_copies WHERE id = copy.id AND key <> copy.key)
       OR EXISTS (SELECT 1 FROM help_shown WHERE cards = copy.cards))`,
    number,
  );
  const addRest = source.readRest?.(db);
  db.pragma('synchronous = FULL');
  return db
    .transaction(() => {
      const playing = gamesInProgress(db);
      sql(db, 'UPDATE imports SET landed = ?').run(number);
      const counts = addRest?.();
      settle(db, shared);
      settle(db, dealsWhere(db, 'key > ?', lastCopy));
      settle(db, dealsWhere(db, 'cards IN (SELECT cards FROM help_shown WHERE rowid > ?)', lastHelp));
      reorder(db);
      const left = new Set(gamesInProgress(db).map(({ id }) => id));
      const ended = playing.filter(({ id }) => !left.has(id)).map(({ game, deal }) => ({ game, deal }));
      return { ...counts, ...(ended.length > 0 && { ended }) };
    })
    .immediate();
}

/** Merges an export, or a saved profile, into the profile in `folder`, after taking a backup of that. */
export function importFile(
  folder: string,
  path: string,
  onProgress: ReportProgress = () => {},
): Promise<ImportCounts> {
  return withSource(path, (source) => importFrom(folder, source, onProgress));
}

async function importFrom(folder: string, source: Source, onProgress: ReportProgress): Promise<ImportCounts> {
  let reported = 0;
  const progress: ReportProgress = (fraction) => {
    const percent = Math.min(100, Math.floor(100 * fraction));
    if (percent > reported) onProgress((reported = percent) / 100);
  };

  return using(await openForWriting(folder), (db) =>
    withImportLock(folder, async () => {
      // Hidden rows need not survive a power cut, so they are not synced while the lock is held.
      db.pragma('synchronous = NORMAL');
      // This connection checkpoints well before the app's would have to, in the middle of a move.
      db.pragma('wal_autocheckpoint = 500');
      // A few megabytes of pages, so that memory does not grow with the file.
      db.pragma('cache_size = -4000');
      await sweep(db);
      if (sql(db, 'SELECT 1 FROM copies').get()) await takeBackup(folder, 'merge');
      const number = importsLanded(db) + 1;
      try {
        return { ...(await addHidden(db, source, number, progress)), ...land(db, number, source) };
      } catch (error) {
        // If the disk is why, the next import sweeps them away.
        await sweep(db).catch(() => {});
        throw error;
      }
    }),
  );
}
