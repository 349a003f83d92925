/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern of its first parameter */
import fs from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { newFolder } from '../../main/store/testing/profile.ts';
import { Eider } from './app.ts';
import { hasOwnDisplays, startDisplay } from './display.ts';

interface Fixtures {
  /** Animation is drawn in software here, and is slow, so only the tests of handling the cards have it. */
  hasMotion: boolean;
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
  hasMotion: [false, { option: true }],
  async folder({}, use) {
    const folder = newFolder();
    await use(folder);
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  async launch({ folder, hasMotion }, use) {
    const launched: Eider[] = [];
    await use(async (...how) => {
      const eider = await Eider.launch(folder, ...how);
      launched.push(eider);
      if (!hasMotion) await eider.page.emulateMedia({ reducedMotion: 'reduce' });
      return eider;
    });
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
