import fs from 'node:fs';
import { join } from 'node:path';
import { EVALUATION_VERSION } from '../main/solver/analysis/version.ts';
import {
  exported,
  history,
  importRecords,
  analyseAll,
  newFolder,
  record,
  writeLines,
} from '../main/store/testing/profile.ts';
import { mistakeKindName } from '../shared/mistakes.ts';
import { cli } from './support/cli.ts';
import { expect, test } from './support/fixtures.ts';

const figure = (eider, name) => eider.page.locator(`[data-figure="${name}"] .value`);
const section = (eider, name) => eider.page.getByRole('radio', { name }).check();
const narrow = (eider, filter, option) =>
  eider.page.getByRole('combobox', { name: filter, exact: true }).selectOption(option);
const confirm = (eider, name) => eider.page.getByRole('dialog').getByRole('button', { name }).click();

test('the overview follows an import, shows the games side by side, and keeps helped records apart', async ({
  launch,
  folder,
}) => {
  const eider = await launch();
  const { page } = eider;
  const cells = (name) => page.getByRole('row', { name }).getByRole('cell');
  await eider.button('Statistics').click();
  await expect(page.getByText('Your record starts with your first game')).toBeVisible();

  const file = writeLines(join(folder, 'incoming.jsonl'), [
    record({ id: 'a', level: 'hard', activeMs: 125_000 }),
    record({ id: 'b', deal: '7', activeMs: 30_000, help: 40, daily: '2026-03-01' }),
    record({ id: 'c', result: 'lost', activeMs: 10_000, startedAt: '2026-03-02T10:00:00Z' }),
    record({
      id: 'd',
      game: 'love-a-duck',
      activeMs: 65_000,
      undos: 1,
      startedAt: new Date(Date.now() - 70_000).toISOString(),
    }),
  ]);
  expect(cli(['import', file, `--user-data-dir=${folder}`]).status).toBe(0);
  await expect(figure(eider, 'played')).toHaveText(['3', '1']);
  await expect(figure(eider, 'rate')).toHaveText(['67%', '100%']);
  await expect(cells('Best time')).toHaveText(['2:05 With help: 0:30', '1:05']);
  await expect(cells('Fewest moves').nth(1)).toHaveText('The same in every win');
  await expect(cells('Daily deals won').first()).toContainText('1 of 1');

  // By keyboard alone.
  await page.getByRole('combobox', { name: 'Game' }).focus();
  await page.keyboard.press('Space');
  await expect(page.getByRole('option', { name: 'All games' })).toBeFocused();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(figure(eider, 'bestTime')).toHaveText('1:05');
  await expect(figure(eider, 'fewestMoves')).toHaveCount(0);

  await narrow(eider, 'Game', 'Alaska');
  await expect(page.getByText('Too few games for a trend. It appears after 7 more games.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Alaska' })).toContainText(/Hard\s+100%\s+1 of 1/);
  for (const [filter, option, played] of [
    ['Help and undo', 'Without help', '2'],
    ['Help and undo', 'Clean tries', '1'],
    ['Help and undo', 'Any play', '3'],
    ['Kind of deal', 'Ordinary deals', '2'],
    ['Level', 'Hard', '1'],
  ]) {
    await narrow(eider, filter, option);
    await expect(figure(eider, 'played')).toHaveText(played);
  }
  await narrow(eider, 'Period', 'Last 7 days');
  await expect(page.getByText('No games match')).toBeVisible();
  await eider.button('Clear filters').click();
  await expect(figure(eider, 'played')).toHaveText(['3', '1']);

  // Replays lengthen a streak and its best alike, and are not called help.
  const replays = [3, 2, 1].map((day) =>
    record({ id: `replay ${day}`, game: 'love-a-duck-classic', startedAt: `2026-04-0${day}T10:00:00Z` }),
  );
  expect(cli(['import', writeLines(file, replays), `--user-data-dir=${folder}`]).status).toBe(0);
  await expect(cells('Streak').nth(2)).toHaveText('3 Best: 3 (1 in first tries without help)');
});

test('skill says what play wins, what is too few or too old, and a kind of mistake leads to its practice', async ({
  launch,
  folder,
}) => {
  const games = (game, count, fields = {}) =>
    Array.from({ length: count }, (_, index) =>
      record({ id: `${game} ${index}`, game, deal: `${index + 10}`, level: 'medium', ...fields }),
    );
  await importRecords(folder, [
    ...games('love-a-duck', 199),
    record({ id: 'lost', game: 'love-a-duck', deal: '5', level: 'medium', result: 'lost' }),
    ...games('alaska', 3),
    record({ id: 'old', deal: '5', undos: 2 }),
  ]);
  await analyseAll(folder, EVALUATION_VERSION);
  const eider = await launch();
  const { page } = eider;
  await eider.menu('statistics');
  await expect(page.getByRole('row', { name: 'Win rate' }).getByRole('cell').nth(1)).toHaveText(/^99.5%/);

  await section(eider, 'Skill');
  const [alaska, duck] = ['Alaska', 'Love a Duck'].map((name) => page.getByRole('region', { name }));
  await expect(alaska).toContainText(/Play about \d more games? to the end/);
  await expect(alaska).toContainText(/\d+% accuracy in 3 recent games/);
  await expect(alaska).toContainText('1 older game is left out');
  await expect(alaska.locator('[data-chart]')).toHaveCount(0);
  await expect(duck).toContainText('Playing like this wins nearly all medium deals.');
  await expect(duck).toContainText('You are ready to try hard deals.');
  await expect(duck).toContainText(/Traps avoided: \d+ of \d+, in 20 recent games/);
  await expect(duck).not.toContainText('accuracy');

  await section(eider, 'History');
  await narrow(eider, 'Game', 'Alaska');
  await eider.button('Accuracy').click();
  await expect(page.getByRole('row').last()).toContainText('Not recorded');
  await expect(page.getByRole('row').last().getByRole('img', { name: '2 undos' })).toBeVisible();
  const accuracies = (await page.locator('[data-label="Accuracy"] strong').allTextContents()).map(parseFloat);
  expect([accuracies.length, accuracies]).toEqual([3, accuracies.toSorted((a, b) => b - a)]);

  await eider.button('Clear filters').click();
  await section(eider, 'Skill');
  await duck.getByRole('button', { name: `Practise: ${mistakeKindName('wrongTwin')}` }).click();
  await expect(page.getByRole('navigation').getByRole('button', { name: 'Practice' })).toHaveAttribute(
    'aria-current',
    'page',
  );
});

test('skill charts accuracy, and takes the luck out of shuffles alone', async ({ launch, folder }) => {
  const games = [...history(300)].filter(({ game, hinted }) => game === 'alaska' && hinted);
  await importRecords(
    folder,
    games.map((game, index) => (index < 40 ? { ...game, level: null, shuffled: true } : game)),
  );
  await analyseAll(folder, EVALUATION_VERSION);
  const eider = await launch();
  await eider.menu('statistics');
  await section(eider, 'Skill');
  const alaska = eider.page.getByRole('region', { name: 'Alaska' });
  await expect(alaska.getByRole('img', { name: /^Accuracy over time/ })).toBeVisible();

  const [{ standing, fairWinRate }] = cli(['stats', `--user-data-dir=${folder}`]).lines;
  await expect(alaska).toContainText(`wins about ${standing.winsInTen} in 10 ${standing.level} deals`);
  await expect(alaska).toContainText(`about ${Math.round(100 * fairWinRate.rate)}% of random shuffles`);
  await expect(alaska).toContainText('going by 40 games');

  await narrow(eider, 'Level', 'Hard');
  await expect(alaska).toContainText('in 10 hard deals');
  await expect(alaska).not.toContainText('luck');
});

test('a deal is starred on the table or in History, and it and an unbeaten one are played again', async ({
  open,
  folder,
}) => {
  await importRecords(folder, [record({ deal: '500', result: 'lost', winnable: true })]);
  const eider = await open('alaska', '3');
  const { page } = eider;
  const listed = page.getByRole('main').getByRole('listitem');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(eider.button('Star this deal')).toHaveAttribute('aria-pressed', 'true');

  await eider.menu('statistics');
  await section(eider, 'History');
  await eider.button('Star this deal').click();
  await section(eider, 'Deals');
  await expect(listed).toHaveText([/Deal 500.*1 try/s, /Deal 3.*No finished game yet/s]);
  await listed.first().getByRole('button', { name: 'Star this deal' }).press('Enter');
  await expect(listed).toHaveText([/Deal 3/]);
  await expect(page.getByRole('region', { name: 'Starred' })).toBeFocused();

  await section(eider, 'Not yet beaten');
  await eider.button('Play Alaska, deal 500').click();
  await expect(eider.button(/^Deal 500/)).toBeVisible();
  await expect(eider.button('Star this deal')).toHaveAttribute('aria-pressed', 'false');
  await eider.menu('statistics');
  await section(eider, 'Deals');
  await section(eider, 'Starred');
  await eider.button('Play Alaska, deal 3').click();
  await expect(eider.button(/^Deal 3,/)).toBeVisible();
});

test('the history scrolls, sorts and filters, and a row is watched, replayed and deleted', async ({
  launch,
  folder,
}) => {
  await importRecords(folder, history(1200));
  await analyseAll(folder, EVALUATION_VERSION);
  const eider = await launch();
  const { page } = eider;
  await eider.menu('statistics');
  await section(eider, 'History');
  const row = (index) => page.locator(`[aria-rowindex="${index + 1}"]`);
  await expect(row(1)).toContainText('33199');
  for (const zoom of [2, 1]) {
    await eider.set('zoom', zoom);
    await eider.resize(900, 600);
    const cut = await page.$$eval('[role="table"], [role="row"], [role="cell"], [role="cell"] *', (boxes) =>
      boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.textContent),
    );
    expect(cut, `at a zoom of ${zoom}`).toEqual([]);
  }
  await page.getByRole('table').hover();
  await page.mouse.wheel(0, 1_000_000);
  await expect(row(1200)).toBeInViewport();
  expect(await page.getByRole('row').count()).toBeLessThan(120);

  await row(1200).getByRole('button', { name: 'Watch and review' }).click();
  await eider.button('Close the review').click();
  await expect(row(1200)).toBeInViewport();

  await eider.button('Ended').click();
  await expect(row(1)).toContainText('32000');
  await eider.button('Game and deal').click();
  await eider.button('Game and deal').click();
  const lastClassic = [...history(1200)].findLast(({ game }) => game === 'love-a-duck-classic')!;
  await expect(row(1)).toContainText(`Love a Duck Classic ${lastClassic.deal}`);
  await page.getByRole('textbox', { name: 'Deal' }).fill('32777');
  await expect(page.getByRole('row')).toHaveCount(2);

  await eider.button('Watch and review').click();
  await page.locator('#review-move').waitFor();
  await page.keyboard.press('Home');
  await eider.expectMoves(0);
  await eider.button('Next move').click();
  await eider.expectMoves(1);
  await eider.button('Close the review').click();
  await eider.button('Play this deal again').click();
  await expect(eider.button(/^Deal 32777/)).toBeVisible();

  await eider.menu('statistics');
  await section(eider, 'History');
  await eider.button('Delete').click();
  await confirm(eider, 'Delete');
  await expect(page.getByText('No games match')).toBeVisible();
  await section(eider, 'Overview');
  await expect(figure(eider, 'played')).toHaveCount(3);
  const played = await figure(eider, 'played').allTextContents();
  expect(played.reduce((sum, count) => sum + Number(count), 0)).toBe(1199);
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
  await section(eider, 'Skill');
  await expect(page.getByRole('region', { name: 'Alaska' })).toContainText(/\d+ games still to be analysed/);
  await section(eider, 'Your data');

  await choose('Export…', 'out.jsonl');
  await says('Exported 2,000 games.');
  const games = await exported(folder);
  expect(fs.readFileSync(join(outside, 'out.jsonl'), 'utf8')).toBe(games);
  await choose('Export for spreadsheets…', 'missing/out.csv');
  await says('“out.csv” was not found, or the folder for it does not exist.');
  await choose('Export for spreadsheets…', 'games.march');
  await says('Exported 2,000 games.');
  await choose('Save profile…', 'mine.eider');
  await says('Profile saved.');
  await choose('Import…', 'games.march');
  await says(/^That is an export for spreadsheets/);
  await choose('Import…', 'mine.eider');
  await expect(page.getByRole('dialog').locator('footer button')).toHaveText(['Merge', 'Replace', 'Cancel']);
  await confirm(eider, 'Merge');
  await says(/^Merged. Games: 0 added, 0 updated, 2,000 already here/);
  await choose('Open profile…', 'out.jsonl');
  await says(/^That is an export of games.*Import/);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await eider.button('Reset statistics…').click();
  await expect(page.getByRole('dialog')).toContainText(/dead end.*your daily streak.*practice/);
  await confirm(eider, 'Reset statistics');
  await says('Statistics reset.');
  expect(await exported(folder)).toBe('');
  const backup = (text) => page.locator('.backup', { hasText: text });
  await backup('Before a reset · 2,000 games').getByRole('button').click();
  await confirm(eider, 'Replace');
  await says('Restored.');
  expect(await exported(folder)).toBe(games);
  await expect(backup('Before a restore · 0 games')).toContainText(/\d:\d\d:\d\d/);

  await eider.set('theme', 'contrast');
  await eider.call('start', { game: 'alaska', source: { from: 'name', deal: '3' }, confirmed: true });
  await choose('Open profile…', 'mine.eider');
  await expect(page.getByRole('dialog')).toContainText('“mine.eider” holds 2,000 finished games.');
  await confirm(eider, 'Replace');
  await expect(page.locator('html')).not.toHaveAttribute('data-theme', 'contrast');
  await eider.menu('table');
  await eider.expectAt('AC', 'f');
  expect(await exported(folder)).toBe(games);
  fs.rmSync(outside, { recursive: true });
});
