import { once } from 'node:events';
import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { databasePath, SIDE_FILES, using } from '../main/store/profile/database.ts';
import { openForWriting } from '../main/store/profile/open.ts';
import { saveSetting } from '../main/store/settings.ts';
import { attemptsIn, record, writeLines } from '../main/store/testing/profile.ts';
import { cli } from './support/cli.ts';
import { expect, test } from './support/fixtures.ts';
import { launchAgain } from './support/later-launch.ts';
import { savePosition } from './support/positions.ts';

const windowState = (eider) =>
  eider.electron.evaluate(({ BrowserWindow, screen }) => {
    const [window, ...others] = BrowserWindow.getAllWindows();
    const { workArea } = screen.getPrimaryDisplay();
    return {
      ...window.getBounds(),
      workArea,
      visible: window.isVisible(),
      fullScreen: window.isFullScreen(),
      others: others.length,
    };
  });

test('a second launch exits, brings the first window forward and passes on its deal', async ({
  open,
  folder,
}) => {
  const eider = await open('alaska', '12');
  await eider.play('AC>f');
  await eider.menu('home');
  await eider.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].hide());

  launchAgain(folder, ['--game', 'love-a-duck', '--deal=Easy-108']);
  await expect(eider.button(/^Deal easy-108/)).toBeVisible();
  expect(await windowState(eider)).toMatchObject({ visible: true, others: 0 });
  launchAgain(folder, ['--game=alaska', '--deal=12']);
  await eider.expectAt('AC', 'f');
  await eider.expectMoves(1);
});

test('a flag asks before it leaves a started game, even where New Game would not', async ({
  open,
  launch,
  folder,
}) => {
  const first = await open('alaska', '12');
  await first.play('AC>f');
  await first.set('confirmLeaving', false);
  await first.quit();
  const eider = await launch(['--game=alaska', '--deal=#003']);
  await expect(eider.page.getByRole('dialog')).toContainText('Leave this game for deal 3?');
  await eider.expectAt('AC', 'f');
  expect([(await eider.view()).deal, await attemptsIn(folder)]).toEqual(['12', []]);
  await expect(async () => {
    await eider.button('Leave it').click({ timeout: 1000 });
    await expect(eider.page.getByRole('dialog')).toHaveCount(0, { timeout: 1000 });
  }).toPass();
  await expect(eider.button(/^Deal 3,/)).toBeVisible();
});

test('a bad flag gets a message, and the game in progress is untouched', async ({ open, launch }) => {
  const first = await open('alaska', '12');
  await first.play('AC>f');
  await first.quit();
  for (const [flag, cause] of [
    ['--game=golf', /Unknown game “golf”/],
    ['--deal=12x', /“12x” is not a deal/],
  ] as const) {
    const eider = await launch([flag]);
    await expect(eider.page.getByRole('alert')).toHaveText(cause);
    await eider.expectAt('AC', 'f');
    await eider.quit();
  }
});

test('bounds are remembered, and fitted to a display that exists', async ({ launch, folder }) => {
  const saved = { x: -9000, y: 9000, width: 950, height: 640, maximized: false };
  await using(await openForWriting(folder), (db) => saveSetting(db, 'window', saved));
  const first = await launch();
  const { x, y, width, height, workArea } = await windowState(first);
  expect([width, height]).toEqual([950, 640]);
  expect(
    Math.min(
      x - workArea.x,
      y - workArea.y,
      workArea.x + workArea.width - x - width,
      workArea.y + workArea.height - y - height,
    ),
  ).toBeGreaterThanOrEqual(0);

  const moved = { x: 10, y: 90, width: 920, height: 620 };
  await first.electron.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    moved,
  );
  await expect.poll(() => windowState(first)).toMatchObject(moved);
  await first.quit();
  const second = await launch();
  expect(await windowState(second)).toMatchObject(moved);

  await test.step('at its smallest it leaves a page of 680x380', async () => {
    await second.shrink();
    await expect.poll(() => second.page.evaluate(() => [innerWidth, innerHeight])).toEqual([680, 380]);
  });
});

test('at 125% the window opens in the same place and size each time', async ({ launch, folder }) => {
  const saved = { x: 41, y: 31, width: 721, height: 471, maximized: false };
  await using(await openForWriting(folder), (db) => saveSetting(db, 'window', saved));
  const opened = [];
  while (opened.length < 2) {
    const eider = await launch(['--force-device-scale-factor=1.25']);
    opened.push(await windowState(eider));
    await eider.quit();
  }
  expect(opened[1]).toEqual(opened[0]);
});

test('the window fits a small work area, and one that shrinks under it', async ({ launch }) => {
  const eider = await launch(['--force-device-scale-factor=4']);
  const { x, y, width, height, workArea } = await windowState(eider);
  expect(x + width).toBeLessThanOrEqual(workArea.x + workArea.width);
  expect(y + height).toBeLessThanOrEqual(workArea.y + workArea.height);

  const smaller = { ...workArea, height: workArea.height - 150 };
  await eider.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].unmaximize());
  await eider.electron.evaluate(({ screen }, workArea) => {
    screen.getPrimaryDisplay = () => ({ workArea });
    screen.getAllDisplays = () => [];
    screen.emit('display-metrics-changed');
  }, smaller);
  await expect.poll(async () => (await windowState(eider)).height).toBeLessThanOrEqual(smaller.height);
});

test('menus enable only what can be done', async ({ launch, folder }) => {
  await savePosition(folder, 'alaska', ['KS QS', '', '', '', '', '', '']);
  const eider = await launch();
  const enabled = () =>
    eider.electron.evaluate(({ Menu }) =>
      ['hint', 'giveUp', 'settings'].filter((id) => Menu.getApplicationMenu()!.getMenuItemById(id)!.enabled),
    );
  await expect.poll(enabled).toEqual(['hint', 'settings']);
  await eider.menu('settings');
  await expect.poll(enabled).toEqual(['settings']);
});

test('the app quits when no worker is running', async ({ launch, folder }) => {
  await savePosition(folder, 'alaska', Array(7).fill(''));
  const eider = await launch();
  const exited = once(eider.electron.process(), 'exit');
  await eider.electron.evaluate(({ app }) => app.quit());
  expect(await exited).toEqual([0, null]);
});

test('quitting with moves unsaved asks first, and does not once they can be saved', async ({
  open,
  launch,
  folder,
}) => {
  const eider = await open('alaska', '12');
  const asked = await eider.electron.evaluateHandle(({ dialog }) => {
    const asked = [];
    dialog.showMessageBox = async ({ message, cancelId }) => (asked.push(message), { response: cancelId });
    return asked;
  });
  await using(new Sqlite(databasePath(folder)), async (other) => {
    other.exec('BEGIN IMMEDIATE');
    await eider.play('AC>f');
    await expect(eider.page.getByRole('alert')).toHaveText(/another program is using its data/);
    await eider.electron.evaluate(({ app }) => app.quit());
    await expect.poll(() => asked.jsonValue()).toEqual(['Quit with moves unsaved?']);
    // On macOS closing the window does not quit.
    if (process.platform !== 'darwin') {
      await eider.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
      await expect.poll(() => asked.jsonValue()).toHaveLength(2);
    }
    await eider.play('4S>0');
  });
  await eider.quit();

  const second = await launch();
  await second.expectMoves(2);
  await second.settled();
  await second.electron.evaluate(({ dialog }) => {
    dialog.showMessageBox = async ({ buttons }) => ({ response: buttons.indexOf('Quit Anyway') });
  });
  await using(new Sqlite(databasePath(folder)), async (other) => {
    other.exec('BEGIN IMMEDIATE');
    await second.play('JC>2');
    const exited = once(second.electron.process(), 'exit');
    await second.electron.evaluate(({ app }) => app.quit());
    expect(await exited).toEqual([0, null]);
  });
});

test('deleting the database while the app is open warns, and loses no earlier or later game', async ({
  open,
  folder,
}) => {
  test.skip(process.platform === 'win32', 'Windows does not let an open file be deleted');
  const eider = await open('love-a-duck', '4');
  await eider.play('AD>f');
  for (const suffix of ['', ...SIDE_FILES]) fs.rmSync(databasePath(folder) + suffix);
  await expect(eider.page.getByRole('alert')).toHaveText(/deleted while it was open/);
  await eider.menu('restart');
  await eider.expectMoves(0);
  await eider.settled();
  await eider.play('AD>f');
  await eider.kill();
  expect(await attemptsIn(folder)).toMatchObject([{ result: 'lost' }, { result: 'lost' }]);
});

test('another program’s database of our version is set aside, and the window opens', async ({
  open,
  folder,
}) => {
  await using(new Sqlite(databasePath(folder)), (db) =>
    db.exec('CREATE TABLE notes (text); PRAGMA user_version = 1'),
  );
  const eider = await open('love-a-duck', '4');
  await expect(eider.page.getByRole('alert')).toHaveText(/was another program’s, and is kept as/);
  await eider.play('AD>f');
  expect(await attemptsIn(folder)).toHaveLength(1);
});

test('Escape leaves full screen', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setFullScreen(true));
  await expect.poll(() => windowState(eider)).toMatchObject({ fullScreen: true });
  await eider.page.keyboard.press('Escape');
  await expect.poll(() => windowState(eider)).toMatchObject({ fullScreen: false });
});

test('settings apply at once and persist', async ({ launch }) => {
  const first = await launch();
  await first.button('Settings').click();
  await first.page.getByRole('radio', { name: 'High contrast' }).check();
  await first.page.getByRole('radio', { name: 'Kelp' }).check();
  await first.page.getByRole('switch', { name: /Four-colour/ }).check();
  const look = (eider) => eider.page.evaluate(() => ({ ...document.documentElement.dataset }));
  const chosen = { theme: 'contrast', cloth: 'kelp', fourColour: 'true' };
  expect(await look(first)).toMatchObject(chosen);
  await first.quit();

  const second = await launch();
  expect(await look(second)).toMatchObject(chosen);
  await second.set('theme', 'system');
  for (const [media, theme] of [
    [{ colorScheme: 'dark' }, 'dark'],
    [{ colorScheme: 'light' }, 'light'],
    [{ contrast: 'more' }, 'contrast'],
  ] as const) {
    await second.page.emulateMedia(media);
    await expect.poll(() => look(second)).toMatchObject({ theme });
  }
});

test('the command line’s stats, export and import work beside the open app', async ({ open, folder }) => {
  const data = `--user-data-dir=${folder}`;
  const eider = await open('love-a-duck', '4');
  await eider.play('AD>f');
  const file = writeLines(join(folder, 'games.jsonl'), [
    record(),
    record({ id: 'two', startedAt: '2026-03-02T10:00:00Z' }),
  ]);
  expect(cli(['import', file, data]).lines).toEqual([{ added: 2, updated: 0, known: 0 }]);
  expect(cli(['stats', data]).lines).toMatchObject([
    { game: 'alaska', played: 2, won: 2, lost: 0, abandoned: 0, streak: 2, bestStreak: 2 },
    { game: 'love-a-duck', played: 1, lost: 1 },
    { game: 'love-a-duck-classic', played: 0 },
  ]);
  expect(cli(['export', data]).lines.map(({ result }) => result)).toEqual(['won', 'won', 'lost']);
  expect(cli(['import', writeLines(file, [record(), '{']), data])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Line 2: /),
  });

  await eider.menu('statistics');
  await expect(eider.page.locator('[data-figure="played"] .value')).toHaveText(['2', '1']);
});
