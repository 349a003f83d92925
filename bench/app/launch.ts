import { median, ratio } from './report.ts';
import { EIDER, EMPTY, profile, withApp, type Program } from './running.ts';

const ROUNDS = 11;

/**
 * From starting the process to its first paint with content. Eider's first frame holds the cards, which take
 * input at once; the side bar and the printing on the cloth follow two frames later.
 */
function launchMs(program: Program, folder: string, flags: string[]): Promise<number> {
  return withApp(program, folder, flags, async ({ page, spawnedAt }) => {
    const painted = await page.waitForFunction(() => {
      const [paint] = performance.getEntriesByName('first-contentful-paint');
      return paint && performance.timeOrigin + paint.startTime;
    });
    await page.locator('[data-card], #box').first().waitFor();
    return ((await painted.jsonValue()) as number) - spawnedAt;
  });
}

/** The median launch of each, taken in turns after one launch to set up the folder and warm the caches. */
export async function launchTimes(cases: [Program, folder: string][]): Promise<number[]> {
  const times = cases.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, [program, folder]] of cases.entries()) {
      const ms = await launchMs(program, folder, round === 0 ? ['--game=alaska', '--deal=12'] : []);
      if (round > 0) times[index]!.push(ms);
    }
  }
  return times.map(median);
}

export async function launch(): Promise<void> {
  const [eider, empty] = await launchTimes([
    [EIDER, await profile()],
    [EMPTY, await profile()],
  ]);
  ratio('launch to a playable table', eider!, empty!, 'ms', 1.5);
}
