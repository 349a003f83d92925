import fs from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { WINS } from '../../main/engine/testing/games.ts';
import { takeBackup } from '../../main/store/profile/backups.ts';
import { backlog, UNTIL_ANALYSING_MS, whileAnalysing } from './backlog.ts';
import { ratio } from './report.ts';
import { call, EIDER, EMPTY, profile, withApp, type Running } from './running.ts';

const SETTLE_MS = UNTIL_ANALYSING_MS + 2000;

/** Empty for a process or a thread that has just ended. */
function readProc(path: string): string {
  try {
    return fs.readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

function withDescendants(pid: string): string[] {
  const isChild = (other: string): boolean => readProc(`${other}/status`).includes(`\nPPid:\t${pid}\n`);
  return [pid, ...fs.readdirSync('/proc').filter(isChild).flatMap(withDescendants)];
}

/**
 * In MB, over all of the app's processes. `all` is the proportional set size. That splits the pages of Electron's own
 * files among all who run it, so it falls by 70 MB when any other Electron starts. `own` leaves those pages out.
 */
async function settledMemory({ pid }: Running): Promise<{ all: number; own: number; workers: number }> {
  await pause(SETTLE_MS);
  const rollups = withDescendants(String(pid))
    .map((each) => readProc(`${each}/smaps_rollup`))
    .join('\n');
  const sum = (line: RegExp): number =>
    [...rollups.matchAll(line)].reduce((total, [, kilobytes]) => total + Number(kilobytes) / 1024, 0);
  const threads = fs.readdirSync(`/proc/${pid}/task`).map((id) => readProc(`${pid}/task/${id}/comm`));
  return {
    all: sum(/^Pss:\s+(\d+)/gm),
    own: sum(/^Pss_(?:Anon|Shmem):\s+(\d+)/gm),
    workers: threads.filter((name) => name.startsWith('WorkerThread')).length,
  };
}

export async function memory(): Promise<void> {
  if (process.platform !== 'linux') return console.log('  skipped: proportional set size is a Linux figure');
  const empty = await withApp(EMPTY, await profile(), [], settledMemory);

  await whileAnalysing(await backlog(), ['--game=alaska', '--deal=12'], async (running) => {
    const { page, table } = running;
    const fifty = WINS.alaska.line.split(' ').slice(0, 50).join(' ');
    await call(page, 'setSetting', { key: 'confirmLeaving', value: false });
    for (let played = 0; played < 200; played += 50) {
      await page.keyboard.press('ControlOrMeta+r');
      await table.expectMoves(0);
      await table.play(fifty, 'click');
    }
    ratio(
      'memory after 200 moves, while analysing',
      (await settledMemory(running)).all,
      empty.all,
      'MB',
      1.4,
    );
    // `whileAnalysing` checks that analyses were stored, which happens only every few seconds.
    await pause(SETTLE_MS);
  });

  // A backup that was due would start a second worker, on a quick machine for one reading and on a slow one the other.
  const folder = await profile(1);
  await takeBackup(folder, 'automatic');
  await withApp(EIDER, folder, ['--game=alaska', '--deal=12'], async (running) => {
    const { page, table } = running;
    await call(page, 'setSetting', { key: 'confirmLeaving', value: false });
    // So many fair deals would outrun the supply.
    await call(page, 'setSetting', { key: 'level.alaska', value: 'any' });
    await page.reload();
    /** Each game is a new deal, three moves found by key, and an entry in the statistics. */
    async function playGames(count: number): ReturnType<typeof settledMemory> {
      for (let game = 0; game < count; game++) {
        const name = await table.button(/^Deal /).getAttribute('aria-label');
        await page.keyboard.press('ControlOrMeta+n');
        await table.button(name!).waitFor({ state: 'detached' });
        for (let move = 0; move < 3; move++) {
          await page.keyboard.press('.');
          await page.keyboard.press('Enter');
          if (await page.locator('button[data-target]').count()) await page.keyboard.press('Enter');
        }
      }
      return settledMemory(running);
    }
    const [early, late] = [await playGames(10), await playGames(190)];
    if (early.workers !== late.workers)
      throw new Error(`The readings are not alike: ${early.workers} workers ran, and then ${late.workers}.`);
    ratio('own memory after 200 games, against 10', late.own, early.own, 'MB', 1.1);
  });
}
