// What state a profile is in. The app, its workers and the command line all ask here.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { errorCode } from '../../../shared/errors.ts';
import { listBackups } from './backup-files.ts';
import { APPLICATION_ID, databasePath, schemaVersion, tableNames, type Database } from './database.ts';
import { MIGRATIONS, type Migration } from './migrations.ts';

/**
 * - `absent`: there is no such folder.
 * - `new`: a folder in which nothing has been saved yet.
 * - `ready`: our database, of this version or an older one.
 * - `newer`: our database, of a later version.
 * - `missing`: no database or an empty one, though backups show that there was one.
 * - `damaged`: it cannot be read, or lacks its tables.
 * - `foreign`: another program's database.
 */
export type ProfileState = 'absent' | 'new' | 'ready' | 'newer' | Ruin;

export const RUINS = ['missing', 'damaged', 'foreign'] as const;
/** The states that recovery mends. */
export type Ruin = (typeof RUINS)[number];

/** The ruin that an error reveals. Damage deep in the file shows only when a query meets it. */
export function ruinBehind(error: unknown): Ruin | undefined {
  const code = errorCode(error);
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return 'damaged';
  return RUINS.find((ruin) => code === `profile.${ruin}`);
}

/** Read off the migrations' text, which is far quicker at launch than running them. */
function tablesAfter(migrations: readonly Migration[]): Set<string> {
  const tables = new Set<string>();
  const statements = migrations.flat().filter((step) => typeof step === 'string');
  for (const [, verb, name] of statements.join().matchAll(/(CREATE|DROP) TABLE (\w+)/g)) {
    tables[verb === 'CREATE' ? 'add' : 'delete'](name!);
  }
  return tables;
}

export function stateOfDatabase(db: Database, migrations: readonly Migration[] = MIGRATIONS): ProfileState {
  const [version, tables] = [schemaVersion(db), tableNames(db)];
  if (version === 0 && tables.length === 0) return 'new';
  if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID) return 'foreign';
  if (version > migrations.length) return 'newer';
  const whole = [...tablesAfter(migrations.slice(0, version))].every((table) => tables.includes(table));
  return version > 0 && whole ? 'ready' : 'damaged';
}

/** Header bytes 18 and 19 say WAL, which neither a database in memory nor a file that stands alone can be. */
export function withoutLog(image: Buffer): Buffer {
  return image.fill(1, 18, 20);
}

export function inMemory(image: Buffer): Database {
  return new Sqlite(image.length >= 20 ? withoutLog(image) : ':memory:');
}

/** Writes nothing: even closing a writable connection can rewrite a newer or damaged file. */
export function openUntouched(path: string): Database {
  const db = new Sqlite(path, { readonly: true });
  try {
    schemaVersion(db);
    return db;
  } catch (error) {
    db.close();
    // Even a reader of a WAL database has to create two files beside it, which a full disk refuses.
    if (!/^SQLITE_(CANTOPEN|READONLY|IOERR|FULL)/.test(errorCode(error))) throw error;
    return inMemory(fs.readFileSync(path));
  }
}

function stateOfFile(path: string, migrations: readonly Migration[]): ProfileState {
  let db: Database | undefined;
  try {
    return stateOfDatabase((db = openUntouched(path)), migrations);
  } catch (error) {
    if (!ruinBehind(error)) throw error;
    return 'damaged';
  } finally {
    db?.close();
  }
}

/** Throws where the system will not let the file be read at all, which says nothing of its state. */
export function profileState(folder: string, migrations: readonly Migration[] = MIGRATIONS): ProfileState {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return 'absent';
  const path = databasePath(folder);
  const state = fs.existsSync(path) ? stateOfFile(path, migrations) : 'new';
  return state === 'new' && listBackups(folder).length > 0 ? 'missing' : state;
}
