import { GAME_IDS } from '../shared/games.ts';
import type { Eider } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

/** For each card that another lies on: how tall its rank is, and how far its ink reaches under that other. */
function coveredCards(eider: Eider) {
  return eider.page.$$eval('[data-card]', (cards) =>
    cards.flatMap((card) => {
      const own = card.getBoundingClientRect();
      const over = cards
        .map((other) => other.getBoundingClientRect())
        .filter(
          ({ left, right, top }) => left < own.right && right > own.left && top > own.top && top < own.bottom,
        );
      if (over.length === 0) return [];
      const rank = card.querySelector<SVGPathElement>('svg > path[stroke-linecap="square"]')!;
      const scale = own.width / 200;
      const weight = Number(rank.getAttribute('stroke-width'));
      const length = rank.getTotalLength();
      // The standard deck's path has an inverted twin, so the upright rank is measured along the stroke.
      const heights = Array.from(
        { length: 100 },
        (_, step) => rank.getPointAtLength((length * step) / 100).y,
      ).filter((y) => y < 140);
      const lowest = Math.max(
        ...[...card.querySelectorAll('path')].map((path) => path.getBoundingClientRect().bottom),
      );
      return {
        card: card.dataset.card,
        rankHeight: (Math.max(...heights) - Math.min(...heights) + weight) * scale,
        hidden: lowest + (weight / 2) * scale - Math.min(...over.map(({ top }) => top)),
      };
    }),
  );
}

test('large print fills the strip of a covered card, and none of it is hidden', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.resize(1366, 768);
  await eider.settled();
  // A kept picture of the deck is shown only at a later launch, so these are drawn.
  const standard = await coveredCards(eider);
  await eider.set('largeIndex', true);
  await expect(eider.page.locator('.board.jumbo')).toBeVisible();
  await eider.settled();
  const large = await coveredCards(eider);
  expect(large).toHaveLength(24);
  large.forEach(({ card, rankHeight }, index) =>
    expect(rankHeight / standard[index].rankHeight, card).toBeGreaterThan(1.6),
  );

  await eider.resizePage(680, 380);
  for (const game of GAME_IDS) {
    await eider.call('start', { game, source: { from: 'name', deal: '8' }, confirmed: true });
    await eider.page.reload();
    await eider.settled();
    const covered = await coveredCards(eider);
    expect(covered.length).toBeGreaterThan(20);
    expect(covered.filter(({ hidden }) => hidden > 0)).toEqual([]);
  }
});
