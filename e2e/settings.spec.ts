import { expect, test } from './support/fixtures.ts';

test.use({ hasMotion: true });

test('the table follows its settings, and they go back to their defaults', async ({ open }) => {
  const eider = await open('alaska', '12');
  const { page } = eider;
  const glide = () =>
    eider.card('AC').evaluate((card) => parseFloat(getComputedStyle(card).transitionDuration));
  const leftOf = async (pile) => (await eider.pointOn(`[data-pile="${pile}"]`)).x;
  const normalGlide = await glide();
  await eider.set('level.alaska', 'hard');
  await eider.set('lessonSeen.alaska', true);

  await eider.menu('settings');
  await expect(eider.button('Back to defaults')).toBeDisabled();
  for (const name of [/^Show the clock/, /^One-click moves/, /^Foundations on the left/]) {
    await page.getByRole('switch', { name }).click();
  }
  await page.getByRole('combobox', { name: 'Animation speed' }).selectOption('fast');
  await page.evaluate(() => {
    const ramp = AudioParam.prototype.linearRampToValueAtTime;
    window.peaks = [];
    AudioParam.prototype.linearRampToValueAtTime = function (peak, time) {
      window.peaks.push(peak);
      return ramp.call(this, peak, time);
    };
  });
  for (const [key, count] of [
    ['End', 1],
    ['ArrowLeft', 2],
  ]) {
    await page.getByRole('slider', { name: 'Volume' }).press(key);
    await page.waitForFunction((count) => window.peaks.length === count, count);
  }
  const [loudest, quieter] = await page.evaluate(() => window.peaks);
  expect(quieter).toBeLessThan(loudest);

  await eider.button('Table').click();
  await eider.settled();
  await expect(eider.button('Pause')).toBeVisible();
  await expect(page.locator('time')).toHaveCount(0);
  expect(await leftOf('f0')).toBeLessThan(await leftOf('0'));
  expect(await glide()).toBeLessThan(normalGlide);
  await eider.click('AC');
  await expect(page.locator('button[data-target="f0"]')).toBeVisible();
  await eider.expectMoves(0);
  await page.locator('button[data-target="f0"]').click();
  await eider.expectAt('AC', 'f');

  const before = (await eider.call('boot')).value.settings;
  await eider.menu('settings');
  await eider.button('Back to defaults').click();
  await page
    .getByRole('dialog')
    .or(page.getByRole('alertdialog'))
    .getByRole('button', { name: 'Back to defaults' })
    .click();
  await expect
    .poll(async () => (await eider.call('boot')).value.settings)
    .toEqual({
      ...before,
      showClock: true,
      oneClick: true,
      foundationsLeft: false,
      speed: 'normal',
      volume: 50,
    });
  expect(before).toMatchObject({
    'level.alaska': 'hard',
    'lessonSeen.alaska': true,
    lastGame: 'alaska',
    volume: 90,
  });
});
