// Statistics and moves while a profile of 100,000 games is merged. It needs no window.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { openBackend } from '../../main/play/testing/open.ts';
import { rebuildCache } from '../../main/store/attempts/cache.ts';
import { saveProfile } from '../../main/store/profile/backups.ts';
import { using } from '../../main/store/profile/database.ts';
import { openForWriting } from '../../main/store/profile/open.ts';
import { history, importRecords } from '../../main/store/testing/profile.ts';
import { compareTimes, figure, percentile } from './report.ts';
import { profile } from './running.ts';

const GAMES = Number(process.env.MERGED_GAMES ?? 100_000);

/** As if they had been played there, each with its log and the moment of its ending, which is the most to merge. */
async function played(games: number, prefix: string): Promise<string> {
  const folder = await profile();
  await importRecords(folder, history(games, Date.now(), prefix));
  await using(await openForWriting(folder), (db) =>
    db.transaction(() => {
      db.exec(`
        UPDATE attempt_copies SET log = moves, moves = NULL, broughtHelp = NULL, broughtPlace = NULL WHERE undos = 0;
        INSERT INTO endings (id, attempt, at, follows, previous, depth)
        SELECT ending, id, endedAt, '[]', json_array(coalesce(lag(ending) OVER turn, '')), row_number() OVER turn
        FROM attempt_copies WINDOW turn AS (ORDER BY endedAt)`);
      rebuildCache(db);
    })(),
  );
  return folder;
}

export async function merging(): Promise<void> {
  const other = await played(GAMES, 'other');
  const file = join(other, 'saved.eider');
  await saveProfile(other, file);
  const { backend, deal, move, intend } = await openBackend(await played(GAMES / 10, 'own'));
  backend.analyst.stop();
  await deal('alaska', '12');
  move('AC>f');

  async function sample(isDone: (count: number) => boolean): Promise<Record<'asks' | 'moves', number[]>> {
    const times = { asks: [] as number[], moves: [] as number[] };
    while (!isDone(times.asks.length)) {
      const start = performance.now();
      intend(times.moves.length % 2 ? 'redo' : 'undo');
      times.moves.push(performance.now() - start);
      await backend.data.call('statistics', {}, backend.calendar.today);
      times.asks.push(performance.now() - start - times.moves.at(-1)!);
      await pause(100);
    }
    return times;
  }
  const idle = await sample((count) => count === 30);
  let isMerged = false;
  const start = performance.now();
  const merge = backend.attempts.import(file).finally(() => (isMerged = true));
  const [busy] = await Promise.all([sample(() => isMerged), merge]);
  figure('the merge', performance.now() - start, 'ms');
  await backend.close();
  compareTimes('statistics during it, against before', busy.asks, idle.asks, 5);
  figure('statistics during it, worst', Math.max(...busy.asks), 'ms');
  figure('a move during it, 95th percentile', percentile(busy.moves, 0.95), 'ms');
  figure('a move during it, worst', Math.max(...busy.moves), 'ms');
}
