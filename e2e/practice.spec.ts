import { RULES } from '../main/engine/games/index.ts';
import { parsePosition } from '../main/engine/notation.ts';
import { WRONG_TWIN } from '../main/engine/testing/games.ts';
import { judgeOf } from '../main/solver/puzzles/index.ts';
import { attemptsIn } from '../main/store/testing/profile.ts';
import { t } from '../shared/messages/index.ts';
import { expect, test } from './support/fixtures.ts';

const REASON = 'The 4 of clubs takes the foundation, so its twin, the 4 of spades, has to wait for another.';

test('a game is lost by a mistake, which is explained, practised and counted', async ({ open, folder }) => {
  const eider = await open('love-a-duck', WRONG_TWIN.deal);
  const { page } = eider;
  const dock = page.getByRole('region', { name: 'Practice' });
  await eider.play(WRONG_TWIN.line, 'click');

  await eider.menu('review');
  await expect(page.getByRole('complementary', { name: 'Review' })).toContainText(REASON);
  await eider.button('Close the review').click();

  // The dead end can still be undone, so its mistake waits until the game is left.
  await eider.menu('home');
  await expect(eider.button('Undo: Love a Duck')).toBeVisible();
  await expect(eider.button('Puzzles: Love a Duck')).toHaveAccessibleDescription('Rating 1000');
  await expect(eider.button('Practise your mistakes: Love a Duck')).toBeHidden();
  await eider.button('New game: Love a Duck').click();
  await eider.settled();
  await eider.menu('home');
  await expect(eider.button('Practise your mistakes: Love a Duck')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Alaska' })).toContainText('Next: easy deals');
  await expect(page.getByText(t('alaska.summary'))).toBeHidden();

  await eider.menu('practice');
  await eider.button('Strategy: Playing the wrong twin').click();
  await eider.button('Try an example').click();
  await eider.settled();
  await eider.click('KC');
  await expect(dock).toContainText(/Not this time.*loses the game/s);
  await eider.button('Back to the strategy').click();
  await eider.button('Practise your mistakes').click();
  await expect(dock).toContainText('From your game of');
  await eider.settled();
  await eider.click('4C');
  await expect(dock).toContainText(`loses the game. ${REASON}`);
  await expect(dock).toContainText('It comes back in 2 days');
  await eider.button('Next part').click();
  await expect(dock.getByText('But the 4 of spades blocks the 3 of hearts')).toBeVisible();
  await expect(eider.card('3H').locator('[data-mark="named"]')).toHaveText('3');
  await eider.button('Try again').click();
  await expect(dock).toContainText('Find a move that keeps the win');
  await eider.play(WRONG_TWIN.right, 'click');
  await expect(dock).toContainText('Right!');
  await expect(eider.button('Finish the round')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(dock).toContainText(/0 of 1 right\s+One position comes back in a few days/);
  await expect(eider.button('Solve puzzles')).toBeFocused();
  expect(await attemptsIn(folder)).toHaveLength(1);

  // The same slip in practice is not counted again.
  await eider.menu('statistics');
  await page.getByRole('radio', { name: 'Skill' }).check();
  await expect(page.locator('[data-figure="mistakes"] li')).toContainText([
    /Playing the wrong twin\s+1 move\s/,
  ]);
});

test('a round of puzzles is played by keys, can be left, and ends with its rating', async ({ open }) => {
  const eider = await open('love-a-duck-classic', '1');
  const { page } = eider;
  const dock = page.getByRole('region', { name: 'Practice' });
  await eider.menu('home');
  await expect(page.getByText(t('alaska.summary'))).toBeVisible();
  await eider.button('Puzzles: Love a Duck').press('Enter');
  await expect(dock).toContainText(/Win from here\s+Puzzle rated \d+\s+1 of 5/);
  await expect(
    page
      .locator('[aria-live], [role="status"]')
      .filter({ hasText: /Love a Duck\. 1 of 5\. Puzzle rated \d+\. Win from here\./ }),
  ).toHaveCount(1);

  for (let view = await eider.view(); !view.practice.answer; view = await eider.view()) {
    const position = parsePosition(
      RULES[view.game],
      view.piles.map(({ cards }) => cards.join(' ')),
    );
    const problem = { game: view.game, goal: 'win' };
    const card = judgeOf(problem).wayOn(problem, position)[0].slice(0, 2);
    await eider.playByKeys(card, 'foundation');
    await eider.expectAt(card, 'f');
    await expect(dock).toContainText(/Good so far|Right!/);
  }
  await expect(eider.button('Next position')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Enter');
  await expect(dock).toContainText('2 of 5');
  await page.keyboard.press('h');
  await expect(dock).toContainText(/Hint: Think about the .* Which of them/);

  // Classic is on the table, and Practice stays with the game that was practised.
  await eider.menu('table');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Love a Duck Classic');
  await eider.menu('practice');
  await expect(page.getByRole('radio', { name: 'Love a Duck', exact: true })).toBeChecked();
  await eider.button('Continue with puzzle 2').click();
  for (const number of [2, 3, 4, 5]) {
    await expect(dock).toContainText(`${number} of 5`);
    await eider.button('Skip').click();
  }
  await expect(dock).toContainText(/1 of 1 right\s+Your rating is up \d+, to 10\d\d\./);

  await eider.menu('statistics');
  await page.getByRole('radio', { name: 'Skill' }).check();
  await expect(page.getByRole('img', { name: /Puzzle rating over time. It began at 1000/ })).toBeVisible();
});
