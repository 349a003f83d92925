// No slip of the hand makes a loss final.
import { CIRCLING } from '../main/engine/testing/games.ts';
import { attemptsIn, importRecords, record } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

test('a dead end does not take the Enter that follows the last move, and then offers Undo', async ({
  open,
}) => {
  const eider = await open('love-a-duck', '4');
  const { page } = eider;
  await eider.stopTime();
  await page.keyboard.type('ad');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'No moves left' })).toBeVisible();
  for (let press = 0; press < 4; press++) {
    await page.keyboard.press('Enter');
    await page.clock.runFor(400);
  }
  expect(await eider.view()).toMatchObject({ deal: '4', ending: 'dead-end' });

  await page.clock.resume();
  await expect(page.locator('[data-guarding]')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await eider.expectMoves(0);
});

test('a question does not take a doubled Enter or click, and warns only of a streak that there is', async ({
  open,
  folder,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const question = page.getByRole('dialog', { name: 'Leave this game?' });
  await eider.play('4S>0');
  await eider.button('New').focus();
  await eider.stopTime();
  await page.keyboard.down('Enter');
  await expect(eider.button('Leave it')).toBeFocused();
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(question).toContainText(/count as abandoned\./);
  const { x, y } = (await eider.button('Leave it').boundingBox())!;
  await page.keyboard.press('Escape');

  await importRecords(folder, [record()]);
  await eider.button('New').click();
  await page.mouse.move(x + 20, y + 20);
  await question.waitFor();
  await page.mouse.click(x + 20, y + 20);
  await expect(question).toContainText('ends your winning streak');
  await page.clock.resume();
  await expect(page.locator('[data-guarding]')).toHaveCount(0);
  expect(await eider.view()).toMatchObject({ deal: '12', ending: null });
  await page.mouse.click(x + 20, y + 20);
  await expect.poll(() => attemptsIn(folder)).toMatchObject([{ result: 'won' }, { result: 'abandoned' }]);
  await expect(eider.button('Easy')).toBeVisible();
  await expect(eider.button('Take the two-minute lesson')).toHaveCount(0);
});

test('a game that only circles offers Undo and the last winnable position', async ({ open }) => {
  const eider = await open('alaska', CIRCLING.deal);
  for (const way of ['Undo', 'Last winnable']) {
    await eider.play(CIRCLING.move);
    await eider.page.getByRole('status').getByRole('button', { name: way }).click();
    await eider.expectMoves(0);
  }
});

test('a costly move can be warned of', async ({ open }) => {
  const eider = await open('alaska', CIRCLING.deal);
  const { page } = eider;
  await eider.set('warnCostly', true);
  await eider.settled();
  await eider.drag(...CIRCLING.move.split('>'));
  await expect(page.getByRole('status')).toHaveText(/would lower the odds from \d+% to \d+%/);
  await eider.expectMoves(0);
  await eider.button('Play it anyway').click();
  await eider.expectMoves(1);
  expect(await eider.view()).toMatchObject({ help: 1 });
});

test('New Game from a review asks about the hidden game, and the More menu leaves a review for good', async ({
  open,
}) => {
  const eider = await open('love-a-duck', '4');
  await eider.play('AD>f');
  const { attemptId } = await eider.view();
  await eider.call('start', {
    game: 'love-a-duck',
    source: { from: 'name', deal: 'easy-108' },
    confirmed: true,
  });
  await eider.set('confirmLeaving', false);
  await eider.page.reload();
  await eider.play('AH>f');
  await eider.call('review', attemptId);
  await eider.page.reload();

  await eider.button('New').click();
  await eider.page
    .getByRole('dialog', { name: 'Leave this game?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await eider.button('More').click();
  await eider.button(/^Settings/).click();
  await expect
    .poll(() => eider.view())
    .toMatchObject({ mode: 'game', deal: 'easy-108', moveCount: 1, help: 0 });
});

test('Home offers a new game first after one that was given up, and its review second', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.play('AC>f');
  await eider.menu('giveUp');
  await eider.button('Give up').click();
  await expect(eider.page.getByRole('heading', { name: 'You gave up' })).toBeVisible();
  await eider.menu('home');
  await expect(eider.button('New game: Alaska')).toHaveClass(/primary/);
  await eider.button('Review: Alaska').click();
  await expect(eider.page.getByRole('complementary', { name: 'Review' })).toContainText('Lost');
  await expect(eider.button(/^Deal 12,/)).toBeVisible();
});
