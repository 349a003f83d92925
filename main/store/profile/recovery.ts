// Mending a ruined profile, from what can be read of it and from its newest good backup.
import fs from 'node:fs';
import Sqlite from 'better-sqlite3';
import { InputError } from '../../../shared/errors.ts';
import type { Message } from '../../../shared/messages/index.ts';
import { rebuildCache } from '../attempts/cache.ts';
import { fromRow, insertRow, OWN, rowsOf, toRow } from '../attempts/copies.ts';
import { countAttempts } from '../attempts/rows.ts';
import { backupPath, listBackups, setAside, writeWhole } from './backup-files.ts';
import { openProfileFile } from './backups.ts';
import { databasePath, migrate, tableNames, using, type Database } from './database.ts';
import { salvage, type Salvage } from './salvage.ts';
import type { Ruin } from './state.ts';

/** Tables whose rows are copied as they are. The rest belong to the attempts. */
const PLAIN_TABLES = ['settings', 'saved_games', 'stars', 'practice_tries', 'help_shown', 'endings'];

function newestGoodBackup(folder: string): { db: Database; takenAt: number } | undefined {
  for (const { name, takenAt } of listBackups(folder)) {
    try {
      return { db: openProfileFile(backupPath(folder, name)), takenAt };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return undefined;
}

/** Adds only what `fresh` lacks, and no attempt that is known to have been deleted since. */
function fillFrom(backup: Database, fresh: Database, attemptIds: Salvage['attemptIds']): void {
  for (const table of tableNames(fresh).filter((name) => PLAIN_TABLES.includes(name))) {
    for (const row of backup.prepare<[], unknown[]>(`SELECT * FROM ${table}`).raw().iterate()) {
      fresh.prepare(`INSERT OR IGNORE INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row);
    }
  }
  for (const id of backup.prepare<[], string>('SELECT DISTINCT id FROM copies').pluck().all()) {
    const rows = rowsOf(backup, id);
    const wasDeleted = attemptIds && !attemptIds.has(id) && rows.some(({ status }) => status === 'ended');
    if (wasDeleted || rowsOf(fresh, id).length > 0) continue;
    for (const row of rows) insertRow(fresh, toRow(fromRow(row)), row.import === OWN ? OWN : -1);
  }
}

async function rebuild(folder: string, ruin: Ruin, fresh: Database): Promise<Message[]> {
  // Rows are taken as they come, even one whose attempt could not be read.
  fresh.pragma('foreign_keys = OFF');
  const path = databasePath(folder);
  const saved = ruin === 'damaged' && fs.existsSync(path) ? salvage(path, fresh) : undefined;
  const count = countAttempts(migrate(fresh));
  if (saved?.whole) return [{ id: 'store.salvagedAll', values: { count } }];

  const backup = newestGoodBackup(folder);
  if (backup) await using(backup.db, (db) => fresh.transaction(fillFrom)(db, fresh, saved?.attemptIds));
  fresh.transaction(rebuildCache)(fresh);
  if (!saved) {
    return [
      backup ? { id: 'store.restored', values: { takenAt: backup.takenAt } } : { id: 'store.startedAfresh' },
    ];
  }
  const total = countAttempts(fresh);
  const story: Message[] = [{ id: 'store.salvaged', values: { count } }];
  if (backup) story.push({ id: 'store.filledIn', values: { count: total - count, takenAt: backup.takenAt } });
  const lost = saved.attemptIds && Math.max(0, saved.attemptIds.size - total);
  return [
    ...story,
    lost === undefined ? { id: 'store.lostUnknown' } : { id: 'store.lost', values: { count: lost } },
  ];
}

/** Keeps the ruined file aside, puts the best that can be had in its place, and says so. Close it first. */
export function recover(folder: string, ruin: Ruin): Promise<Message[]> {
  fs.mkdirSync(folder, { recursive: true });
  return writeWhole(databasePath(folder), async (partial) => {
    const story = await using(new Sqlite(partial), (fresh) => rebuild(folder, ruin, fresh));
    const kept = await setAside(folder, 'damaged');
    return [{ id: `store.${ruin}`, values: { kept } }, ...story];
  });
}
