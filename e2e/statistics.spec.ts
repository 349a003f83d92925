import fs from 'node:fs';
import { join } from 'node:path';
import {
  exported,
  history,
  importRecords,
  newFolder,
  record,
  writeLines,
} from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

const figure = (eider, name) => eider.page.locator(`[data-figure="${name}"] .value`);
const section = (eider, name) => eider.page.getByRole('radio', { name }).check();

test('the overview shows figures and charts, by game, level and period', async ({ launch, folder }) => {
  const eider = await launch();
  const { page } = eider;
  await eider.button('Statistics').click();
  await expect(page.getByText('Your record starts with your first game')).toBeVisible();

  await importRecords(folder, [
    record({ id: 'a', level: 'hard', activeMs: 125_000 }),
    record({
      id: 'b',
      game: 'love-a-duck',
      activeMs: 65_000,
      undos: 1,
      startedAt: new Date(Date.now() - 70_000).toISOString(),
    }),
    record({ id: 'c', result: 'lost', activeMs: 10_000, startedAt: '2026-03-02T10:00:00Z' }),
  ]);
  await eider.menu('home');
  await expect(page.getByRole('region', { name: 'Alaska' })).toContainText('1 won of 2');
  await eider.menu('statistics');
  await expect(page.locator('.value')).toHaveText(['3', '2', '67%', '1', '1', '1:05', '52', '3 min']);
  await expect(page.locator('[data-chart] svg')).toHaveCount(4);

  await page.getByLabel('Period').selectOption('Last 7 days');
  await expect(figure(eider, 'played')).toHaveText('1');
  await page.getByLabel('Game', { exact: true }).selectOption('Alaska');
  await expect(page.getByText('No games match')).toBeVisible();
  await page.getByLabel('Period').selectOption('All time');
  await page.getByLabel('Level').selectOption('Hard');
  await expect(figure(eider, 'bestTime')).toHaveText('2:05');
});

test('the history scrolls, sorts and filters, and a row is watched, replayed and deleted', async ({
  launch,
  folder,
}) => {
  await importRecords(folder, history(1200));
  const eider = await launch();
  const { page } = eider;
  await eider.menu('statistics');
  await section(eider, 'History');
  const row = (index) => page.locator(`[aria-rowindex="${index + 1}"]`);
  await expect(row(1)).toContainText('33199');
  await page.getByRole('table').hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(row(1200)).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(120);

  await row(1200).getByRole('button', { name: 'Watch and review' }).click();
  await eider.button('Close the review').click();
  await expect(row(1200)).toBeInViewport();

  await eider.button('Ended').click();
  await expect(row(1)).toContainText('32000');
  await page.getByRole('textbox', { name: 'Deal' }).fill('32777');
  await expect(page.getByRole('row')).toHaveCount(2);

  await eider.button('Watch and review').click();
  await eider.button('Next move').click();
  await eider.expectMoves(1);
  await eider.button('Close the review').click();
  await eider.button('Play this deal again').click();
  await expect(eider.button(/^Deal 32777/)).toBeVisible();

  await eider.menu('statistics');
  await section(eider, 'History');
  await eider.button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('No games match')).toBeVisible();
  await section(eider, 'Overview');
  await expect(figure(eider, 'played')).toHaveText('1,199');
});

test('games and whole profiles go out and come back, and a reset can be undone', async ({ open, folder }) => {
  const outside = newFolder();
  const eider = await open('alaska', '12');
  const { page } = eider;
  const says = (text) => expect(page.getByRole('status')).toHaveText(text);
  const choose = async (button, file) => {
    await eider.answerDialogs(join(outside, file));
    await eider.button(button).click();
  };
  await eider.play('AC>f');
  await eider.menu('data');

  writeLines(join(outside, 'bad.jsonl'), [record(), record({ id: 'x', moves: '<img src=x>' })]);
  await choose('Import…', 'bad.jsonl');
  await says(/Line 2: Move 1, “<img/);
  writeLines(join(outside, 'bad.jsonl'), [...history(1200), '{']);
  await choose('Import…', 'bad.jsonl');
  await section(eider, 'History');
  await expect(page.getByRole('alert')).toHaveText(/Line 1201/);
  await section(eider, 'Your data');
  writeLines(join(outside, 'good.jsonl'), history(2000));
  await choose('Import…', 'good.jsonl');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await says('Imported: 2,000 added, 0 updated, 0 already known.');

  await choose('Export…', 'out.jsonl');
  await says('Exported 2,000 games.');
  const games = await exported(folder);
  expect(fs.readFileSync(join(outside, 'out.jsonl'), 'utf8')).toBe(games);
  await choose('Export for spreadsheets…', 'missing/out.csv');
  await says(/could not be used: ENOENT/);
  await choose('Save profile…', 'mine.eider');
  await says('Profile saved.');

  await eider.button('Reset statistics…').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Reset statistics' }).click();
  await says('Statistics reset.');
  expect(await exported(folder)).toBe('');
  await eider
    .button(/^Restore the backup of/)
    .first()
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await says('Restored.');
  expect(await exported(folder)).toBe(games);

  await eider.set('theme', 'contrast');
  await eider.call('start', { game: 'alaska', source: { from: 'name', deal: '3' }, confirmed: true });
  await choose('Restore profile…', 'mine.eider');
  await page.getByRole('dialog').getByRole('button', { name: 'Restore' }).click();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme', 'contrast');
  await eider.menu('table');
  await eider.expectAt('AC', 'f');
  expect(await exported(folder)).toBe(games);
  fs.rmSync(outside, { recursive: true });
});
