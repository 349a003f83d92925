import { WINS } from '../main/engine/testing/games.ts';
import { attemptsIn } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ hasMotion: true });

test('Alaska is won by dragging, and finishes itself', async ({ open, folder }) => {
  const eider = await open('alaska', WINS.alaska.deal);
  await eider.play(WINS.alaska.line);
  await eider.expectWon();
  await expect(eider.page.getByText('Your first win')).toBeVisible();
  expect(await attemptsIn(folder)).toMatchObject([{ result: 'won', deal: '12' }]);

  await test.step('any key skips the celebration, undo does nothing, and Enter deals again', async () => {
    const animations = () => eider.page.evaluate(() => document.getAnimations().length);
    expect(await animations()).toBeGreaterThan(52);
    await eider.page.keyboard.press('ControlOrMeta+z');
    await expect.poll(animations, { timeout: 3000 }).toBe(0);
    await eider.expectWon();
    await eider.page.keyboard.press('Enter');
    await eider.expectMoves(0);
    await expect(eider.button('Easy')).toBeVisible();
  });
});

test('Love a Duck is won by clicking, with a Finish that waits to be asked', async ({ open }) => {
  const { deal, line } = WINS['love-a-duck'];
  const eider = await open('love-a-duck', deal);
  await expect(eider.card('7H')).toHaveClass(/covered/);
  await expect(eider.card('AH')).not.toHaveClass(/covered/);
  let played = 0;
  for (const move of line.split(' ')) {
    if (await eider.button('Finish').isVisible()) break;
    await eider.play(move, 'click');
    if (++played === 1)
      await expect(eider.page.locator('[data-pile="f0"] [data-needs]')).toHaveAttribute(
        'data-needs',
        '2D 2H',
      );
  }
  await eider.expectMoves(played);
  await eider.button('Finish').click();
  await eider.expectWon();
});

test('Love a Duck Classic is won by clicking and choosing', async ({ open }) => {
  const { deal, line } = WINS['love-a-duck-classic'];
  const eider = await open('love-a-duck-classic', deal);
  await eider.play('AC>f 9S>23 TS>29', 'click');
  await expect(eider.page.locator('[data-drop-down="7S"]')).toBeVisible();
  for (let undo = 0; undo < 3; undo++) await eider.button('Undo').click();
  await eider.expectMoves(0);
  await eider.play(line, 'click');
  await eider.expectWon();
});

test('a dead end leaves the table in view, and offers undo, retry and a new game', async ({ open }) => {
  const eider = await open('love-a-duck', '4');
  const ending = eider.page.getByRole('region', { name: 'No moves left' });
  await eider.play('AD>f');
  await expect(ending.getByRole('button')).toHaveText([
    'Undo',
    'Last winnable',
    'Play again',
    'Review',
    /New game/,
  ]);
  await expect(ending.getByRole('button', { name: 'Undo' })).toBeFocused();
  // This deal never had a win.
  await expect(ending.getByRole('button', { name: 'Last winnable' })).toBeDisabled();
  await eider.settled();
  const lowest = (await eider.card('4S').boundingBox())!;
  expect(lowest.y + lowest.height).toBeLessThan((await ending.boundingBox())!.y);

  await ending.getByRole('button', { name: 'Undo' }).click();
  await eider.expectAt('AD', '51');
  await eider.play('AD>f', 'click');
  await ending.getByRole('button', { name: 'Play again' }).click();
  await eider.expectMoves(0);
  await expect(eider.button('Redo')).toBeDisabled();
});

test('undo and redo by every shortcut', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.play('4S>0 JC>2 JS>6');
  await eider.expectAt('3D', '5');
  for (const [keys, moves] of [
    ['ControlOrMeta+z', 2],
    ['ControlOrMeta+z', 1],
    ['Shift+ControlOrMeta+z', 2],
    ['Control+y', 3],
  ] as const) {
    await eider.page.keyboard.press(keys);
    await eider.expectMoves(moves);
  }
  await eider.menu('undo');
  await expect(eider.card('3D')).toHaveCount(0);
});

test('drops are forgiving, targets are lit, and a refused move goes back and says why', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const start = await eider.position();
  await eider.drag('4S', '1');
  await expect(page.getByRole('log')).toHaveText('The suits must match');
  await eider.click('9H');
  await expect(page.locator('.remark')).toHaveText('The 9 of hearts has nowhere to go');
  expect(await eider.position()).toEqual(start);

  await eider.carry('5S', '5');
  expect(await page.$$eval('[data-target]', (lit) => lit.map((target) => target.dataset.target))).toEqual([
    '5',
    '6',
  ]);
  const box = (await page.locator('[data-target="5"]').boundingBox())!;
  await page.mouse.move(box.x - 10, box.y + box.height + 25);
  await page.mouse.up();
  await eider.expectAt('5S', '5');
});

test('a drag is cancelled by Escape, blur, lost capture, undo, restart and a new game', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  await eider.set('confirmLeaving', false);
  await eider.play('AC>f');
  for (const interrupt of [
    () => page.keyboard.press('Escape'),
    () => page.evaluate(() => dispatchEvent(new Event('blur'))),
    () =>
      page
        .getByRole('application')
        .evaluate((board) => board.releasePointerCapture(1))
        .then(() => page.mouse.move(300, 300)),
    () => eider.menu('undo'),
    () => eider.menu('restart'),
    () => eider.menu('newGame').then(() => expect(eider.button(/^Deal 12,/)).toHaveCount(0)),
  ]) {
    await eider.carry('4S', '0');
    await expect(page.locator('.dragged')).toHaveCount(1);
    await interrupt();
    await expect(page.locator('.dragged')).toHaveCount(0);
    await page.mouse.up();
    expect((await eider.view()).change.moves).not.toContain('4S>0');
  }
  await eider.expectMoves(0);
});

test('a fast player’s moves all land, and a burst of clicks loses no card', async ({ launch }) => {
  const { deal, line } = WINS['love-a-duck'];
  const eider = await launch(['--game=love-a-duck', `--deal=${deal}`]);
  const { mouse, keyboard } = eider.page;
  const points = await Promise.all(
    line.split(' ').map((move) => eider.pointOn(`[data-card="${move.slice(0, 2)}"]`)),
  );
  // Sent without waiting for an answer, while the cards are still being dealt.
  await Promise.all(points.slice(0, 20).flatMap(({ x, y }) => [mouse.move(x, y), mouse.down(), mouse.up()]));
  await eider.expectMoves(20);

  for (let click = 0; click < 60; click++) {
    const { x, y } = points[(click * 7) % 52];
    await mouse.click(x, y, { clickCount: 1 + (click % 3) });
    if (click % 5 === 0) await keyboard.press('ControlOrMeta+z');
  }
  await eider.settled();
  await expect(eider.page.locator('[data-card]')).toHaveCount(52);
  expect(Object.keys(await eider.position())).toHaveLength(52);
});

test('a double click moves one card, not the one beneath as well', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { x, y } = await eider.pointOn('[data-card="4S"]');
  await eider.page.mouse.dblclick(x, y, { delay: 30 });
  await eider.expectAt('4S', '0');
  await eider.settled();
  await eider.expectMoves(1);
  await eider.page.keyboard.press('p');
  await eider.button('Resume').dblclick({ delay: 80 });
  await eider.settled();
  await eider.expectMoves(1);
  await expect(eider.page.locator('.remark')).toHaveCount(0);
});

test('a slow double click, a double tap and a doubled Enter each play one card', async ({ open }) => {
  const eider = await open('love-a-duck', 'easy-3');
  const { page } = eider;
  const { x, y } = await eider.pointOn('[data-card="AS"]');
  const input = await page.context().newCDPSession(page);
  // Each event carries its own time, so that a busy machine cannot stretch the gap.
  let now = 0;
  const AFRESH = 1100;
  const stamp = (after) => (now = Math.max(now + after / 1000, after === AFRESH ? Date.now() / 1000 : 0));
  const click = async (after, aside = 0, clickCount = 1) => {
    const event = { x: x + aside, y, button: 'left', clickCount, timestamp: stamp(after) };
    for (const type of ['mousePressed', 'mouseReleased'])
      await input.send('Input.dispatchMouseEvent', { type, ...event });
  };
  const tap = async (after, aside = 0) => {
    const timestamp = stamp(after);
    const touchPoints = [{ x: x + aside, y }];
    await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await input.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  };
  const enter = async (after) => {
    const event = { key: 'Enter', code: 'Enter', timestamp: stamp(after) };
    for (const type of ['keyDown', 'keyUp']) await input.send('Input.dispatchKeyEvent', { type, ...event });
  };
  async function expectPlayed(count, press, gap, ...how) {
    await page.keyboard.type('as');
    await press(AFRESH);
    await eider.settled();
    await press(gap, ...how);
    await eider.settled();
    expect((await eider.view()).moveCount, `${press.name} after ${gap} ms`).toBe(count);
    await expect(page.locator('.remark')).toHaveCount(0);
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+z');
    await eider.expectMoves(0);
  }
  await expectPlayed(1, click, 320);
  await expectPlayed(1, click, 480, 4);
  await expectPlayed(2, click, 520);
  await expectPlayed(2, click, 100, 8);
  await expectPlayed(1, tap, 200, 5);
  await expectPlayed(1, tap, 200, 20);
  await expectPlayed(1, enter, 200);
  // The system's own count of clicks.
  await expectPlayed(1, click, 700, 0, 2);
  await expectPlayed(2, click, 700, 8, 2);
  await eider.set('slowHands', true);
  for (const press of [click, tap, enter]) await expectPlayed(1, press, 700);
  await expectPlayed(2, click, 1050);
  await eider.set('oneClick', false);
  await expectPlayed(1, tap, 200, 5);
});

test('a doubled press never overrules the coach’s warning, but a later one does', async ({ open }) => {
  const eider = await open('love-a-duck', 'hard-7');
  const { page } = eider;
  await eider.play('AD AC AH AS 2D 2H 3C 2C 2S 3H 3S 4D'.replace(/\w+/g, '$&>f'), 'click');
  await eider.set('warnCostly', true);
  const { x, y } = await eider.pointOn('[data-card="5C"]');
  const warning = eider.button('Play it anyway');
  await eider.stopTime();
  await page.mouse.dblclick(x, y, { delay: 100 });
  await expect(warning).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('Control+y');
  await expect(warning).toHaveCount(0);
  await page.clock.runFor(600);
  await page.keyboard.type('5c\n\n');
  await expect(warning).toBeVisible();
  await page.clock.runFor(600);
  await eider.expectMoves(12);
  await page.keyboard.press('Enter');
  await eider.expectAt('5C', 'f');
});

test('touch and pen drag and tap, and a second finger drops nothing', async ({ open }) => {
  const eider = await open('alaska', '12');
  const input = await eider.page.context().newCDPSession(eider.page);
  const touch = (type, ...touchPoints) => input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', await eider.pointOn('[data-card="4S"]'));
  const [first, second] = [
    { id: 0, x: 500, y: 400 },
    { id: 1, x: 200, y: 500 },
  ];
  await touch('touchMove', first);
  // A second finger comes down on the cloth, and is lifted.
  await touch('touchStart', first, second);
  await touch('touchEnd', second);
  await touch('touchMove', await eider.pointOn('[data-card="5S"]'));
  await expect(eider.card('4S')).toHaveClass(/dragged/);
  await touch('touchEnd');
  await eider.expectAt('4S', '0');
  await touch('touchStart', await eider.pointOn('[data-card="AC"]'));
  await touch('touchEnd');
  await eider.expectAt('AC', 'f');

  const pen = async (type, card) =>
    input.send('Input.dispatchMouseEvent', {
      type,
      ...(await eider.pointOn(`[data-card="${card}"]`)),
      pointerType: 'pen',
      button: 'left',
      buttons: Number(type !== 'mouseReleased'),
      clickCount: 1,
    });
  await pen('mousePressed', 'JC');
  await pen('mouseMoved', 'TC');
  await pen('mouseReleased', 'TC');
  await eider.expectAt('JC', '2');
});

test('deals are typed, pasted and copied, and leaving a started game asks first', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  // Well before the paste, since the system's clipboard takes a moment to change.
  await eider.electron.evaluate(({ clipboard }) => clipboard.writeText('0003\n'));
  await eider.play('AC>f');
  await page.keyboard.press('ControlOrMeta+g');
  await page.keyboard.type('<b>hard</b>\n');
  await expect(page.getByRole('dialog')).toContainText('“<b>hard</b>” is not a deal');
  await page.getByRole('textbox').fill(' #32,001 ');
  await page.keyboard.press('Enter');
  await page
    .getByRole('dialog', { name: 'Leave this game?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await eider.expectAt('AC', 'f');

  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByRole('textbox')).toHaveValue('0003');
  await page.keyboard.press('Enter');
  await page.getByLabel('Don’t ask again').check();
  await eider.button('Leave it').click();
  await eider.button(/^Deal 3,/).click();
  await expect.poll(() => eider.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('Alaska 3');

  await eider.play('3H>0');
  await page.keyboard.press('ControlOrMeta+r');
  await eider.expectMoves(0);
});

test('the first launch leads to an easy Love a Duck, and a plain shuffle says its odds', async ({
  launch,
}) => {
  const eider = await launch();
  await eider.button('New game: Love a Duck').click();
  await expect(eider.button(/^Deal easy-\d+/)).toBeVisible();
  await eider.button('Easy').click();
  await eider.page.getByRole('radio', { name: /almost never winnable/ }).check();
  await eider.button('Deal').click();
  await expect(eider.button(/^Deal \d+/)).toBeVisible();
  await expect(eider.button('No win exists')).toBeVisible();
});

test('the clock stops on Pause, in a hidden or background window, and from sleep until the mouse stirs', async ({
  open,
}) => {
  const eider = await open('alaska', '12');
  const running = () => expect.poll(async () => (await eider.view()).clock.running);
  await eider.play('AC>f');
  await expect.poll(() => eider.seconds()).toBeGreaterThan(0);
  await eider.page.keyboard.press('p');
  await running().toBe(false);
  await expect(eider.page.locator('[data-card]')).toHaveCount(0);
  await eider.page.keyboard.press('Enter');
  await running().toBe(true);

  for (const [action, runs] of [
    ['hide', false],
    ['focus', true],
    ['blur', false],
    ['focus', true],
    ['suspend', false],
    ['resume', false],
  ] as const) {
    await eider.electron.evaluate(({ BrowserWindow, powerMonitor }, action) => {
      const [window] = BrowserWindow.getAllWindows();
      if (action === 'focus') window.show();
      if (action === 'hide') window.hide();
      // With no window manager, nothing else would move the focus.
      else if (action === 'blur' || action === 'focus') window.emit(action);
      else powerMonitor.emit(action);
    }, action);
    await running().toBe(runs);
  }
  await eider.page.mouse.move(300, 300, { steps: 3 });
  await running().toBe(true);
});
