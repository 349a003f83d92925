// The .deb and the tar.gz, made with the system's own tools: electron-builder would download its from GitHub.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../lib/run.mjs';
import { debianArch, installerFile, manifest, RELEASE } from './plan.mjs';

const execute = promisify(execFile);
const { name, version } = manifest;

/** What Electron and the SQLite binary link against. Debian 13 and Ubuntu 24.04 renamed some with t64. */
const DEPENDS = [
  ...[
    'libasound2',
    'libatk-bridge2.0-0',
    'libatk1.0-0',
    'libatspi2.0-0',
    'libcups2',
    'libglib2.0-0',
    'libgtk-3-0',
  ].map((library) => `${library}t64 | ${library}`),
  'libc6 (>= 2.34), libstdc++6 (>= 11), libgcc-s1, libcairo2, libdbus-1-3, libexpat1, libgbm1, libnspr4, libnss3',
  'libpango-1.0-0, libudev1, libx11-6, libxcb1, libxcomposite1, libxdamage1, libxext6, libxfixes3',
  'libxkbcommon0, libxrandr2',
];

/**
 * @param {{ version: string, arch: string, bytes: number }} facts
 * @returns {string}
 */
export function controlFile({ version, arch, bytes }) {
  return [
    `Package: ${name}`,
    // With a tilde, a pre-release sorts before its release.
    `Version: ${version.replace('-', '~')}`,
    `Architecture: ${debianArch(arch)}`,
    // The format demands an address, and the project has none.
    `Maintainer: ${manifest.author} <maintainers@${name}.invalid>`,
    `Installed-Size: ${Math.ceil(bytes / 1024)}`,
    `Depends: ${DEPENDS.join(', ')}`,
    // For the menu items that open the data and log folders.
    'Recommends: xdg-utils',
    'Section: games',
    'Priority: optional',
    `Description: ${manifest.description}`,
    ' An offline solitaire game, with hints that never look at face-down cards',
    ' and statistics of every game played.',
    '',
  ].join('\n');
}

/**
 * Gives everything the same permissions whatever the builder's umask.
 * @param {string} path
 * @returns {number} the size of its files
 */
function normalise(path) {
  const stat = fs.lstatSync(path);
  if (stat.isSymbolicLink()) return 0;
  fs.chmodSync(path, stat.mode & 0o100 ? 0o755 : 0o644);
  if (stat.isFile()) return stat.size;
  return fs.readdirSync(path).reduce((sum, entry) => sum + normalise(join(path, entry)), 0);
}

/** @param {string} unpacked */
export async function makeDeb(unpacked) {
  const stage = fs.mkdtempSync(join(RELEASE, 'deb-'));
  /** @param {string} path */
  const place = (path) => {
    fs.mkdirSync(dirname(join(stage, path)), { recursive: true });
    return join(stage, path);
  };
  try {
    const app = place(`usr/lib/${name}`);
    fs.cpSync(unpacked, app, { recursive: true, verbatimSymlinks: true });
    fs.rmSync(join(app, 'AppRun'));
    fs.renameSync(join(app, 'usr', 'share'), place('usr/share'));
    fs.rmdirSync(join(app, 'usr'));
    fs.symlinkSync(`../lib/${name}/${name}`, place(`usr/bin/${name}`));
    for (const icon of fs.readdirSync(join(root, 'build', 'icons'))) {
      const target = place(`usr/share/icons/hicolor/${icon.replace('.png', '')}/apps/${name}.png`);
      fs.copyFileSync(join(root, 'build', 'icons', icon), target);
    }
    const licences = ['LICENSE.txt', 'THIRD-PARTY-LICENSES.txt'].map((file) => join(app, 'resources', file));
    const copyright = licences.map((file) => fs.readFileSync(file, 'utf8')).join('\n');
    fs.writeFileSync(place(`usr/share/doc/${name}/copyright`), copyright);

    const control = place('DEBIAN/control');
    fs.writeFileSync(control, controlFile({ version, arch: process.arch, bytes: normalise(stage) }));
    // Chromium's sandbox falls back on this helper where user namespaces are restricted, as on Ubuntu 24.04.
    fs.chmodSync(join(app, 'chrome-sandbox'), 0o4755);
    await execute('dpkg-deb', [
      '--root-owner-group',
      '-Zzstd',
      '-z9',
      '--build',
      stage,
      installerFile('deb'),
    ]);
  } finally {
    fs.rmSync(stage, { recursive: true });
  }
}

/** @param {string} unpacked */
export async function makeTarball(unpacked) {
  const flags = ['--owner=0', '--group=0', '--mode=u=rwX,go=rX', '--sort=name', '--exclude=./AppRun'];
  const topFolder = `--transform=s,^\\.,${name},S`;
  await execute('tar', ['-czf', installerFile('tar.gz'), ...flags, topFolder, '-C', unpacked, '.']);
}
