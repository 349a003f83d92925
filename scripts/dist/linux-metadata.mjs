// What the .deb and the rpm say about themselves. Neither names an address, since the project has none.
import { debianArch, manifest } from './plan.mjs';

const { name } = manifest;
const ABOUT = [
  'An offline solitaire game, with hints that never look at face-down cards',
  'and statistics of every game played.',
];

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

/** By library rather than by package, since Fedora and openSUSE name packages differently. GTK brings the rest. */
const REQUIRES = [
  ...['libasound.so.2', 'libatspi.so.0', 'libcups.so.2', 'libgbm.so.1', 'libgtk-3.so.0', 'libnss3.so'],
  ...['libsmime3.so', 'libudev.so.1', 'libXcomposite.so.1', 'libXdamage.so.1', 'libXrandr.so.2'],
]
  .map((library) => `${library}()(64bit)`)
  .concat('libc.so.6(GLIBC_2.34)(64bit)', 'libstdc++.so.6(GLIBCXX_3.4.29)(64bit)');

/**
 * With a tilde, a pre-release sorts before its release.
 * @param {string} version
 */
const packageVersion = (version) => version.replace('-', '~');

/**
 * @param {{ version: string, arch: string, bytes: number }} facts
 * @returns {string}
 */
export function controlFile({ version, arch, bytes }) {
  return [
    `Package: ${name}`,
    `Version: ${packageVersion(version)}`,
    `Architecture: ${debianArch(arch)}`,
    `Maintainer: ${manifest.author}`,
    `Installed-Size: ${Math.ceil(bytes / 1024)}`,
    `Depends: ${DEPENDS.join(', ')}`,
    // For the menu items that open the data and log folders.
    'Recommends: xdg-utils',
    'Section: games',
    'Priority: optional',
    `Description: ${manifest.description}`,
    ...ABOUT.map((line) => ` ${line}`),
    '',
  ].join('\n');
}

/**
 * @param {string} version
 * @returns {string} a spec for the files in `%{stage}`, which rpmbuild must not strip or index
 */
export function specFile(version) {
  return [
    '%global __os_install_post %{nil}',
    '%global debug_package %{nil}',
    '%global _build_id_links none',
    '%global _binary_payload w9.zstdio',
    '%global _buildhost localhost',
    `Name: ${name}`,
    `Version: ${packageVersion(version)}`,
    'Release: 1',
    `Summary: ${manifest.description}`,
    'License: MIT',
    // Otherwise the rpm would offer Chromium's private libraries to the whole system.
    'AutoReqProv: no',
    `Requires: ${REQUIRES.join(', ')}`,
    'Recommends: xdg-utils',
    '%description',
    ...ABOUT,
    '%install',
    'cp -al "%{stage}/usr" "%{buildroot}"',
    '%files',
    `/usr/bin/${name}`,
    `/usr/lib/${name}`,
    '/usr/share/applications/*',
    `/usr/share/doc/${name}`,
    '/usr/share/icons/hicolor/*/apps/*',
    '/usr/share/metainfo/*',
    '/usr/share/mime/packages/*',
    '',
  ].join('\n');
}
