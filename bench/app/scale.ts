import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { EVALUATION_VERSION } from '../../main/solver/analysis/version.ts';
import { takeBackup } from '../../main/store/profile/backups.ts';
import { analyseAll } from '../../main/store/testing/profile.ts';
import { root } from '../../scripts/lib/run.mjs';
import { launchTimes } from './launch.ts';
import { timeMoves } from './moves.ts';
import { compareTimes, figure, median, percentile, ratio } from './report.ts';
import { EIDER, profile, withApp, type Program } from './running.ts';

const ALASKA = ['--game=alaska', '--deal=12'];

/** Presses a key, and times it until the page has drawn a chart in what `selector` finds. */
async function drawnMs(page: Page, key: string, selector: string): Promise<number> {
  await page.evaluate(`void (window.opening = new Promise((done) => addEventListener('keydown', ({ key, timeStamp }) => {
    const isDrawn = () => document.querySelector('${selector} [data-chart] svg');
    const check = () => (isDrawn() ? done(performance.now() - timeStamp) : requestAnimationFrame(check));
    if (key === '${key.split('+').at(-1)}') check();
  })))`);
  await page.keyboard.press(key);
  return page.evaluate('opening');
}

/** The overview, in an app that has not shown the screen before, and then the skill of all three games. */
function statisticsMs(folder: string): Promise<[overview: number, skill: number]> {
  return withApp(EIDER, folder, [], async ({ page }) => {
    await page.waitForTimeout(1500);
    const overview = await drawnMs(page, 'ControlOrMeta+3', '[aria-labelledby="overview-alaska"]');
    await page.getByRole('radio', { name: 'Overview' }).focus();
    return [overview, await drawnMs(page, 'ArrowRight', '[data-figure="accuracy"]')];
  });
}

/** Runs the command line, and answers its time and its peak memory. */
async function command(args: string[], folder: string): Promise<{ ms: number; mb: number }> {
  const report =
    "process.on('exit', () => console.error(process.resourceUsage().maxRSS)); require(process.argv[1])";
  const script = join(root, 'out', 'cli', 'cli.cjs');
  const start = performance.now();
  const child = spawn(process.execPath, ['-e', report, script, ...args, `--user-data-dir=${folder}`], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [[peak], [status]] = await Promise.all([once(child.stderr, 'data'), once(child, 'exit')]);
  if (status !== 0) throw new Error(String(peak));
  return { ms: performance.now() - start, mb: Number(String(peak)) / 1024 };
}

/** For each folder, what every round measured. */
async function inTurns<Value>(
  folders: string[],
  rounds: number,
  measure: (folder: string) => Promise<Value>,
): Promise<Value[][]> {
  const values = folders.map((): Value[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, folder] of folders.entries()) values[index]!.push(await measure(folder));
  }
  return values;
}

let made: Promise<[string, string]> | undefined;

/** Profiles of 10,000 and 100,000 games, shared by the sections below. */
function largeProfiles(): Promise<[string, string]> {
  return (made ??= (async () => [await inUse(10_000), await inUse(100_000)])());
}

/** Analysed and lately backed up, as any profile in use is, so that neither falls due in the middle of a measurement. */
async function inUse(games: number): Promise<string> {
  const folder = await profile(games);
  await analyseAll(folder, EVALUATION_VERSION);
  await withApp(EIDER, folder, ALASKA, async () => {});
  await takeBackup(folder, 'automatic');
  return folder;
}

function report(name: string, [base, ...rest]: number[][], targets: number[]): void {
  ['10,000', '100,000'].forEach((games, index) =>
    compareTimes(`${name}, ${games} games`, rest[index]!, base!, targets[index]),
  );
}

export async function scale(): Promise<void> {
  const folders = [await inUse(0), ...(await largeProfiles())];
  report(
    'launch',
    await launchTimes(folders.map((folder): [Program, string] => [EIDER, folder])),
    [1.1, 1.1],
  );
  const moveMs = (folder: string): Promise<number> =>
    withApp(EIDER, folder, ALASKA, async ({ page }) => median(await timeMoves(page, 'alaska', 300)));
  report('a quick move, median', await inTurns(folders, 3, moveMs), [1.1, 1.1]);
}

export async function statistics(): Promise<void> {
  const folders = [await inUse(100), ...(await largeProfiles())];
  const times = await inTurns(folders, 5, statisticsMs);
  const overview = times.map((rounds) => rounds.map(([ms]) => ms));
  const [, ...skill] = times.map((rounds) => rounds.map(([, ms]) => ms));
  report('statistics screen, against 100', overview, [2, 5]);
  report('its Skill section, against the same', [overview[0]!, ...skill], [2, 5]);
}

export async function transfer(): Promise<void> {
  const [[large, huge], empty] = [await largeProfiles(), await profile()];
  const files = [large, huge].map((folder) => join(folder, 'incoming.jsonl'));
  const growth = fs.statSync(files[1]!).size / fs.statSync(files[0]!).size;
  const rounds = await inTurns([large, huge], 3, async (folder) => ({
    import: await command(['import', join(folder, 'incoming.jsonl')], await profile()),
    export: await command(['export'], folder),
  }));
  const medians = (name: 'import' | 'export', unit: 'ms' | 'mb'): [small: number, big: number] =>
    rounds.map((runs) => median(runs.map((run) => run[name][unit]))) as [number, number];
  for (const name of ['import', 'export'] as const) {
    const [[smallMs, bigMs], [smallMb, bigMb]] = [medians(name, 'ms'), medians(name, 'mb')];
    ratio(`${name} time, 100,000 games against 10,000`, bigMs, smallMs, 'ms', Math.round(growth));
    ratio(`${name} peak memory, 100,000 against 10,000`, bigMb, smallMb, 'MB');
  }
  const [[, importMs], [, exportMs]] = [medians('import', 'ms'), medians('export', 'ms')];
  ratio('importing 100,000 games, against their export', importMs, exportMs, 'ms', 8);

  await withApp(EIDER, empty, ALASKA, async ({ page }) => {
    const importing = command(['import', files[1]!], empty);
    const times = await timeMoves(page, 'alaska');
    figure('a quick move during an import, 95th percentile', percentile(times, 0.95), 'ms');
    figure('a quick move during an import, worst', Math.max(...times), 'ms');
    await importing;
  });
}
