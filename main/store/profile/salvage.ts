// Reading all that a damaged database will still give.
import Sqlite from 'better-sqlite3';
import { errorCode } from '../../../shared/errors.ts';
import { APPLICATION_ID, migrate, schemaVersion, tableNames, type Database } from './database.ts';
import { MIGRATIONS } from './migrations.ts';
import { ruinBehind } from './state.ts';

type Row = Record<string, unknown>;

/** No profile has had this many rows, so a search for readable ones can stop there. */
const LAST_ROW = 2 ** 32;

export interface Salvage {
  /** Whether every row of every table could be read. */
  whole: boolean;
  /** The id of every finished attempt that the file held, if it can still tell. */
  attemptIds: Set<string> | undefined;
}

/** Whether `read` got to its end. A table that is gone counts as damage. */
function survives(read: () => unknown): boolean {
  try {
    read();
    return true;
  } catch (error) {
    if (!ruinBehind(error) && errorCode(error) !== 'SQLITE_ERROR') throw error;
    return false;
  }
}

/** A scan stops at a bad page. So look further and further past it, and read back to it from there. */
function readAround(db: Database, table: string, take: (row: Row) => void): void {
  const scan = (range: string, ...bounds: number[]): { last?: number; ended: boolean } => {
    let last: number | undefined;
    const ended = survives(() => {
      const query = db.prepare<number[], Row>(`SELECT rowid AS _row, * FROM ${table} WHERE ${range}`);
      for (const { _row, ...row } of query.iterate(...bounds)) {
        last = _row as number;
        take(row);
      }
    });
    return { last, ended };
  };
  for (let [read, gap] = [0, 0]; read + gap < LAST_ROW; gap += 1 + Math.floor(gap / 16)) {
    const { last, ended } = scan('rowid > ? ORDER BY rowid', read + gap);
    if (last === undefined && !ended) continue;
    scan('rowid > ? AND rowid <= ? ORDER BY rowid DESC', read, read + gap);
    if (ended) return;
    [read, gap] = [last!, 0];
  }
}

function copyTable(from: Database, to: Database, table: string): boolean {
  const columns = to
    .prepare(`SELECT * FROM ${table}`)
    .columns()
    .map(({ name }) => name);
  const insert = to.prepare(`INSERT OR IGNORE INTO ${table} VALUES (@${columns.join(',@')})`);
  let whole = true;
  const take = (row: Row): void => {
    try {
      insert.run(row);
    } catch (error) {
      // A garbled row does not fit its table.
      if (!errorCode(error).startsWith('SQLITE_CONSTRAINT')) throw error;
      whole = false;
    }
  };
  const scanned = survives(() => {
    for (const row of from.prepare<[], Row>(`SELECT * FROM ${table} NOT INDEXED`).iterate()) take(row);
  });
  if (!scanned) readAround(from, table, take);
  return scanned && whole;
}

/** Each ORDER BY makes SQLite read another index, so the ids can be had even if the table and one index are ruined. */
function attemptIds(db: Database): Set<string> | undefined {
  let ids: string[] | undefined;
  ['endedAt', 'deal, game'].some((order) =>
    survives(() => (ids = db.prepare<[], string>(`SELECT id FROM attempts ORDER BY ${order}`).pluck().all())),
  );
  return ids && new Set(ids);
}

/** Fills the empty `fresh` from the file at `path`. Undefined if not even its list of tables can be read. */
export function salvage(path: string, fresh: Database): Salvage | undefined {
  const damaged = new Sqlite(path, { readonly: true }).unsafeMode();
  try {
    let version = 0;
    const readable = survives(() => {
      // Otherwise SQLite refuses a file that is shorter than its header says.
      damaged.pragma('writable_schema = ON');
      tableNames(damaged);
      if (damaged.pragma('application_id', { simple: true }) === APPLICATION_ID)
        version = schemaVersion(damaged);
    });
    if (!readable || version < 1 || version > MIGRATIONS.length) return undefined;

    migrate(fresh, MIGRATIONS.slice(0, version));
    const copies = fresh.transaction(() =>
      tableNames(fresh).map((table) => {
        // A row that a migration put there stays only if the file has none in its place.
        const hasRow = (): unknown => damaged.prepare(`SELECT * FROM ${table}`).get();
        if (survives(hasRow) && hasRow()) fresh.exec(`DELETE FROM ${table}`);
        return copyTable(damaged, fresh, table);
      }),
    )();
    migrate(fresh);
    return { whole: copies.every(Boolean), attemptIds: attemptIds(damaged) };
  } finally {
    damaged.close();
  }
}
