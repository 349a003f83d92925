// On Weston, with input that comes through the compositor.
import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import { FLATPAK_ID } from '../main/shell/platform.ts';
import { using } from '../main/store/profile/database.ts';
import { openForWriting } from '../main/store/profile/open.ts';
import { saveSetting } from '../main/store/settings.ts';
import type { Eider } from './support/app.ts';
import { expect, test as base } from './support/fixtures.ts';
import { hasWeston, pointerOn, startWeston, xdotool } from './support/weston.ts';

const test = base.extend<{ desktop(...outputs: string[]): ReturnType<typeof startWeston> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async desktop({}, use) {
    let weston;
    await use(async (...outputs) => (weston = await startWeston(outputs)));
    await weston?.stop();
  },
});
test.skip(!hasWeston, 'It needs Linux, with xvfb, weston, xdotool and wl-clipboard');

const pageSize = (eider: Eider) => eider.page.evaluate(() => [innerWidth, innerHeight]);
const windowSize = (eider: Eider) =>
  eider.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());

test('on Wayland cards are dragged, clicked and typed, and the clipboard works both ways', async ({
  desktop,
  launch,
}) => {
  const { env } = await desktop('1024x768');
  const eider = await launch(['--game=alaska', '--deal=12'], env);
  await eider.settled();
  const moveTo = await pointerOn(eider.page, { x: 512, y: 384 });

  const from = await eider.pointOn('[data-card="4S"]');
  moveTo(from);
  xdotool('mousedown', 1);
  moveTo({ x: from.x + 12, y: from.y + 12 });
  moveTo(await eider.pointOn('[data-target="0"]'));
  xdotool('mouseup', 1);
  await eider.expectAt('4S', '0');

  await eider.settled();
  moveTo(await eider.pointOn('[data-card="AC"]'));
  xdotool('click', 1);
  await eider.expectAt('AC', 'f');

  xdotool('key', 'ctrl+z');
  await eider.expectMoves(1);
  xdotool('key', 'a', 'c', 'Return');
  await eider.expectAt('AC', 'f');

  const outside = { env: { ...process.env, ...env }, timeout: 20_000 };
  const { x, y } = (await eider.button(/^Deal 12\b/).boundingBox())!;
  moveTo({ x: x + 10, y: y + 10 });
  xdotool('click', 1);
  await expect
    .poll(async () => (await promisify(execFile)('wl-paste', ['-n'], outside).catch(String)).stdout)
    .toBe('Alaska 12');

  execFileSync('wl-copy', ['eider://deal/alaska/13'], { ...outside, stdio: 'ignore' });
  await expect
    .poll(() => eider.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe('eider://deal/alaska/13');
  xdotool('key', 'ctrl+v');
  await expect(eider.page.getByRole('textbox')).toHaveValue(/13/);
});

test('on Wayland a window reopens at a size that only the second display holds, under its desktop file’s name', async ({
  desktop,
  launch,
  folder,
}) => {
  const { env, appIds } = await desktop('1366x768', '2560x1440');
  const saved = { x: 40, y: 30, width: 1600, height: 1000, maximized: false };
  await using(await openForWriting(folder), (db) => saveSetting(db, 'window', saved));
  const first = await launch([], env);
  expect(await windowSize(first)).toEqual([1600, 1000]);
  const page = await pageSize(first);
  await first.quit();

  const second = await launch([], { ...env, FLATPAK_ID });
  expect(appIds()).toEqual(['eider-solitaire', FLATPAK_ID]);
  await second.electron.evaluate(({ screen }) => screen.emit('display-metrics-changed'));
  expect(await windowSize(second)).toEqual([1600, 1000]);
  await expect.poll(() => pageSize(second)).toEqual(page);

  await second.shrink();
  await expect.poll(() => pageSize(second), 'the smallest page').toEqual([680, 380]);
});
