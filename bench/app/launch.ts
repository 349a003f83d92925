import fs from 'node:fs';
import { join } from 'node:path';
import { attachToPage, evaluate, type Send } from './devtools.ts';
import { compareTimes } from './report.ts';
import { EIDER, EMPTY, profile, withApp, withProcess, type Program } from './running.ts';

const ROUNDS = 11;
/** Chromium keeps compiled code only once it has seen a script twice. */
const WARMING_LAUNCHES = 2;
/** Long enough for Eider to keep its picture of the deck, as it does in any real game. */
const WARMING_MS = 8000;
export const LAUNCH_TARGET = 1.35;

/** Waits for the Ace of clubs, or the empty app's box, to be on the screen. Either changes `data-at` when played. */
const AWAIT_PAINT = `(async () => {
  await new Promise((painted) =>
    new PerformanceObserver((list) => list.getEntriesByName('first-contentful-paint').length && painted())
      .observe({ type: 'paint', buffered: true }));
  const piece = document.querySelector('[data-card="AC"], #box');
  window.played = () => new Promise((done) =>
    new MutationObserver(() => done(Date.now())).observe(piece, { attributeFilter: ['data-at'] }));
  window.accepted = played();
  const { x, y, width, height } = piece.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
})()`;

/** A window starts on a blank document, and a script that is waiting there is lost with it. */
function awaitPaint(send: Send): Promise<object> {
  return evaluate<object>(send, AWAIT_PAINT).catch((error: Error) => {
    if (!/context|navigated/.test(error.message)) throw error;
    return awaitPaint(send);
  });
}

/** From starting the process until a real click, made as soon as there is something to click, has had its effect. */
export function launchMs(program: Program, folder: string): Promise<number> {
  return withProcess(program, folder, [], async ({ address, spawnedAt }) => {
    const send = await attachToPage(address);
    const click = { ...(await awaitPaint(send)), button: 'left', clickCount: 1 };
    await Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) => send('Input.dispatchMouseEvent', { type, ...click })),
    );
    const acceptedAt = await evaluate<number>(send, 'accepted');

    // The move is taken back for the next launch.
    await evaluate(send, 'void (accepted = played())');
    await send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'z',
      code: 'KeyZ',
      modifiers: process.platform === 'darwin' ? 4 : 2,
    });
    await evaluate(send, 'accepted');
    return acceptedAt - spawnedAt;
  });
}

/** The launches of each, taken in turns, after launches that deal a game and let the caches fill. */
export async function launchTimes(cases: [Program, folder: string][]): Promise<number[][]> {
  for (const [program, folder] of cases) {
    for (let warming = 0; warming < WARMING_LAUNCHES; warming++) {
      await withApp(program, folder, ['--game=alaska', '--deal=12'], ({ page }) =>
        page.waitForTimeout(warming === 0 ? WARMING_MS : 500),
      );
    }
  }
  const times = cases.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [program, folder]] of cases.entries())
      times[index]!.push(await launchMs(program, folder));
  }
  return times;
}

export async function launch(): Promise<void> {
  // A file in the place of its folder keeps the picture of the deck from being stored.
  const pictureless = await profile();
  fs.writeFileSync(join(pictureless, 'Card Cache'), '');
  const [eider, drawn, empty] = await launchTimes([
    [EIDER, await profile()],
    [EIDER, pictureless],
    [EMPTY, await profile()],
  ]);
  compareTimes('launch to the first move', eider!, empty!, LAUNCH_TARGET);
  compareTimes('with the kept picture of the cards, against without', eider!, drawn!, 0.95);
}
