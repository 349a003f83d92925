// What must hold on every screen. Each stop is checked in English, one other language and one theme, and
// `npm run soak -- tour` checks it in all of them.
import fs from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { EVALUATION_VERSION } from '../main/solver/analysis/version.ts';
import { Players } from '../main/store/players.ts';
import { analyseAll, history, importRecords } from '../main/store/testing/profile.ts';
import { LANGUAGES } from '../shared/languages.ts';
import type { Eider } from './support/app.ts';
import { cutText } from './support/cut-text.ts';
import { expect, test } from './support/fixtures.ts';
import { outOfReach } from './support/out-of-reach.ts';
import { tour } from './support/tour.ts';

const SMALLEST_PAGE = [680, 380] as const;
const SMALLEST_WITH_NARROW_RAIL = [900, 621] as const;
const ROOMY_WINDOW = [1024, 720] as const;

const THEMES = ['light', 'dark', 'contrast'];
const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');
const isWhole = Boolean(process.env.SOAK);

/** It goes by the stop's name, so that a new stop changes nothing for the others. */
const shareOf = (all: readonly string[], stop: string) => (isWhole ? all : [all[crc32(stop) % all.length]]);

async function speak(eider: Eider, language: string) {
  await eider.set('language', language);
  await expect(eider.page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language.slice(0, 2)}`));
}

/** It begins and ends in English, by which the tour finds its way. */
async function expectAllToFit(eider: Eider, stop: string, others: readonly string[]) {
  const { page } = eider;
  const faults: string[] = [];
  const languages = ['en', ...others];
  for (const [width, height] of [SMALLEST_WITH_NARROW_RAIL, SMALLEST_PAGE]) {
    await eider.resizePage(width, height);
    for (const [index, language] of languages.entries()) {
      if (index > 0) await speak(eider, language);
      await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      const where = `in ${language} at ${width}x${height}`;
      for (const text of await page.evaluate(cutText)) faults.push(`“${text}” is cut ${where}`);
      for (const name of await page.evaluate(outOfReach)) faults.push(`“${name}” is out of reach ${where}`);
    }
    languages.reverse();
  }
  expect.soft(faults, stop).toEqual([]);
}

async function expectNoViolation(eider: Eider, stop: string, theme: string) {
  const { page } = eider;
  await eider.set('theme', theme);
  await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ preload: false, resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`),
  );
  expect.soft(found, `${stop} in ${theme}`).toEqual([]);
}

async function expectNoOverflowAtDoubleSize(eider: Eider, stop: string) {
  await eider.zoom(2);
  const overflowing = await eider.page.$$eval('body, main, nav, dialog, section, .button', (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.outerHTML.slice(0, 90)),
  );
  expect.soft(overflowing, `${stop} at 200%`).toEqual([]);
  await eider.zoom(1);
}

function requestsIn(netLog: string) {
  const { constants, events } = JSON.parse(fs.readFileSync(netLog, 'utf8'));
  const names = Object.fromEntries(
    Object.entries(constants.logEventTypes).map(([name, type]) => [type, name]),
  );
  expect(Object.values(names)).toContain('URL_REQUEST_START_JOB');
  return events
    .map(({ type }) => names[type])
    .filter((name) => /URL_REQUEST|HOST_RESOLVER|SOCKET|TCP_|UDP_|QUIC_SESSION$/.test(name));
}

test('every screen passes axe, fits a small page and 200%, and makes no request', async ({
  launch,
  folder,
}) => {
  test.setTimeout(isWhole ? 900_000 : 360_000);
  await importRecords(folder, history(30));
  await analyseAll(folder, EVALUATION_VERSION);
  const netLog = join(folder, 'net.json');
  const eider = await launch([`--log-net-log=${netLog}`]);
  await eider.resizePage(...SMALLEST_PAGE);
  await tour(eider, async (stop) => {
    await eider.resize(...ROOMY_WINDOW);
    for (const theme of shareOf(THEMES, stop)) await expectNoViolation(eider, stop, theme);
    await expectNoOverflowAtDoubleSize(eider, stop);
    // Last, so that the way to the next stop is found on the smallest page.
    await expectAllToFit(eider, stop, shareOf(TRANSLATED, stop));
  });
  await eider.quit();
  expect(requestsIn(netLog)).toEqual([]);
});

test('the rail holds a player and the longest names of games and deals, in every language', async ({
  launch,
  folder,
}) => {
  await new Players(folder).add('Grandmother Wilhelmina');
  for (const flags of [
    ['eider://daily/love-a-duck-classic/2025-09-27'],
    ['eider://daily/alaska/2025-09-27'],
    ['--game=love-a-duck', '--deal=medium-939173894'],
  ]) {
    const eider = await launch(flags);
    await eider.settled();
    await expectAllToFit(eider, flags.at(-1)!, TRANSLATED);
    await eider.quit();
  }
});
