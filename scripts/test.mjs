// Runs the unit tests and the end-to-end tests, and closes with their joint count.
import fs from 'node:fs';
import { join } from 'node:path';
import { root, run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { prepareApp, withDisplay } from './lib/setup.mjs';
import { closingLine, RESULTS } from './lib/tally.mjs';

const { executable } = prepareApp();
fs.rmSync(RESULTS, { recursive: true, force: true });

const vitest = [join(root, 'node_modules', 'vitest', 'vitest.mjs'), 'run'];
const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${join(RESULTS, 'unit.json')}`];
const unitStatus = run(executable, [...vitest, ...reporters], { env: nodeEnvironment() });

// On Electron's Node too, since the tests open the app's database. They keep that setting from the app.
const playwright = [join(root, 'node_modules', '@playwright', 'test', 'cli.js'), 'test'];
const e2eStatus = run(...withDisplay(executable, playwright), { env: nodeEnvironment() });

console.log(closingLine());
process.exit(unitStatus || e2eStatus);
