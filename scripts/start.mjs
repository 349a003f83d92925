import { refuseSwallowedFlags, root, run } from './lib/run.mjs';
import { appEnvironment } from './lib/runtime.mjs';
import { requireSandbox, sandboxFlags } from './lib/sandbox.mjs';
import { prepareApp, withDisplay } from './lib/setup.mjs';

refuseSwallowedFlags(['game', 'deal', 'user-data-dir', 'remote-debugging-port']);
const runtime = prepareApp();
await requireSandbox(runtime, process.argv);
const { executable } = runtime;
const [program, args] = withDisplay(executable, [root, ...sandboxFlags(), ...process.argv.slice(2)]);
if (program !== executable) console.error('There is no display, so Eider runs unseen under Xvfb.');
process.exit(run(program, args, { env: appEnvironment() }));
