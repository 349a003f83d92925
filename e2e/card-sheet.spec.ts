import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';

test.use({ hasMotion: true });

const SCALED = '--force-device-scale-factor=1.25';

async function pixelsOf(eider, card: string) {
  await eider.settled();
  const png = await eider.card(card).screenshot();
  const read = ({ nativeImage }, text) =>
    nativeImage.createFromBuffer(Buffer.from(text, 'base64')).toBitmap().toString('base64');
  return Buffer.from(await eider.electron.evaluate(read, png.toString('base64')), 'base64');
}

test('a launch shows the kept picture of the deck, but only while it is whole and what would be drawn', async ({
  folder,
  launch,
}) => {
  const cache = join(folder, 'Card Cache');
  const kept = () => (fs.existsSync(cache) ? fs.readdirSync(cache) : []);
  const drawnCards = (eider) => eider.page.locator('.card > svg.art');

  const first = await launch([SCALED, '--game=alaska', '--deal=12']);
  const drawn = await pixelsOf(first, 'JS');
  await expect.poll(kept, { timeout: 30_000 }).toHaveLength(1);
  await first.quit();

  const second = await launch([SCALED]);
  await expect(drawnCards(second)).toHaveCount(0);
  const pictured = await pixelsOf(second, 'JS');
  const differing = drawn.filter((value, index) => Math.abs(value - pictured[index]) > 64);
  expect(differing.length / drawn.length).toBeLessThan(0.005);
  for (const [key, other, usual] of [
    ['fourColour', true, false],
    ['back', 'waves', 'eider'],
    ['theme', 'contrast', 'system'],
    ['largeIndex', true, false],
    ['zoom', 1.25, 1],
  ]) {
    await second.set(key, other);
    await expect(drawnCards(second)).toHaveCount(52);
    await second.set(key, usual);
    await expect(drawnCards(second)).toHaveCount(0);
  }
  await second.quit();

  const [file] = kept();
  fs.writeFileSync(join(cache, file), fs.readFileSync(join(cache, file)).fill(0, 5000, 9000));
  const third = await launch([SCALED]);
  await expect(drawnCards(third)).toHaveCount(52);
  fs.rmSync(cache, { recursive: true });
  fs.writeFileSync(cache, 'in the way');
  const log = () => fs.readFileSync(join(folder, 'logs', 'eider.log'), 'utf8');
  await expect.poll(log, { timeout: 30_000 }).toContain('Card Cache');
  await third.play('AC>f', 'click');
  await expect(third.page.getByRole('alert')).toHaveCount(0);
});
