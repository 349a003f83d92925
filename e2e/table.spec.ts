import { deckBySuit } from '../shared/cards.ts';
import { expect, test } from './support/fixtures.ts';
import { saveLongGame, savePosition } from './support/positions.ts';

test.use({ hasMotion: true });

/** The cards whose index is off screen, or under another card, anywhere in their top 16 px. */
function unreadable(eider) {
  return eider.page.$$eval('[data-card]:not([data-at^="f"])', (cards) =>
    cards
      .filter((card) => {
        const { left, top, width, bottom } = card.getBoundingClientRect();
        const shown = [0.1, 0.45].every((across) =>
          [1, 15].every(
            (down) => document.elementFromPoint(left + width * across, top + down)?.closest('.card') === card,
          ),
        );
        return !shown || bottom > innerHeight;
      })
      .map((card) => card.dataset.card),
  );
}

test('every card can be read, and the cards fill the window, from 900x600 to 4K', async ({ open }) => {
  const eider = await open('alaska', '12');
  for (const [game, share] of [
    ['alaska', 0.075],
    ['love-a-duck', 0.062],
    ['love-a-duck-classic', 0.062],
  ] as const) {
    await eider.set(`lessonSeen.${game}`, true);
    await eider.menu(game);
    await eider.page
      .getByRole('heading', { name: new RegExp(`^${game.replaceAll('-', ' ')}$`, 'i') })
      .waitFor();
    for (const [width, height] of [
      [3840, 2160],
      [900, 600],
    ]) {
      await eider.resize(width, height);
      await eider.settled();
      expect(await unreadable(eider), `${game} at ${width}`).toEqual([]);
      // A smaller screen may have held the window back.
      const shownWidth = await eider.page.evaluate(() => innerWidth);
      expect((await eider.page.locator('[data-card]').first().boundingBox())!.width).toBeGreaterThan(
        shownWidth * share,
      );
    }
  }
});

test('a column of 45 cards is read and played whole at 900x600', async ({ launch, folder }) => {
  const others = ['2C', '4D', '6H', '8S', 'TD', 'QH', 'AS'];
  const long = deckBySuit()
    .filter((card) => !others.includes(card))
    .reverse();
  const column = long.map((card, depth) => (depth < 6 ? card.toLowerCase() : card)).join(' ');
  await savePosition(folder, 'alaska', ['2C', '4D', '6H', column, '8S', 'TD', 'AS QH']);
  const eider = await launch();
  await eider.resize(900, 600);
  await eider.settled();
  await expect(eider.page.locator('[data-at="3"]')).toHaveCount(39);
  expect(await unreadable(eider)).toEqual([]);

  await eider.play('AC>f 3C>0');
  await eider.page.keyboard.press('ControlOrMeta+z');
  await eider.play('JH>6');
  await expect(eider.page.locator('[data-at="6"]')).toHaveCount(2 + long.length - 1 - long.indexOf('JH'));
  await eider.settled();
  await eider.page.mouse.move(0, 0);
  expect(await unreadable(eider)).toEqual([]);
});

test('a long back pile in Love a Duck Classic stays readable at 900x600', async ({ launch, folder }) => {
  const deck = deckBySuit().reverse();
  const piles = Array.from({ length: 30 }, () => '');
  [piles[2], piles[7], piles[17], piles[28]] = [
    deck.slice(0, 40),
    deck.slice(40, 41),
    deck.slice(41, 42),
    deck.slice(42),
  ].map((cards) => cards.join(' '));
  await savePosition(folder, 'love-a-duck-classic', piles);
  const eider = await launch();
  await eider.resize(900, 600);
  await eider.settled();
  expect(await unreadable(eider)).toEqual([]);
  await expect(eider.page.locator('[data-pile="0"] [data-sign="K"]')).toBeVisible();
  await eider.play('KH>0');
});

test('the page never holds a face-down card’s identity', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.hint();
  const known = (await eider.page.locator('body').innerHTML()).replace(/ d="[^"]*"/g, '');
  const { foundations, ...view } = await eider.view();
  for (const hidden of ['7D', '5H', '6D', '9C', 'JH', 'QC', 'KS', '3H']) {
    expect(known + JSON.stringify(view)).not.toMatch(new RegExp(`["> ]${hidden}["> ]`, 'i'));
  }
  expect(foundations.flatMap(({ cards }) => cards)).toEqual([]);
  await expect(eider.page.locator('[data-face-down]')).toHaveCount(21);
});

test('pointing marks related cards, holding shows a card whole, and typing finds one', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const marked = (mark) =>
    page.$$eval(`[data-card]:has([data-mark="${mark}"])`, (cards) =>
      cards.map((card) => card.dataset.card).sort(),
    );
  const point = async (card) => {
    const { x, y } = await eider.pointOn(`[data-card="${card}"]`);
    await page.mouse.move(x, y);
  };
  await point('9H');
  await expect.poll(() => marked('base')).toEqual(['8H', 'TH']);
  await page.mouse.down();
  await expect(eider.card('9H')).toHaveClass(/peeked/);
  await page.mouse.up();
  await eider.expectMoves(0);

  await page.keyboard.type('10 H');
  await expect(eider.card('TH')).toBeFocused();
  await page.keyboard.type('7d');
  await expect(page.locator('.remark')).toHaveText(/not face up/);

  await eider.set('markMovable', true);
  await expect(page.locator('.movable')).toHaveCount(7);

  await eider.call('start', {
    game: 'love-a-duck',
    source: { from: 'name', deal: 'easy-108' },
    confirmed: true,
  });
  await page.reload();
  await eider.settled();
  await point('KS');
  await expect.poll(() => marked('twin')).toEqual(['KC']);
  expect(await marked('blocker')).toEqual(['3D', '7D', '8S', 'JD']);
});

test('in the smallest window a hint hides no card of a new deal', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.resize(900, 600);
  await eider.hint();
  await eider.settled();
  const hidden = await eider.page.getByRole('status').evaluate((hint) => {
    const { left, right, top } = hint.getBoundingClientRect();
    const cards = [...document.querySelectorAll('.card')].map((card) => card.getBoundingClientRect());
    return cards.filter((card) => card.bottom > top && card.right > left && card.left < right).length;
  });
  expect(hidden).toBe(0);
});

test('the move list scrubs through the game, and a bookmark is returned to', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  await eider.play('4S>0');
  await page.keyboard.press('ControlOrMeta+b');
  await eider.play('JC>2 JS>6');
  await page.keyboard.press('m');
  await page
    .getByRole('complementary')
    .getByRole('button', { name: /Jack of clubs/ })
    .click();
  await eider.expectMoves(2);
  await page.getByRole('slider').press('End');
  await eider.expectMoves(3);
  await eider.button('More').click();
  await page.keyboard.press('ArrowDown');
  await expect(eider.button('Restart This Deal')).toBeFocused();
  await eider.button('Return to Bookmark').click();
  await eider.expectMoves(1);
});

test('the move list of a long game holds only the rows near those seen, and follows a new line', async ({
  folder,
  launch,
}) => {
  await saveLongGame(folder, 1000);
  const eider = await launch();
  const list = eider.page.getByRole('complementary');
  const current = list.locator('[aria-current]');
  await eider.page.keyboard.press('m');
  await expect(current).toContainText('1,000');
  await expect(current).toBeInViewport();
  expect(await list.getByRole('listitem').count()).toBeLessThan(150);

  await current.hover();
  await eider.page.mouse.wheel(0, -100_000);
  await list.getByRole('button', { name: /^1 Ace of clubs/ }).click();
  await eider.expectMoves(1);
  await eider.page.getByRole('slider').press('Home');
  await eider.expectMoves(0);
  await eider.play('4S>0');
  await expect(list.getByRole('listitem')).toHaveCount(2);
  await expect(current).toHaveAccessibleName('1 4 of spades to column 1.');
  await expect(current.locator('strong')).toHaveText(/^4♠.? onto 5♠.?$/);
});

test('cards glide and flip unless motion is reduced, and an idle table changes nothing but its clock', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const seen = await page.evaluateHandle(() => {
    const seen = new Set();
    (function watch() {
      for (const { effect } of document.getAnimations()) seen.add(effect.target.dataset.card);
      requestAnimationFrame(watch);
    })();
    return seen;
  });
  const animatedBy = async (action, movesAfter) => {
    await seen.evaluate((seen) => seen.clear());
    await action();
    await eider.expectMoves(movesAfter);
    await eider.settled();
    return seen.evaluate((seen) => [...seen]);
  };
  await eider.play('4S>0');
  await eider.settled();
  expect(await animatedBy(() => eider.play('JS>6', 'click'), 2)).toEqual(
    expect.arrayContaining(['JS', '3D']),
  );
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await animatedBy(() => page.keyboard.press('ControlOrMeta+z'), 1)).toEqual([]);

  const changed = await page.evaluateHandle(() => {
    const names = new Set();
    new MutationObserver((changes) =>
      changes.forEach(({ target }) => names.add(target.parentElement.closest('button')?.title)),
    ).observe(document.body, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
      attributeFilter: ['style', 'class'],
    });
    return names;
  });
  const before = await eider.seconds();
  await expect.poll(() => eider.seconds()).toBeGreaterThan(before + 1);
  expect(await changed.evaluate((names) => [...names])).toEqual(['Pause']);
});

test('a card that was carried and put back is not played, but a click that slides or lingers plays it', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const { mouse } = eider.page;
  const { x, y } = await eider.pointOn('[data-card="AC"]');
  async function wander(...offsets) {
    await mouse.move(x, y);
    await mouse.down();
    for (const offset of offsets) await mouse.move(x + offset, y, { steps: 3 });
    await expect(eider.card('AC')).toHaveClass(/dragged/);
    await mouse.up();
    await eider.settled();
  }
  for (const offsets of [
    [60, 0],
    [-60, 4],
  ]) {
    await wander(...offsets);
    expect((await eider.view()).moveCount).toBe(0);
  }
  for (const offsets of [[13], [30, 0], [9, -8, 7]]) {
    await wander(...offsets);
    await eider.expectAt('AC', 'f');
    await eider.page.keyboard.press('ControlOrMeta+z');
    await eider.expectMoves(0);
  }

  await eider.stopTime();
  async function hold(ms: number, shake = 0) {
    const { x, y } = await eider.pointOn('[data-card="7C"]');
    await mouse.move(x, y);
    await mouse.down();
    await eider.page.clock.runFor(ms);
    await mouse.move(x + shake, y);
    const wasShown = (await eider.page.locator('.peeked').count()) > 0;
    await mouse.up();
    const { moveCount } = await eider.view();
    await eider.page.keyboard.press('ControlOrMeta+z');
    await eider.expectMoves(0);
    return { wasShown, moveCount };
  }
  expect(await hold(900)).toEqual({ wasShown: false, moveCount: 1 });
  expect(await hold(1100, 9)).toEqual({ wasShown: true, moveCount: 0 });
  await eider.set('slowHands', true);
  expect(await hold(1800)).toEqual({ wasShown: false, moveCount: 1 });
});

test('an arrow changes no pixel of any card’s index', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  await eider.set('largeIndex', true);
  await eider.set('lessonSeen.alaska', true);
  await eider.resize(900, 600);
  await eider.play('TC>4 8D>2');
  await page.mouse.move(0, 0, { steps: 2 });
  await eider.hint();
  await eider.settled();
  const shot = async () => (await page.screenshot({ scale: 'css' })).toString('base64');
  const shown = await shot();
  await page.locator('[data-move]').evaluate((arrow) => (arrow.style.visibility = 'hidden'));
  const indexes = await page.$$eval('[data-card] path[stroke]', (ranks) =>
    ranks.map((rank) => {
      const [{ left, top, bottom }, { right }] = [rank, rank.nextElementSibling!].map((part) =>
        part.getBoundingClientRect(),
      );
      return [left, top, right, bottom];
    }),
  );
  expect(indexes).not.toHaveLength(0);
  const changed = await eider.electron.evaluate(
    ({ nativeImage }, shots) => {
      const [first, second] = shots.map((png) => nativeImage.createFromBuffer(Buffer.from(png, 'base64')));
      const [before, after, { width }] = [first.toBitmap(), second.toBitmap(), first.getSize()];
      return Array.from({ length: before.length / 4 }, (_, pixel) => pixel)
        .filter((pixel) => Math.abs(before[pixel * 4] - after[pixel * 4]) > 32)
        .map((pixel) => [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5]);
    },
    [shown, await shot()],
  );
  expect(changed.length).toBeGreaterThan(1000);
  expect(
    changed.filter(([x, y]) =>
      indexes.some(([left, top, right, bottom]) => x > left && x < right && y > top && y < bottom),
    ),
  ).toEqual([]);
});
