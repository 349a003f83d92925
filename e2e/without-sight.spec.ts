import { RULES } from '../main/engine/games/index.ts';
import { WINS } from '../main/engine/testing/games.ts';
import { GAME_IDS } from '../shared/games.ts';
import { AT_SPI_PACKAGES, hasAtSpi, startAtSpi } from './support/at-spi.ts';
import { expect, test } from './support/fixtures.ts';
import { Listener, pileNames, realPosition, treeReader } from './support/listener.ts';

for (const game of GAME_IDS) {
  test(`${game} is followed from the accessibility tree, and from the announcements`, async ({ open }) => {
    const eider = await open(game, WINS[game].deal);
    const { page } = eider;
    await eider.set('autoPlay', true);
    const readTree = await treeReader(page);
    const listener = new Listener(await readTree());
    const said: string[] = [];
    let view = await eider.view();
    expect(listener.position).toEqual(realPosition(view));

    async function follow(action: () => Promise<unknown>) {
      const heard = await page.getByRole('log').evaluateHandle((log) => ({
        words: new Promise((done) =>
          new MutationObserver(() => log.textContent.startsWith('Choose') || done(log.textContent)).observe(
            log,
            {
              childList: true,
            },
          ),
        ),
      }));
      await action();
      said.push(await heard.evaluate(({ words }) => words));
      listener.hear(said.at(-1)!);
      view = await eider.view();
      expect(await readTree(), said.at(-1)).toEqual(realPosition(view));
      const onTable = view.piles.some(({ cards }) => cards.length > 0);
      expect(listener.position, said.at(-1)).toEqual(onTable ? realPosition(view) : {});
    }

    const line = WINS[game].line.split(' ');
    for (const [count, move] of line.entries()) {
      const [card, pile] = move.split('>');
      // A run is turned over at once, by the last of its moves.
      if (view.ending || view.turnOvers.includes(line[count + 1])) continue;
      if (!view.targets[card] && !view.turnOvers.includes(move)) continue;
      await follow(() => eider.playByKeys(card, pile === 'f' ? 'foundation' : pileNames(game)[pile]));
      if (view.ending || (count % 5 > 0 && view.change.moves.length === 1)) continue;
      await follow(() => page.keyboard.press('ControlOrMeta+z'));
      await follow(() => page.keyboard.press('Control+y'));
    }
    await expect(page.getByRole('button', { name: 'New game' })).toBeFocused();
    expect(said.at(-1)).toMatch(/You won!$/);
    if (game === 'alaska') expect(said.join(' ')).toMatch(/Taken back\. [^.]* its run after it/);
    expect(said.filter((words) => /^Taken back\.(.* to .*\.){2}/.test(words)).length).toBeGreaterThan(0);
  });
}

test('arrows reach face-down cards, empty columns and foundations, and keys read the table out', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const log = page.getByRole('log');
  await eider.play('4S>0 JC>2 JS>6 AC>f 5S>6');
  await expect(log).toHaveText('5 of spades to column 7, with 1 more card. Column 1 is empty.');

  await page.keyboard.type('4h');
  for (const [key, name] of [
    ['ArrowLeft', 'Column 1 is empty.'],
    ['ArrowLeft', 'Foundation 1: Ace of clubs, needs 2 of clubs'],
    ['ArrowDown', 'Foundation 2: empty, needs Ace of diamonds'],
    ['ArrowRight', 'Column 1 is empty.'],
    ['ArrowRight', /^4 of hearts, column 2, free/],
    ...Array(3).fill(['ArrowUp', /, column 2, under/]),
    ['ArrowUp', 'Column 2 has 1 face down.'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(':focus')).toHaveAccessibleName(name);
  }
  for (const [keys, words] of [
    ['c', 'Column 2: 1 face down, then 2 of diamonds, 5 of clubs, Jack of diamonds, and 4 of hearts.'],
    ['o', /^Foundation 1: Ace of clubs, needs 2 of clubs\. Foundation 2: empty.* Ace of spades\.$/],
    ['e', /^Free cards: 4 of hearts, Jack of clubs, .*, and 4 of spades\. Column 1 is empty\.$/],
    [
      '6sn',
      '6 of spades, column 7, under 5 of spades and 1 more. 5 of spades, column 7, under 4 of spades. The 7 of spades is face down.',
    ],
    ['l', /^5 moves\. 2 of diamonds to column 6, on 3 of diamonds\. King of diamonds to column 1\. /],
    ['x', /^Column 1 is empty\. Column 2: .* Column 7: 6 face down, then King of clubs, .* Foundation 4: /],
    ['z', /^5 of spades to column 7/],
  ]) {
    await page.keyboard.type(keys);
    await expect(log).toHaveText(words);
  }

  await test.step('each screen is announced, and takes the focus', async () => {
    for (const [keys, screen, heading] of [
      ['ControlOrMeta+1', 'Home', 'Eider Solitaire'],
      ['ControlOrMeta+3', 'Statistics', 'Statistics'],
      ['ControlOrMeta+4', 'Practice', 'Practice'],
      ['ControlOrMeta+,', 'Settings', 'Settings'],
    ]) {
      await page.keyboard.press(keys);
      await expect(log).toHaveText(screen);
      await expect(page.getByRole('heading', { name: heading, level: 1 })).toBeFocused();
    }
    await page.keyboard.press('ControlOrMeta+2');
    await expect(log).toHaveText('Alaska, deal 12.');
    await expect(page.getByRole('application', { name: 'Alaska' }).locator(':focus')).toHaveRole('option');
  });
});

test('a review is announced, and Escape and the Table shortcut each leave it', async ({ open }) => {
  const eider = await open('love-a-duck', '4');
  const { page } = eider;
  const log = page.getByRole('log');
  const onBody = () => page.evaluate(() => document.activeElement === document.body);
  // The review goes on to its moment as soon as it has one, so its first words do not stay.
  const said = await log.evaluateHandle((log) => {
    const said: string[] = [];
    const options = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => said.push(log.textContent!.trim())).observe(log, options);
    return said;
  });
  await eider.play('AD>f');
  for (const keys of ['Escape', 'ControlOrMeta+2']) {
    await eider.button('Review').press('Enter');
    await expect(page.getByRole('status').filter({ hasText: /Nobody could have won/ })).toBeVisible();
    expect(await said.evaluate((said) => said.splice(0))).toContain('Review. Love a Duck, deal 4.');
    await expect.poll(onBody).toBe(false);
    await page.keyboard.press(keys);
    await expect(log).toHaveText('Love a Duck, deal 4.');
    await expect(page.getByRole('heading', { name: 'No moves left' })).toBeVisible();
    await expect.poll(onBody).toBe(false);
    await expect(page.locator('[data-guarding]')).toHaveCount(0);
  }
});

test('arrow keys reach the cards, whose names say what covers them', async ({ open }) => {
  const { page } = await open('love-a-duck', 'easy-108');
  for (const [key, name] of [
    ['ArrowDown', '2 of diamonds, row 4, place 1, free'],
    ['ArrowLeft', 'Ace of clubs, row 4, place 12, free, can move'],
    ['ArrowUp', '5 of spades, row 3, place 11, covered by 3 of clubs and Ace of clubs'],
    ['ArrowRight', '6 of spades, row 3, place 1, covered by 2 of diamonds and 5 of hearts'],
    ['.', 'Ace of clubs, row 4, place 12, free, can move'],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(':focus')).toHaveAccessibleName(name);
  }
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('option', { name: 'Foundation 1: Ace of clubs, needs 2 of diamonds or 2 of hearts' }),
  ).toBeAttached();
  await expect(page.locator(':focus')).toHaveAccessibleName(/, free/);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard Shortcuts' })).toBeVisible();
});

test('a screen reader’s “activate” plays the card that it names, whatever lies on its middle', async ({
  launch,
  folder,
}) => {
  test.skip(!hasAtSpi(), `It needs Linux, and on Debian: ${AT_SPI_PACKAGES}`);
  const { env, activate, stop } = await startAtSpi(folder);
  try {
    const eider = await launch(['--game=alaska', '--deal=12', '--force-renderer-accessibility'], env);
    const log = eider.page.getByRole('log');
    await eider.settled();
    await activate('4 of hearts,');
    await expect(log).toHaveText('The 4 of hearts has nowhere to go');
    await activate('Column 2 has 1 face down');
    await activate('5 of spades,');
    await activate('Move to column 7');
    await eider.expectAt('5S', '6');
    await activate('King of diamonds,');
    await eider.expectAt('KD', '0');
    await eider.expectMoves(2);
  } finally {
    stop();
  }
});

test('the reading keys say the same of a position in a game, a lesson and a review', async ({ open }) => {
  const { deal, moves } = RULES.alaska.lesson;
  const eider = await open('alaska', deal);
  const { page } = eider;
  const log = page.getByRole('log');
  async function readings() {
    await page.keyboard.type('tc');
    const said = [await page.locator(':focus').getAttribute('aria-label')];
    for (const key of 'ceonlx') {
      await page.keyboard.press(key);
      said.push(await log.textContent());
    }
    return said;
  }
  const inGame = await readings();
  expect(inGame[5]).toMatch(/^\d+ moves\./);

  await test.step('a pause ends by Enter or Space, wherever the focus is', async () => {
    for (const key of ['Enter', 'Space']) {
      await page.keyboard.press('p');
      await page.getByRole('heading', { name: 'Paused' }).click();
      await page.keyboard.press(key);
      await eider.settled();
    }
  });

  await eider.menu('lesson');
  await eider.button('Skip the lesson').waitFor();
  expect(await readings()).toEqual(inGame);
  await eider.menu('table');
  await eider.button('0:00, pause').waitFor();
  await eider.play(moves.split(' ')[0]);
  await eider.menu('giveUp');
  await eider.button('Give up').click();
  await eider.button('Review').click();
  await page.locator('#review-move').waitFor();
  await expect(async () => {
    await page.keyboard.press('Home');
    expect(await readings()).toEqual(inGame);
  }).toPass();
});

test('with forced colours the current screen and the chosen date stand out', async ({ launch }) => {
  const eider = await launch();
  const { page } = eider;
  await page.emulateMedia({ forcedColors: 'active' });
  // Without its opacity, by which two fills that look the same can differ.
  const fillOf = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).backgroundColor.match(/\d+/g)!.slice(0, 3).join());
  expect(await fillOf('nav [aria-current]')).not.toBe(await fillOf('nav > button:not([aria-current])'));
  await eider.menu('daily');
  expect(await fillOf('dialog [aria-pressed="true"]')).not.toBe(
    await fillOf('dialog [aria-pressed="false"]'),
  );
});
