import fs from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { Players } from '../main/store/players.ts';
import { history } from '../main/store/testing/profile.ts';
import { cli } from './support/cli.ts';
import { expect, test } from './support/fixtures.ts';
import { launchAgain } from './support/later-launch.ts';

const ODD = '<b>../Gran & {co}';

async function switchTo(eider, name: string) {
  await eider.menu('home');
  await eider.button('Switch player').click();
  await eider.page.getByRole('button', { name: `${name} Play`, exact: true }).click();
  await expect(eider.page).toHaveTitle(`${name} – Eider Solitaire`);
}

test('each player has their own game and settings, and one who is removed can be brought back', async ({
  open,
  launch,
  folder,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  await eider.play('4S>0', 'click');
  await eider.menu('home');
  await expect(page).toHaveTitle('Eider Solitaire');
  await eider.button('Add a player').click();
  await page.keyboard.type('player 1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Another player is called “Player 1”.');
  await page.getByLabel('New player’s name').fill(ODD);
  await page.keyboard.press('Enter');
  await eider.button('Rename Player 1').click();
  await page.keyboard.type('Me');
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Me – Eider Solitaire');
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');

  await switchTo(eider, ODD);
  expect(await eider.view()).toBeNull();
  await eider.set('theme', 'dark');
  launchAgain(folder, ['--game=alaska', '--deal=12']);
  await eider.settled();
  await eider.play('6S>0', 'click');
  await expect(page.getByRole('navigation')).toContainText(ODD);

  await switchTo(eider, 'Me');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  expect((await eider.call('moveList')).value).toMatchObject([{ moves: ['4S>0'] }]);
  launchAgain(folder, ['--player', 'nobody', '--deal=7']);
  await expect(page.getByRole('alert')).toContainText('There is no player called “nobody”.');
  expect((await eider.view()).deal).toBe('12');
  launchAgain(folder, ['--player', ODD.toUpperCase()]);
  await expect(page).toHaveTitle(`${ODD} – Eider Solitaire`);
  await eider.kill();

  const again = await launch();
  await expect(again.page).toHaveTitle(`${ODD} – Eider Solitaire`);
  await again.call('intend', { revision: (await again.view()).revision, intent: { type: 'giveUp' } });
  await again.menu('home');
  await again.button('Switch player').click();
  await again.button(`Remove ${ODD}`).click();
  await expect(again.page.getByRole('dialog')).toContainText(
    'Their 1 game and their practice, settings and backups go too.',
  );
  await again.button('Remove').click();
  await again.button('Players').click();
  await again.button('Bring back').click();
  await again.page.keyboard.press('Escape');
  await switchTo(again, ODD);
  expect((await again.call('latestResults', 'alaska')).value).toHaveLength(1);
  await switchTo(again, 'Me');
  expect((await again.call('latestResults', 'alaska')).value).toEqual([]);
});

test('an import goes on for its own player through a switch, and its failure waits for them', async ({
  launch,
  folder,
}) => {
  await new Players(folder).add('Two');
  const lines = [...history(3000)].map((game) => JSON.stringify(game));
  const [good, bad] = ['good', 'bad'].map((name) => join(folder, `${name}.jsonl`));
  fs.writeFileSync(good, lines.join('\n'));
  fs.writeFileSync(bad, [...lines, '{"format":1}'].join('\n'));
  const eider = await launch(['--player=two']);
  const played = (...flags) =>
    cli(['stats', `--user-data-dir=${folder}`, ...flags]).lines.reduce((sum, { played }) => sum + played, 0);
  async function importAndSwitch(file: string) {
    launchAgain(folder, [file]);
    await expect(eider.page.getByRole('dialog')).toContainText('This changes the record of Two');
    await eider.page.keyboard.press('Tab');
    await eider.page.keyboard.press('Enter');
    await eider.page.evaluate(() => void (window as never as { eider }).eider.call('switchPlayer', 1));
    await expect(eider.page).toHaveTitle('Player 1 – Eider Solitaire');
  }

  await importAndSwitch(bad);
  await switchTo(eider, 'Two');
  await expect(eider.page.getByRole('alert')).toContainText('Line 3001');
  await importAndSwitch(good);
  await expect.poll(() => played('--player', 'Two'), { timeout: 30_000 }).toBe(3000);
  expect(played()).toBe(0);
  expect(cli(['export', `--user-data-dir=${folder}`, '--player=Three'])).toMatchObject({
    status: 2,
    stderr: 'There is no player called “Three”. The players are: Player 1, Two.\n',
  });
  await expect(eider.page.getByRole('alert')).toBeHidden();
});
