// Runs the unit tests and the end-to-end tests, and closes with their joint count.
//   [FILE...] only these files    -g NAME only tests whose name matches    --fast only those with no window
import fs from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { fail, root, run } from './lib/run.mjs';
import { nodeEnvironment } from './lib/runtime.mjs';
import { offerSandboxHelper } from './lib/sandbox.mjs';
import { prepareApp, requireDisplay } from './lib/setup.mjs';
import { closingLine, RESULTS } from './lib/tally.mjs';

function readCall() {
  try {
    return parseArgs({
      options: { grep: { type: 'string', short: 'g' }, fast: { type: 'boolean' } },
      allowPositionals: true,
    });
  } catch {
    return fail('Usage: npm test -- [FILE...] [-g NAME]');
  }
}

const { values, positionals } = readCall();
const files = positionals.map((typed) => {
  // npm moves to the project's root, but file names are meant from where the command was typed.
  const path = resolve(process.env.INIT_CWD ?? '', typed);
  if (!fs.existsSync(path)) fail(`There is no test file or folder “${typed}”.`);
  return relative(root, path).replaceAll('\\', '/');
});
const e2eFiles = files.filter((file) => /^e2e(\/|$)/.test(file));
const unitFiles = files.filter((file) => !e2eFiles.includes(file));
const everything = files.length === 0;
const needsWindows = !values.fast && (everything || e2eFiles.length > 0);

const runtime = prepareApp();
const { executable } = runtime;
const env = nodeEnvironment();
// Before any test, so that nobody comes back after minutes to find a question.
if (needsWindows) requireDisplay();
if (needsWindows && !(await offerSandboxHelper(runtime))) {
  console.error('Until that is done, the tests run Eider without its sandbox.');
  env.ELECTRON_DISABLE_SANDBOX = '1';
}
fs.rmSync(RESULTS, { recursive: true, force: true });
let status = 0;

if (everything || unitFiles.length > 0) {
  const vitest = [join(root, 'node_modules', 'vitest', 'vitest.mjs'), 'run', ...unitFiles];
  const reporters = ['--reporter=default', '--reporter=json', `--outputFile=${join(RESULTS, 'unit.json')}`];
  status = run(executable, [...vitest, ...reporters, ...(values.grep ? ['-t', values.grep] : [])], { env });
}

if (needsWindows) {
  // On Electron's Node too, since the tests open the app's database. They keep that setting from the app.
  const playwright = [join(root, 'node_modules', '@playwright', 'test', 'cli.js'), 'test', ...e2eFiles];
  const named = values.grep ? ['-g', values.grep, '--pass-with-no-tests'] : [];
  const alone = e2eFiles.length === 1 && e2eFiles[0]?.endsWith('.ts') ? ['--workers=1'] : [];
  status = run(executable, [...playwright, ...named, ...alone], { env }) || status;
}

const totals = closingLine();
console.log(totals);
if (status === 0 && totals.startsWith('0 passed') && values.grep) fail(`No test is named “${values.grep}”.`);
process.exit(status);
