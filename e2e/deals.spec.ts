import { dealName } from '../main/engine/deals.ts';
import { suppliedDeals } from '../main/solver/levels/supply.ts';
import { importRecords, record } from '../main/store/testing/profile.ts';
import { expect, test } from './support/fixtures.ts';

test('a hint at a decision gives its chain, and numbers the cards of it on the table', async ({ open }) => {
  const eider = await open('love-a-duck', 'easy-108');
  await eider.play('AH>f 2C>f 3D>f', 'click');
  const status = eider.page.getByRole('status');
  for (;;) {
    const move = await eider.hint();
    if (move === '4C>f') break;
    await eider.play(move, 'click');
  }
  await eider.button('Next part').click();
  await expect(status.getByText('But the 4 of clubs blocks the 2 of spades')).toBeVisible();
  await expect(eider.card('4C').locator('[data-mark]')).toHaveText('2');
  await expect(eider.card('2S').locator('[data-mark]')).toHaveText('3');
});

test('New Game gives a fair deal and says so, which a deal that cannot be won does not', async ({ open }) => {
  const eider = await open('alaska', '1');
  const mark = eider.page.getByText('Fair deal');
  await expect.poll(async () => (await eider.view()).fair).toBe(false);
  await expect(mark).toBeHidden();
  await eider.button('New').click();
  await expect(mark).toBeVisible();
});

test('with no fair deal left, New Game says that it is looking, and can be cancelled', async ({
  folder,
  open,
}) => {
  const played = suppliedDeals('alaska', 'expert').map(dealName);
  await importRecords(
    folder,
    played.map((deal) => record({ id: deal, deal, result: 'lost' })),
  );
  const eider = await open('alaska', '1');
  await eider.set('level.alaska', 'expert');
  await eider.button('New').click();
  const looking = eider.page.getByText('Looking for a good deal…');
  await looking.waitFor();
  await eider.button('Cancel').click();
  await expect(looking).toBeHidden();
  expect((await eider.view()).deal).toBe('1');
});
