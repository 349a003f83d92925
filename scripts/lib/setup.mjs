// Everything that a fresh clone lacks. It uses only Node's own modules, since it runs before any install.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { fail, npmCommand, root, run, toStandardError } from './run.mjs';
import { ensureRuntime } from './runtime.mjs';

const BUILD_INPUTS = ['main', 'renderer', 'shared', 'scripts/build.mjs', 'package.json', 'package-lock.json'];

/**
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs a step unless its stamp shows that it already ran on these very inputs.
 * @param {string} stampFile
 * @param {string[]} inputs
 * @param {() => void} step
 * @param {string} [checkout]
 * @param {(path: string) => string} [nameOf] a path as the system that reads the stamp names it
 */
export function whenChanged(stampFile, inputs, step, checkout = root, nameOf = String) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesIn(join(checkout, input)))) {
    hash.update(nameOf(file)).update(fs.readFileSync(file));
  }
  const [stamp, digest] = [join(checkout, stampFile), hash.digest('hex')];
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === digest) return;
  step();
  fs.writeFileSync(stamp, digest);
}

export function ensurePackages() {
  whenChanged('node_modules/.installed', ['package-lock.json'], () => {
    console.error('Installing npm packages…');
    if (run(...npmCommand(['ci', '--include=dev']), toStandardError) !== 0) fail('npm ci failed.');
  });
}

export function ensureBuild() {
  whenChanged('out/.built', BUILD_INPUTS, () => {
    const script = join(root, 'scripts', 'build.mjs');
    if (run(process.execPath, [script], toStandardError) !== 0) fail('The build failed.');
  });
}

/**
 * @param {string} lddOutput
 * @returns {string | undefined} one line that names what to install
 */
export function missingLibraries(lddOutput) {
  const missing = [...lddOutput.matchAll(/(\S+) => not found/g)].map((match) => match[1]);
  if (missing.length === 0) return undefined;
  return (
    `Electron needs ${missing[0]}. On Debian or Ubuntu: sudo apt install libgtk-3-0 libnss3 libgbm1 ` +
    'libasound2 (libasound2t64 on Ubuntu 24.04 and later)'
  );
}

/** @returns {import('./runtime.mjs').Runtime} */
export function prepareRuntime() {
  ensurePackages();
  const runtime = ensureRuntime();
  if (process.platform === 'linux') {
    const advice = missingLibraries(
      spawnSync('ldd', [runtime.executable], { encoding: 'utf8' }).stdout ?? '',
    );
    if (advice) fail(advice);
  }
  return runtime;
}

/** @returns {import('./runtime.mjs').Runtime} */
export function prepareApp() {
  const runtime = prepareRuntime();
  ensureBuild();
  return runtime;
}

const hasDesktop = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Ends the script unless there is a desktop, or Xvfb to stand in for one. */
export function requireDisplay() {
  if (!hasDesktop() && spawnSync('xvfb-run', ['--help']).error)
    fail('There is no display. On Debian or Ubuntu: sudo apt install xvfb xauth');
}

/**
 * The command, wrapped in Xvfb where there is no display.
 * @param {string} program
 * @param {string[]} args
 * @returns {[string, string[]]}
 */
export function withDisplay(program, args) {
  requireDisplay();
  if (hasDesktop()) return [program, args];
  return ['xvfb-run', ['-a', '-s', '-screen 0 3840x2200x24', program, ...args]];
}
