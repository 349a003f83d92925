/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern of its first parameter */
import fs from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { newFolder } from '../../main/store/testing/profile.ts';
import { Eider } from './app.ts';
import { hasOwnDisplays, startDisplay } from './display.ts';

interface Fixtures {
  /** An empty data folder. */
  folder: string;
  launch(flags?: string[], env?: Record<string, string>, first?: string): Promise<Eider>;
  /** Opens a deal on the table, and waits for it to be dealt. */
  open(game: string, deal: string): Promise<Eider>;
}

export const test = base.extend<Fixtures, { display: undefined }>({
  display: [
    async ({}, use) => {
      const stop = hasOwnDisplays ? await startDisplay() : undefined;
      await use(undefined);
      stop?.();
    },
    { scope: 'worker', auto: true },
  ],
  async folder({}, use) {
    const folder = newFolder();
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  async launch({ folder }, use) {
    const launched: Eider[] = [];
    await use(async (...how) => launched[launched.push(await Eider.launch(folder, ...how)) - 1]);
    await Promise.allSettled(launched.map((eider) => eider.kill()));
    expect(launched.flatMap((eider) => eider.errors)).toEqual([]);
  },
  async open({ launch }, use) {
    await use(async (game, deal) => {
      const eider = await launch([`--game=${game}`, `--deal=${deal}`]);
      await eider.settled();
      return eider;
    });
  },
});

export { expect };
