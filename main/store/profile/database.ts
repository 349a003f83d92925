// The one SQLite file of a profile: where it lies, its version, and its statements.
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS, type Migration } from './migrations.ts';

export type Database = Sqlite.Database;

/** "Eidr": tells our files from any other SQLite database. */
export const APPLICATION_ID = 0x45696472;

/** SQLite's log and its index, which lie beside the database and belong to it alone. */
export const SIDE_FILES = ['-wal', '-shm'];

export function databasePath(folder: string): string {
  return join(folder, 'eider.db');
}

const statements = new WeakMap<Database, Map<string, Sqlite.Statement>>();

/** A prepared statement, compiled once for each connection. */
export function sql<Row = unknown>(db: Database, source: string): Sqlite.Statement<unknown[], Row> {
  const prepared = statements.get(db) ?? new Map<string, Sqlite.Statement>();
  statements.set(db, prepared);
  if (!prepared.has(source)) prepared.set(source, db.prepare(source));
  return prepared.get(source) as Sqlite.Statement<unknown[], Row>;
}

export function syncEachCommit(db: Database): void {
  // With WAL, only FULL makes a commit survive power loss; macOS also needs fullfsync for that.
  db.pragma('synchronous = FULL');
  db.pragma('fullfsync = ON');
}

export function schemaVersion(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

export function tableNames(db: Database): string[] {
  return db.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
}

export function migrate(db: Database, migrations: readonly Migration[] = MIGRATIONS): Database {
  const applyNext = db.transaction(() => {
    // Read under the lock, since the command line may be migrating too.
    const version = schemaVersion(db);
    if (version >= migrations.length) return;
    for (const step of [migrations[version]!].flat()) {
      if (typeof step === 'string') db.exec(step);
      else step(db);
    }
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${version + 1}`);
  });
  while (schemaVersion(db) < migrations.length) applyNext.immediate();
  return db;
}

export function emptyDatabase(): Database {
  return migrate(new Sqlite(':memory:'));
}

/** Runs `use`, and closes the connection whatever happens. */
export async function using<Value>(
  db: Database,
  use: (db: Database) => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await use(db);
  } finally {
    db.close();
  }
}
