// Starts an app as a player would, with no debugger on its main process, and attaches to its page.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { Table } from '../../e2e/support/table.ts';
import { history, importRecords, newFolder } from '../../main/store/testing/profile.ts';
import { root } from '../../scripts/lib/run.mjs';
import { appEnvironment, installedRuntime } from '../../scripts/lib/runtime.mjs';
import { sandboxFlags } from '../../scripts/lib/sandbox.mjs';

export type Program = [executable: string, ...args: string[]];

export const EIDER: Program = [installedRuntime()!.executable, root];
export const EMPTY_FOLDER = join(root, 'bench', 'empty-app');
export const EMPTY: Program = [EIDER[0], EMPTY_FOLDER];

export interface Running {
  page: Page;
  table: Table;
  pid: number;
}

interface Started {
  /** Of the DevTools socket. */
  address: string;
  pid: number;
  spawnedAt: number;
}

const folders: string[] = [];
process.on('exit', () => folders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** A data folder with this many finished games. */
export async function profile(games = 0): Promise<string> {
  const folder = newFolder();
  folders.push(folder);
  if (games > 0) await importRecords(folder, history(games));
  return folder;
}

export async function withProcess<Value>(
  [executable, ...args]: Program,
  folder: string,
  flags: string[],
  use: (started: Started) => Promise<Value>,
): Promise<Value> {
  const all = [
    ...args,
    ...sandboxFlags(),
    `--user-data-dir=${folder}`,
    '--remote-debugging-port=0',
    ...flags,
  ];
  const spawnedAt = Date.now();
  const child = spawn(executable, all, { env: appEnvironment(), stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  try {
    const address = await new Promise<string>((found) =>
      child.stderr.on('data', (text) => /ws:\/\/\S+/.exec(String(text))?.forEach(found)),
    );
    return await use({ address, pid: child.pid!, spawnedAt });
  } finally {
    child.kill();
    await exited;
  }
}

export function withApp<Value>(
  program: Program,
  folder: string,
  flags: string[],
  use: (running: Running) => Promise<Value>,
): Promise<Value> {
  return withProcess(program, folder, flags, async ({ address, pid }) => {
    const browser = await chromium.connectOverCDP(address);
    const context = browser.contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.locator('h1').waitFor();
    return use({ page, table: new Table(page), pid });
  });
}

/** Calls main as the page does. The page is not told of the reply, so reload it to see any change. */
export function call(page: Page, name: string, argument?: unknown): Promise<unknown> {
  return page.evaluate(`eider.call(${JSON.stringify(name)}, ${JSON.stringify(argument)})`);
}
