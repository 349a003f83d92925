// Runs a script on Electron's own Node: the runtime that ships, and one that can load better-sqlite3.
import { run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { prepareRuntime } from './lib/setup.mjs';

process.exit(run(prepareRuntime().executable, process.argv.slice(2), { env: nodeEnvironment() }));
