// Presses the transcript's keys under Orca. A line that starts with ">" names keys, and those below it were said.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../lib/run.mjs';
import { appEnvironment } from '../lib/runtime.mjs';
import { sandboxFlags } from '../lib/sandbox.mjs';
import { prepareRuntime } from '../lib/setup.mjs';
import { Orca } from './orca.mjs';

const TRANSCRIPT = new URL('transcript.txt', import.meta.url);

const writes = process.argv.includes('--write');
const turns = fs
  .readFileSync(TRANSCRIPT, 'utf8')
  .split(/^> /m)
  .slice(1)
  .map((turn) => turn.trim().split(/\n\s*/));

const folder = fs.mkdtempSync(join(tmpdir(), 'eider-orca-'));
// A home of their own, so that nobody's settings are read or changed.
const env = {
  ...appEnvironment(),
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  XDG_DATA_HOME: undefined,
  XDG_CONFIG_HOME: undefined,
  LANG: 'C.UTF-8',
  ACCESSIBILITY_ENABLED: '1',
};
const namesCard = (/** @type {string[]} */ said) => said.some((words) => words.includes(', column 1, '));
const anything = (/** @type {string[]} */ said) => said.length > 0;

const orca = new Orca(folder, env);
await orca.listen(anything);
const flags = [`--user-data-dir=${folder}`, '--lang=en-US', '--game=alaska', '--deal=12'];
const app = spawn(prepareRuntime().executable, [root, ...sandboxFlags(), ...flags], { env, stdio: 'ignore' });
const children = [orca.process, app].map((child) => ({ child, exited: once(child, 'exit') }));

let heard = '';
let missed = 0;
try {
  // With no window manager, nothing else gives the window the keyboard.
  execFileSync('xdotool', ['search', '--sync', '--onlyvisible', '--name', 'Eider', 'windowfocus'], {
    timeout: 60_000,
  });
  const opening = await orca.listen(namesCard);
  if (!namesCard(opening)) throw new Error(`Orca named no card at launch. It said: ${opening.join(' ')}`);
  for (const [keys = '', ...expected] of turns) {
    const missing = (/** @type {string[]} */ said) => expected.filter((words) => !said.includes(words));
    execFileSync('xdotool', ['key', '--delay', '150', ...keys.split(' ')]);
    const said = await orca.listen(writes ? anything : (said) => missing(said).length === 0);
    const turn = [`> ${keys}`, ...said].join('\n  ');
    heard += `${turn}\n`;
    console.log(turn);
    for (const words of writes ? [] : missing(said)) {
      console.log(`  NOT HEARD: ${words}`);
      missed++;
    }
  }
} finally {
  for (const { child } of children) child.kill();
  await Promise.all(children.map(({ exited }) => exited));
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

if (writes) fs.writeFileSync(TRANSCRIPT, heard);
else console.log(missed === 0 ? 'Orca said all of the transcript.' : `Lines not heard: ${missed}`);
process.exit(missed === 0 ? 0 : 1);
