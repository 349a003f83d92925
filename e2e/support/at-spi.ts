// Linux's accessibility bus, through which a screen reader or voice control works an app.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The system's own, which sees its packages. */
const PYTHON = '/usr/bin/python3';
const SCRIPT = join(import.meta.dirname, 'at-spi.py');

export const AT_SPI_PACKAGES = 'dbus at-spi2-core python3-gi gir1.2-atspi-2.0';

export function hasAtSpi() {
  const found = spawnSync(PYTHON, ['-c', 'import gi; gi.require_version("Atspi", "2.0")']);
  return found.status === 0 && !spawnSync('dbus-daemon', ['--version']).error;
}

/** A bus of its own, so that no other app is found on it. An app joins it by being launched with `env`. */
export async function startAtSpi(folder: string) {
  const own = { HOME: folder, XDG_RUNTIME_DIR: folder, ACCESSIBILITY_ENABLED: '1' };
  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    env: { ...process.env, ...own },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [address] = await once(bus.stdout, 'data');
  const env = { ...own, DBUS_SESSION_BUS_ADDRESS: String(address).trim() };
  return {
    env,
    activate: (name: string) =>
      promisify(execFile)(PYTHON, [SCRIPT, name], { env: { ...process.env, ...env } }),
    stop: () => void bus.kill(),
  };
}
