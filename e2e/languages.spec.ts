import { expect, test } from './support/fixtures.ts';

const undoItem = (eider) =>
  eider.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('undo')!.label);

test('the system’s language is spoken, and another applies at once and is kept', async ({ launch }) => {
  const flags = ['--lang=de-DE', '--game=love-a-duck', '--deal=easy-108'];
  const eider = await launch(flags);
  await expect(eider.card('AC')).toHaveAccessibleName(/^Kreuz-Ass/);
  expect(await undoItem(eider)).toBe('Rückgängig');

  await eider.menu('settings');
  await eider.page.getByRole('combobox', { name: /^Sprache/ }).selectOption('ru');
  await expect(eider.page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await expect.poll(() => undoItem(eider)).toBe('Отменить');
  await eider.quit();

  const later = await launch(flags);
  await expect(later.page.locator('html')).toHaveAttribute('lang', /^ru/);
  await expect(later.card('AC')).toHaveAccessibleName(/^туз треф/i);
});

test('dates follow the system’s setting for dates, and not its language', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux sets this in the environment');
  const eider = await launch(['eider://daily/alaska/2025-03-01'], { LC_TIME: 'en_GB.UTF-8' });
  await eider.button(/\b1 Mar/).click();
  await expect(eider.page.getByRole('dialog')).toContainText(/Mon\s*Tue\s*Wed\s*Thu\s*Fri\s*Sat\s*Sun/);
});

test('shortcuts and card keys work on AZERTY and Cyrillic keyboards', async ({ open }) => {
  const eider = await open('alaska', '12');
  const devtools = await eider.page.context().newCDPSession(eider.page);
  const commandKey = process.platform === 'darwin' ? 4 : 2;
  const press = async (key, code, modifiers = 0) => {
    for (const type of ['keyDown', 'keyUp'] as const)
      await devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
  };

  for (const [four, spades, undo] of [
    ["'", 's', ['z', 'KeyW']],
    ['4', 'ы', ['я', 'KeyZ']],
  ] as const) {
    await press(four, 'Digit4');
    await press(spades, 'KeyS');
    await expect(eider.card('4S')).toBeFocused();
    await eider.play('4S>0');
    await eider.expectMoves(1);
    await press(undo[0], undo[1], commandKey);
    await eider.expectMoves(0);
    await eider.button('More').focus();
  }
  await press('р', 'KeyH');
  await expect(eider.button('Show the move')).toBeVisible();
});
