// Checks that Orca still says what scripts/screen-reader/transcript.txt has. With --write, it records it anew.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fail, root, run } from './lib/run.mjs';
import { requireSandbox } from './lib/sandbox.mjs';
import { prepareApp } from './lib/setup.mjs';

const TOOLS = ['orca', 'xdotool', 'xvfb-run', 'dbus-run-session'];

if (TOOLS.some((tool) => spawnSync(tool, ['--help']).error))
  fail('This check needs Linux. On Debian or Ubuntu: sudo apt install orca xdotool xvfb xauth dbus');
await requireSandbox(prepareApp());

// A display and a bus of its own, since it types into whichever window has the keyboard.
const listen = [process.execPath, join(root, 'scripts', 'screen-reader', 'listen.mjs')];
const env = { ...process.env, WAYLAND_DISPLAY: undefined };
process.exit(
  run(
    'xvfb-run',
    ['-a', '-s', '-screen 0 1400x900x24', 'dbus-run-session', ...listen, ...process.argv.slice(2)],
    { env },
  ),
);
