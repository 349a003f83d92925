import { expect, test } from './support/fixtures.ts';
import { savePosition } from './support/positions.ts';

test.use({ hasMotion: true });

/** In Alaska 12 it leaves 4S 5S 6S at the end of column 1, and 7S at the end of column 5. */
const OPENING = 'TC>4 6S>0 8D>2 AC>f 5S>6 KC>0';

/** The 9 of clubs, the Jack of spades and the 10 of clubs can go home in that order. */
const ENDGAME = ['jc QH TC JS 9C', 'KC', '', 'qc kd JH', 'kh QD', 'KS QS', 'JD'];

const previewed = (eider) =>
  expect.poll(() =>
    eider.page.$$eval('[data-turned]', (cards) =>
      cards
        .sort((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map((card) => card.dataset.turned),
    ),
  );

test('a run turns over by mouse, touch and key, shows where it will go, and is one undo', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const log = page.getByRole('log');
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
  const on = (card) => eider.pointOn(`[data-card="${card}"]`);
  await eider.play(OPENING);
  const before = await eider.position();

  async function turnsOver(how: string, begin, end) {
    await test.step(how, async () => {
      await previewed(eider).toEqual([]);
      await begin();
      await previewed(eider).toEqual(['6S', '5S', '4S']);
      expect((await page.locator('[data-turned="6S"]').boundingBox())!.x).toBe(
        (await eider.card('7S').boundingBox())!.x,
      );
      await eider.expectMoves(6);
      await end();
      await eider.expectMoves(9);
      expect((await eider.view()).piles[4].cards.slice(-4)).toEqual(['7S', '6S', '5S', '4S']);
      await expect(log).toHaveText('6 of spades to column 5, and its run after it as far as 4 of spades.');
      await page.keyboard.press('ControlOrMeta+z');
      await eider.expectMoves(6);
      expect(await eider.position()).toEqual(before);
      await page.keyboard.type('4h');
      await eider.settled();
    });
  }
  const point = async ({ x, y }) => page.mouse.move(x, y, { steps: 2 });

  await turnsOver(
    'drag',
    () => eider.carry('4S', '4'),
    () => page.mouse.up(),
  );
  await turnsOver(
    'click',
    async () => point(await on('4S')),
    () => eider.click('4S'),
  );
  await turnsOver(
    'drag by finger',
    async () => {
      await touch('touchStart', await on('4S'));
      await touch('touchMove', { x: 500, y: 400 });
      await touch('touchMove', await on('7S'));
    },
    () => touch('touchEnd'),
  );
  await turnsOver(
    'key',
    async () => {
      await page.keyboard.type('4sl');
      await expect(page.locator(':focus')).toHaveAccessibleName(/^4 of spades, .*, can turn its run over$/);
      expect((await log.textContent())!.match(/Turn [^.]*/g)).toEqual([
        'Turn the run from 6 of spades to 4 of spades over to column 5, on 7 of spades',
      ]);
    },
    () => page.keyboard.press('Enter'),
  );
  await eider.set('oneClick', false);
  const tap = (where) => touch('touchStart', where).then(() => touch('touchEnd'));
  await turnsOver(
    'two taps, with one-click moves off',
    async () => {
      await tap(await on('4S'));
      await expect(eider.button(/^Turn the run from 6 of spades/)).toBeVisible();
    },
    async () => {
      const { x, y, width, height } = (await page.locator('[data-turned="4S"]').boundingBox())!;
      await tap({ x: x + width / 2, y: y + height - 5 });
    },
  );

  await test.step('part of a run turns over too, and is one row of the move list', async () => {
    await eider.play('5S>4');
    await eider.expectAt('4S', '0');
    await page.keyboard.press('m');
    await expect(page.locator('aside [aria-current] strong')).toHaveText(/^Turn 6♠.?–5♠.? over onto 7♠.?$/);
  });
});

test('a hint to turn a run over points from the card that does it', async ({ launch, folder }) => {
  await savePosition(folder, 'alaska', ['KD QD JD', '7d 8D 9D TD', '', '', '', '', '']);
  const eider = await launch();
  await eider.settled();
  await eider.hint();
  await expect(eider.page.getByRole('status')).toContainText(/Turn 10♦.?–8♦.? over onto J♦/);
  await expect(eider.page.locator('[data-move]')).toHaveAttribute('data-move', '8D>0');
});

test('the lesson teaches it', async ({ open }) => {
  const eider = await open('alaska', '3');
  await eider.button('Take the two-minute lesson').click();
  await expect(eider.page.getByText(/^Lesson, step 1/)).toBeVisible();
  await eider.play('3H>0 6H>4 3C>3 2H>1 KH>0');
  await expect(eider.page.getByText(/Turn that whole run over at once/)).toBeVisible();
  await eider.click('7H');
  await expect(eider.page.getByText(/^Lesson, step 7/)).toBeVisible();
  await eider.expectAt('6H', '6');
});

for (const byItself of [true, false]) {
  test(`a last suit that lies the wrong way round is finished ${byItself ? 'by itself' : 'on request'}`, async ({
    launch,
    folder,
  }) => {
    await savePosition(folder, 'alaska', ['7D 8D 9D TD KS', 'JD QD KD', 'QS', '', '', '', '']);
    const eider = await launch();
    if (!byItself) {
      await eider.menu('settings');
      await eider.page.getByRole('switch', { name: /^Finish a won game automatically/ }).click();
      await eider.menu('table');
    }
    await eider.settled();
    await expect(eider.button('Finish')).toBeVisible();
    await eider.play('QS>f');
    if (!byItself) {
      await eider.expectMoves(1);
      await eider.page.keyboard.press('f');
    }
    await eider.expectWon();
    expect((await eider.view()).change.moves.join(' ')).toMatch(/KD>2 QD>2 JD>2 TD>2 9D>2 8D>2 7D>2 7D>f/);
  });
}

test('a row goes home by its deepest card, and every safe card by a key or a button', async ({
  launch,
  folder,
}) => {
  await savePosition(folder, 'alaska', ENDGAME);
  const eider = await launch();
  const { page } = eider;
  await eider.settled();
  const before = await eider.position();
  async function plays(moves: number, how) {
    await how();
    await eider.expectMoves(moves);
    await page.keyboard.press('ControlOrMeta+z');
    await eider.expectMoves(0);
    expect(await eider.position()).toEqual(before);
    await eider.settled();
  }
  await plays(3, () => eider.drag('TC', 'f'));
  await plays(3, () => eider.click('TC'));
  await plays(3, () => eider.playByKeys('TC', 'foundation'));
  await page.keyboard.press('l');
  await expect(page.getByRole('log')).toContainText('Send the cards from 9 of clubs to 10 of clubs home.');

  await test.step('a click leaves a King that heads a column where it is, and a drag still moves it', async () => {
    await eider.click('KS');
    await expect(page.getByRole('log')).toHaveText('The King of spades already has a space of its own');
    await eider.expectMoves(0);
    await plays(1, () => eider.drag('KS', '2'));
  });

  await expect(eider.button('Safe cards')).toBeDisabled();
  await page.keyboard.press('s');
  await expect(page.getByRole('log')).toHaveText(/^No card is sure to be safe/);
  await eider.play('9C>f JS>f');
  await page.keyboard.press('s');
  await eider.expectMoves(4);
  await page.keyboard.press('ControlOrMeta+z');
  await eider.expectMoves(2);
  await eider.button('Safe cards').click();
  await eider.expectAt('KS', 'f');
  expect((await eider.view()).help).toBe(0);
});
