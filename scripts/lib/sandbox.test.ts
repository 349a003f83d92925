import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { offerSandboxHelper } from './sandbox.mjs';

const isRoot = process.getuid?.() === 0;

/** An Electron as it is unpacked, and a way to ask about it as a user whose system blocks user namespaces. */
function unpackedIn(name: string, uid = 1000) {
  const folder = fs.mkdtempSync(join(tmpdir(), name));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(join(folder, 'chrome-sandbox'), '', { mode: 0o755 });
  vi.stubEnv('ELECTRON_DISABLE_SANDBOX', undefined);
  vi.spyOn(process, 'getuid').mockReturnValue(uid);
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  return async () => {
    printed.mockClear();
    const canStart = await offerSandboxHelper({ folder }, ['--disable-namespace-sandbox']);
    return { canStart, said: printed.mock.calls.join('\n') };
  };
}

describe.runIf(process.platform === 'linux')('without user namespaces', () => {
  afterEach(() => void vi.restoreAllMocks());

  test('one command is printed, and after it Electron can start', async () => {
    const ask = unpackedIn("zoë's");
    const { canStart, said } = await ask();
    const commands = said.match(/^sudo .*/gm);
    expect([canStart, commands]).toEqual([false, [expect.stringMatching(/chown root.*chmod 4755/)]]);
    if (!isRoot) return;
    execSync(commands[0].replaceAll('sudo ', ''));
    expect(await ask()).toEqual({ canStart: true, said: '' });
  });

  test('no command is offered that a space in the path would defeat', async () => {
    const { canStart, said } = await unpackedIn('my games')();
    expect(canStart).toBe(false);
    expect(said).toMatch(/a path with a space/);
    expect(said).not.toContain('sudo');
  });

  test('root is told that it goes without the sandbox', async () => {
    const ask = unpackedIn('electron', 0);
    expect(await ask()).toEqual({ canStart: true, said: expect.stringMatching(/without its sandbox/) });
  });
});
