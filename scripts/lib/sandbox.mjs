// On Linux, Chromium's sandbox needs either user namespaces, which Ubuntu blocks since 24.04, or a helper that
// belongs to root. With neither it aborts.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { fail } from './run.mjs';

const SETUID_AND_RUNNABLE = 0o4001;

/** @returns {string[]} Chromium refuses to start as root with its sandbox on */
export function sandboxFlags() {
  return process.getuid?.() === 0 ? ['--no-sandbox'] : [];
}

/** As Chromium tries it: a namespace with the user mapped into it, and another inside that. */
function hasUserNamespaces() {
  const { status, error } = spawnSync('unshare', ['--map-root-user', 'unshare', '--user', 'true']);
  // Without the tool there is no telling, and Chromium will speak for itself.
  return status === 0 || error !== undefined;
}

/** @param {string} helper */
function isSetUp(helper) {
  const { uid, mode } = fs.statSync(helper);
  return uid === 0 && (mode & SETUID_AND_RUNNABLE) === SETUID_AND_RUNNABLE;
}

/**
 * @param {string} helper
 * @returns {string} for a shell
 */
function setUpCommand(helper) {
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  return `sudo chown root:root ${quoted} && sudo chmod 4755 ${quoted}`;
}

async function isAgreed() {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D are a no.
  const closed = new Promise((done) => terminal.once('close', () => done('')));
  const answer = await Promise.race([terminal.question('Run it now? [y/N] ').catch(() => ''), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/**
 * Where Electron would abort, this prints the command that sets its helper up, and at a terminal offers to run it.
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {string[]} [flags] those that Electron will be given
 * @returns {Promise<boolean>} whether Electron can start
 */
export async function offerSandboxHelper({ folder }, flags = []) {
  if (process.platform !== 'linux' || flags.includes('--no-sandbox')) return true;
  if (process.env.ELECTRON_DISABLE_SANDBOX !== undefined) return true;
  if (sandboxFlags().length > 0) {
    console.error('Eider runs without its sandbox, which Chromium cannot use as root.');
    return true;
  }
  if (!flags.includes('--disable-namespace-sandbox') && hasUserNamespaces()) return true;

  const helper = join(folder, 'chrome-sandbox');
  const why = "This system blocks user namespaces, so Electron's sandbox needs its helper";
  // Chromium splits the helper's path into words.
  if (helper.includes(' ')) {
    console.error(`${why}, which cannot run from a path with a space. Move this checkout to one without.`);
    return false;
  }
  if (isSetUp(helper)) return true;
  const command = setUpCommand(helper);
  console.error(`${why} to belong to root. Run this once:\n\n${command}\n`);
  if (await isAgreed()) spawnSync('sh', ['-c', command], { stdio: 'inherit' });
  return isSetUp(helper);
}

/**
 * Ends the script unless Electron can start.
 * @param {import('./runtime.mjs').Runtime} runtime
 * @param {string[]} [flags]
 */
export async function requireSandbox(runtime, flags) {
  if (!(await offerSandboxHelper(runtime, flags))) fail('Eider can start once that is done.');
}
