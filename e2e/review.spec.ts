import { CIRCLING, WINS, EARLY_WRONG_TWIN } from '../main/engine/testing/games.ts';
import { importRecords, record } from '../main/store/testing/profile.ts';
import { mistakeKindName } from '../shared/mistakes.ts';
import { expect, test } from './support/fixtures.ts';

async function giveUp(eider) {
  await eider.menu('giveUp');
  await eider.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
}

test('a loss leads to one sentence, its move, the reason, the better way and its practice', async ({
  open,
}) => {
  const eider = await open('love-a-duck', EARLY_WRONG_TWIN.deal);
  const { page } = eider;
  const arrow = page.locator('[data-move]');
  await eider.play(EARLY_WRONG_TWIN.line);
  await giveUp(eider);
  const traps = (await page.getByText(/^Traps avoided: \d of \d$/).textContent())!;
  await eider.button('Review').click();

  const panel = page.getByRole('complementary', { name: 'Review' });
  await expect(panel.getByRole('status')).toHaveText(
    'Move 3 lost the game, and you could have seen it coming.',
  );
  await expect(panel).toContainText(new RegExp(`Lost\\s+Hard.*${new Date().getFullYear()}.*${traps}`, 's'));
  await expect(panel.getByRole('heading', { name: 'Move 3 of 3' })).toBeVisible();
  await expect(panel.getByText('Accuracy')).toHaveCount(0);
  await expect(page.locator('[data-reason="wrongTwin"]')).toContainText(
    /home loses the game.\s+The 3 of diamonds/,
  );
  await expect(eider.card('3D').locator('[data-mark="named"]')).toBeVisible();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^Move 3 of 3.*A blunder\.$/);
  await expect(page.getByText(/odds/i)).toHaveCount(0);

  await expect(arrow).toHaveAttribute('data-move', '3D>f');
  await page.keyboard.press('b');
  await expect(arrow).not.toHaveAttribute('data-move', '3D>f');
  const [better] = (await arrow.getAttribute('data-move'))!.split('>');
  await page.keyboard.press('Escape');
  await expect(arrow).toHaveAttribute('data-move', '3D>f');
  await eider.button('Play the better way').click();
  await eider.expectAt(better, 'f');
  await eider.button('Back to your move').click();
  await expect(arrow).toHaveAttribute('data-move', '3D>f');

  await eider.button(/^Practise: /).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(mistakeKindName('wrongTwin'));
});

test('each mistake opens at its own number, one that was taken back too', async ({ open }) => {
  const eider = await open('love-a-duck', EARLY_WRONG_TWIN.deal);
  const { page } = eider;
  await eider.play('AH>f 2C>f');
  await eider.menu('undo');
  await eider.expectMoves(1);
  await eider.play('2S>f 3D>f');
  await giveUp(eider);
  await eider.button('Review').click();
  await eider.button(/^Move 2: a blunder taken back/).click();
  await expect(page.getByRole('heading', { name: 'Move 2, taken back' })).toBeVisible();
  await eider.button('Move 3: a blunder').click();
  await expect(page.getByRole('heading', { name: 'Move 3 of 3' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('heading', { name: 'You gave up' })).toBeVisible();
});

test('keys and the graph step through a won game, wherever the focus is', async ({ launch, folder }) => {
  const moves = WINS.alaska.line.split(' ');
  await importRecords(folder, [
    record({ level: 'easy', undos: 1, hinted: [], firstMoves: moves.slice(0, 20).join(' ') }),
  ]);
  const eider = await launch();
  const { page } = eider;
  const panel = page.getByRole('complementary', { name: 'Review' });
  await eider.menu('statistics');
  await page.getByRole('radio', { name: 'History' }).check();
  await eider.button('Watch and review').click();
  await expect(panel.getByRole('status')).toHaveText(/^You won/, { timeout: 30_000 });
  await expect(panel).not.toContainText(/luck/i);
  const accuracy = page.getByText(`% accuracy, from ${moves.length} moves judged.`);
  await expect(accuracy).toBeHidden();
  await page.getByText('Accuracy and face-down cards').click();
  await expect(accuracy).toBeVisible();

  const graph = (await page.getByRole('slider').boundingBox())!;
  await page.mouse.click(graph.x + (graph.width * 10) / moves.length, graph.y + 10);
  await eider.expectMoves(10);
  await eider.button('Next move').click();
  await page.keyboard.press('ArrowRight');
  await eider.expectMoves(12);
  await eider.click('KD');
  await page.keyboard.press('ArrowLeft');
  await eider.expectMoves(11);
  await page.keyboard.press('End');
  await expect(page.locator('[data-at^="f"]')).toHaveCount(52);
});

test('what lay face down is drawn only when asked for, and never in a retry', async ({ open }) => {
  const eider = await open('alaska', CIRCLING.deal);
  const { page } = eider;
  const cards = page.locator('[data-card]');
  await eider.play(CIRCLING.move);
  await eider.button('End as lost').click();
  await eider.button('Review').click();
  await eider.button('Play the better way').click();
  await expect(eider.button('Next move')).toHaveAttribute('aria-disabled', 'true', { timeout: 20_000 });
  await expect(cards).toHaveCount(31);
  await eider.button('Back to your move').click();
  await page.getByText('Accuracy and face-down cards').click();
  await expect(page.getByText('1 move was judged: too little for an accuracy.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Show face-down cards' }).check();
  await expect(page.locator('[data-card][aria-label$="lies face down"]')).toHaveCount(21);
  await eider.button('Retry from here').click();
  await expect(cards).toHaveCount(31);
});

test('the win panel says how the game was won', async ({ open }) => {
  const { deal, line } = WINS['love-a-duck'];
  const eider = await open('love-a-duck', deal);
  for (const move of line.split(' ')) {
    if (await eider.button('Finish').isVisible()) break;
    await eider.play(move, 'click');
  }
  await eider.menu('finish');
  await expect(eider.page.getByRole('list', { name: 'How you played' }).getByRole('listitem')).toHaveText([
    /^Traps avoided: (\d) of \1$/,
    'Clean win',
    'No help',
    'No undos',
  ]);
});
