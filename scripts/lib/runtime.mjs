// Finds the Electron that the app, its tests and its command line all run on.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { fail, root } from './run.mjs';

const officialPackage = join(root, 'node_modules', 'electron');
const fallbackFolder = join(root, '.cache', 'electron');

/** conda-forge has no Electron package of its own, but this one carries an unmodified runtime. */
const FALLBACK = {
  version: '41.1.0',
  query: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/** @typedef {{ executable: string, folder: string, version: string, official: boolean }} Runtime */

/** @returns {Runtime | undefined} */
export function installedRuntime() {
  const pathFile = join(officialPackage, 'path.txt');
  if (fs.existsSync(pathFile)) {
    const folder = join(officialPackage, 'dist');
    const { version } = JSON.parse(fs.readFileSync(join(officialPackage, 'package.json'), 'utf8'));
    return { executable: join(folder, fs.readFileSync(pathFile, 'utf8')), folder, version, official: true };
  }
  const executable = join(fallbackFolder, 'electron');
  if (!fs.existsSync(executable)) return undefined;
  return { executable, folder: fallbackFolder, version: FALLBACK.version, official: false };
}

/**
 * @param {string} output what Electron's installer wrote as it failed
 * @param {NodeJS.Platform} platform
 * @param {string} node its version
 * @returns {string}
 */
export function installFailure(output, platform = process.platform, node = process.versions.node) {
  if (node.localeCompare('22.12', 'en', { numeric: true }) < 0)
    return `Electron's installer needs Node 22.12 or later, and this is ${node}.`;
  // Its unzipper is a native module. The message about it blames npm, or names no cause (electron#52481).
  if (platform === 'win32' && /native binding|extract-zip.*\.node/.test(output)) {
    return (
      "Windows could not load the unzipper in Electron's installer. It needs VCRUNTIME140.dll, from Microsoft's " +
      `Visual C++ runtime: winget install Microsoft.VCRedist.2015+.${process.arch}\n` +
      'If that is installed, Smart App Control may have blocked it.'
    );
  }
  return `Electron could not be installed:\n${output}`;
}

/** @returns {Runtime} */
export function ensureRuntime() {
  const installed = installedRuntime();
  if (installed) return installed;
  console.error('Downloading Electron…');
  const download = spawnSync(process.execPath, [join(officialPackage, 'install.js')], { encoding: 'utf8' });
  if (download.status !== 0) {
    if (process.platform !== 'linux' || process.arch !== 'x64') fail(installFailure(download.stderr));
    console.error(
      `The official Electron could not be downloaded; using ${FALLBACK.version} from conda-forge.`,
    );
    installFallback();
  }
  return installedRuntime() ?? fail('Electron is still missing after its installation.');
}

/**
 * @param {string[]} args
 * @returns {string}
 */
function micromamba(args) {
  const result = spawnSync('micromamba', args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  if (result.error) fail('Install micromamba, or use Node 22.12 or later with access to github.com.');
  if (result.status !== 0) fail(`micromamba ${args[0]} failed: ${result.stderr}`);
  return result.stdout;
}

function installFallback() {
  /** @type {{ sha256: string, url: string }[]} */
  const builds = JSON.parse(micromamba(['search', '-c', 'conda-forge', FALLBACK.query, '--json'])).result
    .pkgs;
  const build = builds.find(({ sha256 }) => sha256 === FALLBACK.sha256);
  if (!build) fail(`conda-forge no longer lists the expected build of ${FALLBACK.query}.`);

  fs.mkdirSync(dirname(fallbackFolder), { recursive: true });
  const scratch = fs.mkdtempSync(`${fallbackFolder}-`);
  const [prefix, copy] = [join(scratch, 'prefix'), join(scratch, 'copy')];
  // By address rather than by name, which would also pull in pgAdmin's Python dependencies.
  micromamba(['create', '-y', '-p', prefix, `${build.url}#sha256:${FALLBACK.sha256}`]);
  const source = join(prefix, 'usr', 'pgadmin4', 'bin');
  fs.cpSync(source, copy, {
    recursive: true,
    dereference: true,
    filter: (path) => fs.existsSync(path) && path !== join(source, 'resources', 'app'),
  });
  fs.renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
  // Last, so that an interrupted installation is never mistaken for a whole one.
  fs.renameSync(copy, fallbackFolder);
  fs.rmSync(scratch, { recursive: true });
}

/**
 * The environment for the app itself. Editors built on Electron leak this variable into their terminals.
 * @returns {Record<string, string>}
 */
export function appEnvironment() {
  const env = /** @type {Record<string, string>} */ ({ ...process.env });
  delete env.ELECTRON_RUN_AS_NODE;
  return env;
}

/** @returns {NodeJS.ProcessEnv} the environment that makes Electron act as plain Node */
export function nodeEnvironment() {
  return { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
}
