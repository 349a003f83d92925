import { CIRCLING } from '../main/engine/testing/games.ts';
import { attemptsIn } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

test('a hint gives its idea, then its steps, and a verdict says that it looked', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  await eider.button('Hint').click();
  await expect(page.getByRole('status')).toHaveText(
    /^\s*Turn up the card under the \w+ of \w+\.\s+Show the move/,
  );
  await expect(page.locator('[data-mark="named"]')).toHaveCount(1);
  await expect(page.locator('[data-move]')).toHaveCount(0);
  await eider.button('Show the move').click();
  const move = (await page.locator('[data-move]').getAttribute('data-move'))!;
  await expect(page.getByRole('status')).toContainText(/Turn up the card.*Step 1 of \d.*[♣♦♥♠]/s);
  await eider.play(move);
  await expect(page.locator('[data-move]')).not.toHaveAttribute('data-move', move);
  await expect(page.getByRole('status')).toContainText(/Turn up the card.*Step 2 of \d/s);

  await page.keyboard.press('ControlOrMeta+z');
  await eider.button('Winnable?').click();
  await expect(page.getByRole('status')).toHaveText(/can still be won.*looked at every card/);
  await eider.set('alwaysCheck', true);
  await eider.play('AC>f');
  await expect(page.getByRole('status')).toHaveText(/can still be won/);
});

test('a lock and a chain number their cards alike in words and on a small table, and hide none', async ({
  open,
  folder,
}) => {
  const eider = await open('alaska', '20434392');
  const { page } = eider;
  const status = page.getByRole('status');
  const numbersOn = () =>
    page.$$eval('[data-card]:has([data-mark] text)', (cards) =>
      Object.fromEntries(
        cards.map((card) => [card.dataset.card, card.querySelector('[data-mark]')!.textContent]),
      ),
    );
  const numbersSaid = () =>
    status.locator('.parts > :visible i').evaluateAll((all) => all.map((each) => each.dataset.number));
  const expectAllInView = async () => {
    await eider.settled();
    const words = (await status.boundingBox())!;
    const corners = await page.$$eval('[data-card]', (cards) =>
      cards.map((card) => card.getBoundingClientRect()).map(({ left, right, top }) => ({ left, right, top })),
    );
    const under = corners.filter(
      ({ left, right, top }) => right > words.x && left < words.x + words.width && top + 10 > words.y,
    );
    expect(under).toEqual([]);
  };
  await eider.resizePage(680, 380);
  await eider.play('5D>5 KD>1 QH>5 6H>2 3C>0 6D>5 9C>0 4D>6 2S>5');
  await page.keyboard.press('h');
  await expect(status).toContainText(/locked since move 9.*blocks the Ace of spades/s);
  await expect(page.locator('[data-move]')).toHaveCount(0);
  expect(await numbersOn()).toEqual({ '2S': '1', AS: '2', '3S': '3' });
  await expectAllInView();
  await eider.button('Go back to before the lock').click();
  await eider.expectMoves(8);
  await expect(status).toHaveText(/From here, 2♠.? onto A♠.? led to the lock/);
  await eider.menu('redo');
  await page.keyboard.press('h');
  await eider.button('End as lost').click();
  await expect(page.getByRole('heading', { name: 'The game was locked' })).toBeVisible();
  expect(await attemptsIn(folder)).toMatchObject([{ result: 'lost', reason: 'locked', help: 1 }]);

  await eider.call('start', {
    game: 'love-a-duck',
    source: { from: 'name', deal: 'expert-93071656' },
    confirmed: true,
  });
  await page.reload();
  await eider.settled();
  for (let played = 0; played < 3; played++) await eider.play(await eider.hint());
  await page.keyboard.press('h');
  await expect(status).toContainText('Think about the 2 of clubs and the 2 of spades.');
  await page.keyboard.press('h');
  await expect.poll(numbersOn).toEqual({ '2S': '1', '2C': '2' });
  expect(await numbersSaid()).toEqual(['1', '2']);
  await eider.button('Next part').click();
  await expect(status.getByText(/would take the foundation/)).toBeHidden();
  expect(Object.values(await numbersOn()).sort()).toEqual([...new Set(await numbersSaid())].sort());
  await expectAllInView();
});

test('a game that only circles can be rewound or ended, then reviewed, watched being won and retried', async ({
  open,
  folder,
}) => {
  const eider = await open('alaska', CIRCLING.deal);
  const { page } = eider;
  await eider.play(CIRCLING.move);
  await page.keyboard.press('w');
  await eider.button('Go back to winnable').click();
  await eider.expectMoves(0);
  await eider.play(CIRCLING.move);
  await eider.button('End as lost').click();
  await expect(page.getByRole('log')).toHaveText('No useful move was left');
  await eider.button('Review').click();

  await expect(page.getByText(/^Move 1 lost the game/)).toBeVisible();
  // In one task of the page's, so that the search cannot have ended in between.
  await eider.button('Show me a win').evaluate((button: HTMLElement) => {
    const mac = navigator.platform.startsWith('Mac');
    button.click();
    dispatchEvent(new KeyboardEvent('keydown', { key: '3', code: 'Digit3', ctrlKey: !mac, metaKey: mac }));
  });
  await page.getByRole('radio', { name: 'History' }).check();
  await eider.button('Watch and review').click();
  await expect(page.getByText(/^Move 1 lost the game/)).toBeVisible();
  await eider.button('Show me a win').click();
  await eider.expectMoves(2);
  await page.getByRole('slider').press('End');
  await expect(page.locator('[data-at^="f"]')).toHaveCount(52);
  await eider.button('Back to the review').click();
  await eider.button('Retry from here').click();
  await expect(page.getByRole('alert')).toContainText('A win from here will not count');
  await eider.play(CIRCLING.move);
  await expect(eider.button('Retry')).toBeVisible();
  expect(await attemptsIn(folder)).toMatchObject([{ result: 'lost', reason: 'circling', help: 2 }]);
  await eider.button('Play the deal again').click();
  await expect.poll(() => eider.view()).toMatchObject({ mode: 'game', deal: CIRCLING.deal, moveCount: 0 });
});

test('each lesson is played through on the real table, or skipped', async ({ open, folder }) => {
  const eider = await open('alaska', '3');
  const { page } = eider;
  await eider.button('Take the two-minute lesson').click();
  await eider.button('Skip the lesson').click();
  await expect(eider.button(/^Deal 3,/)).toBeVisible();
  await expect(eider.button('Take the two-minute lesson')).toHaveCount(0);

  for (const game of ['Alaska', 'Love a Duck', 'Love a Duck Classic']) {
    await eider.menu('home');
    await eider.button(`Learn: ${game}`).click();
    await expect(page.getByText(/^Lesson, step 1/)).toBeVisible();
    while (await page.locator('[data-move]').count())
      await eider.play((await page.locator('[data-move]').getAttribute('data-move'))!);
    await expect(page.getByText(`That is all of ${game}.`)).toBeVisible();
  }
  await page.keyboard.press('Enter');
  await expect(eider.button('Easy')).toBeVisible();
  expect(await attemptsIn(folder)).toEqual([]);
});
