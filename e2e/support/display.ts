// Windows on one display share a clipboard and take the keyboard from each other, so each worker gets its own.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';

/** That of GitHub's Windows runners, which is the smallest that the tests meet. */
const SCREEN = '1024x768';

/** Otherwise the tests take turns on the real desktop. */
export const hasOwnDisplays = process.platform === 'linux' && !spawnSync('Xvfb', ['-help']).error;

/** Starts an X server, on which whatever this process starts will open. Answers how to stop it. */
export async function startDisplay(size = SCREEN): Promise<() => void> {
  const args = ['-displayfd', '3', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] });
  const stop = () => void server.kill();
  process.once('exit', stop);
  const [number] = await Promise.race([
    once(server.stdio[3] as Readable, 'data'),
    once(server, 'exit').then(([status]) => Promise.reject(new Error(`Xvfb ended with status ${status}.`))),
  ]);
  process.env.DISPLAY = `:${parseInt(String(number))}`;
  // On a Wayland desktop Electron would pass X11 by.
  process.env.XDG_SESSION_TYPE = 'x11';
  delete process.env.WAYLAND_DISPLAY;
  return stop;
}
