import { join } from 'node:path';
import { record, writeLines } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

/** The next row that main reads seems to be damaged. */
const spoilOneRead = (eider) =>
  eider.electron.evaluate(() => {
    const { _cache: modules } = process.getBuiltinModule('node:module') as never;
    const { Statement } =
      modules[Object.keys(modules).find((path) => /better_sqlite3.*\.node$|prebuilds/.test(path))].exports;
    const { all } = Statement.prototype;
    Statement.prototype.all = function (...values) {
      if (!this.source.includes('FROM copies')) return all.apply(this, values);
      Statement.prototype.all = all;
      throw Object.assign(new Error('database disk image is malformed'), { code: 'SQLITE_CORRUPT' });
    };
  });

test('recovery repeats no action, and a merge names the game that it ends', async ({ open, folder }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  for (const move of ['4S>0', 'JC>2', 'AC>f']) await eider.play(move);
  await spoilOneRead(eider);
  await eider.menu('undo');
  await expect(page.getByText(/Your saved data was damaged/)).toBeVisible();
  const { moveCount, undos, attemptId: id } = await eider.view();
  expect([moveCount, undos]).toEqual([2, 1]);

  await spoilOneRead(eider);
  const { error } = await eider.call('start', {
    game: 'alaska',
    source: { from: 'restart' },
    confirmed: true,
  });
  expect([error.code, (await eider.view()).moveCount]).toEqual(['error.interrupted', 2]);

  await eider.menu('data');
  await eider.answerDialogs(
    writeLines(join(folder, 'games.jsonl'), [record({ id, result: 'lost', winnable: true })]),
  );
  await eider.button('Import…').click();
  await expect(page.getByText(/1 added.*Your game of Alaska, deal 12, had ended/)).toBeVisible();
  await expect(page.locator('.backup')).toContainText(['Before a merge']);

  // The list changes after its section has gone.
  await page.getByRole('radio', { name: 'Deals' }).check();
  await eider.call('setStar', { game: 'alaska', deal: '12', level: null, starred: true });
  await page.getByRole('listitem').getByRole('button').first().focus();
  await eider.stopTime();
  await page.keyboard.press('Space');
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await eider.menu('home');
  await expect(page.getByRole('radio', { name: 'Deals' })).toHaveCount(0);
  await page.clock.runFor(100);
  await expect(page.getByText('Something went wrong')).toHaveCount(0);
});
