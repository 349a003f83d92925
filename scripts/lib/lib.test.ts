import { expect, test } from 'vitest';
import { npmCommand } from './run.mjs';
import { missingLibraries } from './setup.mjs';

test('npm is started directly, except through the shell on Windows', () => {
  expect(npmCommand(['ci'], 'linux', {})).toEqual(['npm', ['ci']]);
  expect(npmCommand(['ci'], 'darwin', { npm_execpath: '/opt/yarn.js' })).toEqual(['npm', ['ci']]);
  expect(npmCommand(['ci'], 'win32', {})).toEqual(['cmd.exe', ['/d', '/c', 'npm', 'ci']]);
  expect(npmCommand(['ci'], 'win32', { ComSpec: 'D:\\cmd.exe' })[0]).toBe('D:\\cmd.exe');
});

test('the npm that ran the script is reused without a shell, whatever its path', () => {
  const npm = 'C:\\Users\\Zoë Å\\npm\\bin\\npm-cli.js';
  expect(npmCommand(['ci'], 'win32', { npm_execpath: npm })).toEqual([process.execPath, [npm, 'ci']]);
});

test('a missing library is named in one line, with what to install', () => {
  const found = '\tlibm.so.6 => /lib/libm.so.6 (0x00007f)\n';
  expect(missingLibraries(found)).toBeUndefined();
  expect(missingLibraries(`${found}\tlibnss3.so => not found\n\tlibgbm.so.1 => not found\n`)).toMatch(
    /^Electron needs libnss3\.so\. .*apt install .*libnss3.*$/,
  );
});
