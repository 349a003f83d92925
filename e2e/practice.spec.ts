import { WRONG_TWIN } from '../main/engine/testing/games.ts';
import { attemptsIn } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

const REASON =
  'The 4 of clubs takes the foundation, so its twin, the 4 of spades, has to wait for another. ' +
  'But the 4 of spades blocks the 3 of hearts';

test('a game is lost by a mistake, which is explained, practised and counted', async ({ open, folder }) => {
  const eider = await open('love-a-duck', WRONG_TWIN.deal);
  const { page } = eider;
  const dock = page.getByRole('region', { name: 'Practice' });
  await eider.play(WRONG_TWIN.line, 'click');
  await expect.poll(async () => (await eider.call('practiceSummary', 'love-a-duck')).value.all.own).toBe(1);

  await eider.menu('review');
  await expect(page.getByRole('complementary', { name: 'Review' })).toContainText(REASON);
  await eider.button('Close the review').click();

  await eider.menu('home');
  await expect(eider.button('New game: Love a Duck')).toHaveClass(/primary/);
  await expect(eider.button('Undo: Love a Duck')).toBeVisible();
  await expect(eider.button('Practise your mistakes: Love a Duck')).toBeVisible();

  await eider.menu('practice');
  await expect(page.getByRole('main')).toContainText('1 from your games');
  await eider.button('Strategy: Playing the wrong twin').click();
  await eider.button('Try an example').click();
  await eider.settled();
  await eider.click('KC');
  await expect(dock).toContainText(/Not this time.*loses the game/s);
  await eider.button('Back to the strategy').click();
  await eider.button('Start practice').click();
  await expect(dock).toContainText('From your game of');
  await eider.settled();
  await eider.click('4C');
  await expect(dock).toContainText(`loses the game. ${REASON}`);
  await expect(dock).toContainText('It comes back in 2 days');
  await expect(page.locator('[data-mark="named"]')).toHaveCount(3);
  await eider.button('Try again').click();
  await expect(dock).toContainText('From your game of');
  await eider.play(WRONG_TWIN.right, 'click');
  await expect(dock).toContainText('Right!');
  await expect(eider.button('Next position')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dock).toContainText('From a game that the coach played');
  await expect(dock).toContainText('2 of 5');
  for (const number of [3, 4, 5]) {
    await eider.button('Skip').click();
    await expect(dock).toContainText(`${number} of 5`);
  }
  await eider.button('Show the answer').click();
  await eider.button('Finish the round').click();
  await expect(page.getByText('2 of these come back in a few days.')).toBeVisible();
  await eider.button('Back to a game').click();
  await expect(page.getByRole('heading', { name: 'No moves left' })).toBeVisible();
  expect(await attemptsIn(folder)).toHaveLength(1);

  // The same slip in practice is not counted again.
  await eider.menu('statistics');
  await page.getByRole('radio', { name: 'Skill' }).check();
  await expect(page.locator('[data-figure="mistakes"] li')).toContainText([
    /Playing the wrong twin\s+1 move\s/,
  ]);
});
