// Everything that reads or writes a whole history. Each task has its own connection.
import { workerData } from 'node:worker_threads';
import type { Day } from '../../../shared/dates.ts';
import type { GameId } from '../../../shared/games.ts';
import type { BackupKind, DealListQuery, Filter, HistoryQuery } from '../../../shared/statistics.ts';
import { EVALUATION_VERSION } from '../../solver/analysis/version.ts';
import { exportFile, type ExportFormat } from '../../store/attempts/export.ts';
import { importFile } from '../../store/attempts/import.ts';
import { resetStatistics } from '../../store/attempts/reset.ts';
import { countAttempts } from '../../store/attempts/rows.ts';
import * as backups from '../../store/profile/backups.ts';
import { using, type Database } from '../../store/profile/database.ts';
import { openForReading } from '../../store/profile/open.ts';
import { recover } from '../../store/profile/recovery.ts';
import type { Ruin } from '../../store/profile/state.ts';
import { dailyRecord } from '../../store/statistics/daily.ts';
import { dealList } from '../../store/statistics/deal-lists.ts';
import { historyKeys } from '../../store/statistics/history.ts';
import { personalBests } from '../../store/statistics/personal-bests.ts';
import { skill } from '../../store/statistics/skill.ts';
import { statistics } from '../../store/statistics/statistics.ts';
import { reportProgress, serve } from './serve.ts';

const folder: string = workerData;
const read = <Value>(query: (db: Database) => Value): Promise<Value> => using(openForReading(folder), query);

const tasks = {
  statistics: (filter: Filter, today: Day) => read((db) => statistics(db, filter, today)),
  skill: (filter: Filter) => read((db) => skill(db, filter, EVALUATION_VERSION)),
  dealList: (query: DealListQuery) => read((db) => dealList(db, query)),
  historyKeys: (query: HistoryQuery) => read((db) => historyKeys(db, query)),
  personalBests: (id: string) => read((db) => personalBests(db, id)),
  dailyRecord: (game: GameId, today: Day) => read((db) => dailyRecord(db, game, today)),
  exportFile: (format: ExportFormat, path: string) => exportFile(folder, format, path),
  importFile: (path: string) => importFile(folder, path, reportProgress),
  takeBackup: (kind: BackupKind) => backups.takeBackup(folder, kind),
  saveProfile: (path: string) => backups.saveProfile(folder, path),
  restoreProfile: (path: string) => backups.restoreProfile(folder, path),
  backups: () => backups.summariseBackups(folder),
  countGamesIn: backups.countGamesIn,
  /** Fails for nothing, since damage to another player's profile would be taken for damage to this one. */
  async countGamesOf(playersFolder: string): Promise<number> {
    try {
      return await using(openForReading(playersFolder), countAttempts);
    } catch {
      return 0;
    }
  },
  recover: (ruin: Ruin) => recover(folder, ruin),
  resetStatistics: () => resetStatistics(folder),
};

export type DataTasks = typeof tasks;
serve(tasks);
