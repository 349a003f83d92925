// The app with a page that reloads as it is edited. It keeps its own data, apart from the player's.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { root } from './lib/run.mjs';
import { appEnvironment } from './lib/runtime.mjs';
import { requireSandbox, sandboxFlags } from './lib/sandbox.mjs';
import { prepareRuntime } from './lib/setup.mjs';

const runtime = prepareRuntime();
await requireSandbox(runtime, process.argv);
// Imported only now, since a fresh clone has no packages until the line above has run.
const { createServer } = await import('vite');
const { buildMain, rendererConfig } = await import('./build.mjs');

const server = await (await createServer(rendererConfig)).listen();
await buildMain(server.resolvedUrls?.local[0]);
const args = [
  root,
  ...sandboxFlags(),
  `--user-data-dir=${join(root, '.cache', 'dev-data')}`,
  ...process.argv.slice(2),
];
spawn(runtime.executable, args, { stdio: 'inherit', env: appEnvironment() }).on('exit', (status) =>
  process.exit(status ?? 1),
);
