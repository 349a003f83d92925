// Installs, plays and removes what `npm run dist` made: the kinds named, such as `deb`, or else all of them.
import fs from 'node:fs';
import { join } from 'node:path';
import { planForThisMachine } from './dist/machine.mjs';
import { installerFile } from './dist/plan.mjs';
import { fail, root, run } from './lib/run.mjs';
import { prepareRuntime, withDisplay } from './lib/setup.mjs';

const { kinds } = planForThisMachine(prepareRuntime());
const named = process.argv.length > 2 ? process.argv.slice(2) : kinds;
for (const name of named) {
  const kind =
    kinds.find((kind) => kind === name) ?? fail(`This machine makes ${kinds.join(', ')}; not ${name}.`);
  if (!fs.existsSync(installerFile(kind))) fail(`There is no ${kind} in release/. Run npm run dist first.`);
}

const playwright = join(root, 'node_modules', '@playwright', 'test', 'cli.js');
const command = withDisplay(process.execPath, [playwright, 'test', '--config', join(root, 'smoke')]);
process.exit(run(...command, { env: { ...process.env, SMOKE_KINDS: named.join(' ') } }));
