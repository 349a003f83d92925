// The two ways into a profile. Each refuses a state in which it would give a false answer or do harm.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InputError } from '../../../shared/errors.ts';
import { backUpBeforeMigrating } from './backup-files.ts';
import {
  databasePath,
  emptyDatabase,
  migrate,
  schemaVersion,
  SIDE_FILES,
  syncEachCommit,
  type Database,
} from './database.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';
import { inMemory, openUntouched, profileState } from './state.ts';

/** Whether there is a database to open. */
function hasUsableData(folder: string, migrations: readonly Migration[]): boolean {
  const state = profileState(folder, migrations);
  if (state === 'absent' || state === 'new' || state === 'ready') return state === 'ready';
  throw new InputError(`profile.${state}`);
}

/** SQLite makes its side files with the database's mode, and leaves them so when that is put right. */
function shareMode(path: string): void {
  const { mode } = fs.statSync(path);
  for (const side of SIDE_FILES.map((suffix) => path + suffix)) {
    const file = fs.statSync(side, { throwIfNoEntry: false });
    if (file && mode & ~file.mode & fs.constants.S_IWUSR) fs.chmodSync(side, mode);
  }
}

/** Creates or migrates the database as needed. */
export async function openForWriting(
  folder: string,
  migrations: readonly Migration[] = MIGRATIONS,
): Promise<Database> {
  const path = databasePath(folder);
  if (hasUsableData(folder, migrations)) shareMode(path);
  else fs.mkdirSync(folder, { recursive: true });
  const db = new Sqlite(path);
  try {
    const version = schemaVersion(db);
    if (version > 0 && version < migrations.length) {
      // A trial write, so that a read-only file is refused here and not backed up again at every try.
      db.exec('BEGIN IMMEDIATE; PRAGMA application_id = 0; ROLLBACK');
      await backUpBeforeMigrating(db, folder);
    }
    db.pragma('journal_mode = WAL');
    syncEachCommit(db);
    return migrate(db, migrations);
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A database of this version, in memory if the file is of an older one. */
export function upToDate(db: Database): Database {
  if (schemaVersion(db) === MIGRATIONS.length) return db;
  try {
    return migrate(inMemory(db.serialize()));
  } finally {
    db.close();
  }
}

/** Writes nothing, and works on a full or read-only disk. A profile with nothing saved reads as empty. */
export function openForReading(folder: string): Database {
  return hasUsableData(folder, MIGRATIONS) ? upToDate(openUntouched(databasePath(folder))) : emptyDatabase();
}
