// Every current figure beside its baseline. Name sections to run only those: see docs/performance.md.
import { join } from 'node:path';
import { root, run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { requireSandbox } from './lib/sandbox.mjs';
import { prepareApp, withDisplay } from './lib/setup.mjs';

const runtime = prepareApp();
await requireSandbox(runtime);
const args = [join(root, 'bench', 'index.ts'), ...process.argv.slice(2)];
process.exit(run(...withDisplay(runtime.executable, args), { env: nodeEnvironment() }));
