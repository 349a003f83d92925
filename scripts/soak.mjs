// The crash test at length: `npm run soak -- ROUNDS`.
import { join } from 'node:path';
import { root, run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { prepareApp, withDisplay } from './lib/setup.mjs';

const { executable } = prepareApp();
const playwright = join(root, 'node_modules', '@playwright', 'test', 'cli.js');
const args = [playwright, 'test', 'durability', '--grep', 'at random moments', '--reporter=list'];
const env = { ...nodeEnvironment(), KILL_ROUNDS: process.argv[2] ?? '200' };
process.exit(run(...withDisplay(executable, args), { env }));
