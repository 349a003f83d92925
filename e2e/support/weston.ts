// A Wayland desktop for one test. Weston runs as a window on an X server, so that xdotool can be its mouse and keys.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { hasOwnDisplays } from './display.ts';

const SOCKET = 'wayland-eider';

export const hasWeston =
  hasOwnDisplays && ['weston', 'xdotool', 'wl-paste'].every((tool) => !spawnSync(tool, ['--version']).error);

export const xdotool = (...args: (string | number)[]) => void execFileSync('xdotool', args.map(String));

/** @param outputs the size of each, such as `1366x768` */
export async function startWeston(outputs: string[]) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'eider-weston-'));
  const [config, log] = [join(folder, 'weston.ini'), join(folder, 'requests.log')];
  const sections = [
    '[shell]\npanel-position=none\nstartup-animation=none\nclose-animation=none',
    ...outputs.map((size, index) => `[output]\nname=X${index}\nmode=${size}`),
  ];
  fs.writeFileSync(config, `${sections.join('\n')}\n`);
  const flags = [`--socket=${SOCKET}`, `--config=${config}`, `--output-count=${outputs.length}`];
  const weston = spawn('weston', ['--backend=x11-backend.so', '--use-pixman', ...flags], {
    env: { ...process.env, XDG_RUNTIME_DIR: folder, WAYLAND_DEBUG: 'server' },
    stdio: ['ignore', 'ignore', fs.openSync(log, 'w')],
  });
  const exited = once(weston, 'exit');
  await expect.poll(() => fs.existsSync(join(folder, SOCKET)), { timeout: 30_000 }).toBe(true);
  return {
    /** What a program has on a Wayland desktop. It has no X server to fall back on. */
    env: { XDG_RUNTIME_DIR: folder, WAYLAND_DISPLAY: SOCKET, XDG_SESSION_TYPE: 'wayland', DISPLAY: '' },
    /** What each window so far has called itself. A desktop finds the icon by that. */
    appIds: () => [...fs.readFileSync(log, 'utf8').matchAll(/set_app_id\("(.*)"\)/g)].map(([, id]) => id),
    async stop() {
      weston.kill();
      await exited;
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}

/**
 * A window on Wayland does not know where it is, so this asks the page where it sees the pointer.
 * @param over a point of the screen that the window is sure to cover
 * @returns a function that moves the real pointer to a point of the page
 */
export async function pointerOn(page: Page, over: { x: number; y: number }) {
  const seen = await page.evaluateHandle(() => {
    const seen = { x: NaN, y: NaN };
    addEventListener('pointermove', ({ clientX, clientY }) =>
      Object.assign(seen, { x: clientX, y: clientY }),
    );
    return seen;
  });
  await expect(async () => {
    // Weston follows only the pointer's steps, so its own pointer and the real one first meet in the corner.
    xdotool('mousemove', 0, 0, 'mousemove', over.x, over.y);
    expect((await seen.jsonValue()).x).not.toBeNaN();
  }).toPass({ timeout: 20_000 });
  const origin = await seen.jsonValue();
  return ({ x, y }: { x: number; y: number }) =>
    xdotool('mousemove', Math.round(over.x + x - origin.x), Math.round(over.y + y - origin.y));
}
