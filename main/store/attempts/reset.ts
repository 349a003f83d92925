import { clearPractice } from '../practice.ts';
import { takeBackup } from '../profile/backups.ts';
import { using } from '../profile/database.ts';
import { withImportLock } from '../profile/import-lock.ts';
import { openForWriting } from '../profile/open.ts';
import { deleteAllAttempts } from './recording.ts';

export function resetStatistics(folder: string): Promise<void> {
  return withImportLock(folder, async () => {
    await takeBackup(folder, 'reset');
    await using(await openForWriting(folder), (db) =>
      db.transaction(() => {
        deleteAllAttempts(db);
        clearPractice(db);
      })(),
    );
  });
}
