// Retakes the pictures in docs/images, from the real app.
import { join } from 'node:path';
import { root, run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { requireSandbox } from './lib/sandbox.mjs';
import { prepareApp, withDisplay } from './lib/setup.mjs';

const runtime = prepareApp();
await requireSandbox(runtime);
process.exit(
  run(...withDisplay(runtime.executable, [join(root, 'e2e', 'screenshots.ts')]), { env: nodeEnvironment() }),
);
