import { clearPractice } from '../practice.ts';
import { takeBackup } from '../profile/backups.ts';
import { using } from '../profile/database.ts';
import { withImportLock } from '../profile/import-lock.ts';
import { openForWriting } from '../profile/open.ts';
import { deleteAttempts } from './recording.ts';

/** Help outlasts it, as stars do: both belong to the deal. */
export function resetStatistics(folder: string): Promise<void> {
  return withImportLock(folder, async () => {
    await takeBackup(folder, 'reset');
    await using(await openForWriting(folder), (db) =>
      db.transaction(() => {
        db.exec('DELETE FROM endings');
        deleteAttempts(db);
        clearPractice(db);
      })(),
    );
  });
}
