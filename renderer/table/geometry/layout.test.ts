import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '../../../main/engine/games/index.ts';
import { traitsOf } from '../../../main/engine/traits.ts';
import { GAME_IDS, perGame } from '../../../shared/games.ts';
import { LOOKS } from '../../games/index.ts';
import { layOutTable } from './layout.ts';

const TRAITS = perGame((game) => traitsOf(RULES[game]));
const spaces = fc.record({
  // From the smallest window to 4K.
  width: fc.oneof(fc.constant(550), fc.integer({ min: 550, max: 3840 })),
  height: fc.oneof(fc.constant(380), fc.integer({ min: 380, max: 2160 })),
  zoom: fc.constant(1),
  jumbo: fc.boolean(),
  foundationsLeft: fc.boolean(),
});

function sizesFor(game, longest, pile) {
  const { places } = TRAITS[game];
  if (game === 'love-a-duck') return places.map(() => ({ faceDown: 0, faceUp: 1 }));
  const faceDown = Math.min(longest - 1, places[pile % places.length].faceDown);
  return places.map((_, index) => {
    if (index === pile % places.length) return { faceDown, faceUp: longest - faceDown };
    return { faceDown: 0, faceUp: index === (pile + 1) % places.length ? 52 - longest : 0 };
  });
}

test.each(GAME_IDS)('in %s every card is on the table and shows its index, however long its pile', (game) => {
  const property = fc.property(
    spaces,
    fc.integer({ min: 1, max: 52 }),
    fc.nat(29),
    (space, longest, pile) => {
      const sizes = sizesFor(game, longest, pile);
      const { piles, foundations, cardWidth, cardHeight, index } = layOutTable(LOOKS[game], sizes, space);
      for (const { x, y } of [...foundations, ...piles.flatMap(({ slots }) => slots)]) {
        expect(
          Math.min(x, y, space.width - x - cardWidth, space.height - y - cardHeight),
        ).toBeGreaterThanOrEqual(0);
      }
      const indexHeight = (cardWidth * { standard: 35, large: 52, jumbo: 58 }[index]) / 200;
      piles.forEach(({ slots }, which) =>
        slots.slice(1).forEach((slot, depth) => {
          if (slot.x !== slots[depth].x) expect(slot.x - slots[depth].x).toBeGreaterThanOrEqual(cardWidth);
          else
            expect(slot.y - slots[depth].y).toBeGreaterThanOrEqual(
              Math.max(16, depth < sizes[which].faceDown ? 0 : indexHeight),
            );
        }),
      );
    },
  );
  fc.assert(property, { seed: 7, numRuns: 200 });
});

test.each([
  [810, 570],
  [1210, 740],
  [2330, 1410],
])('a new deal of Alaska spreads down a table of %d by %d', (width, height) => {
  const sizes = TRAITS.alaska.places;
  const { piles, cardHeight } = layOutTable(LOOKS.alaska, sizes, { width, height, zoom: 1 });
  const reached = (piles[6].slots.at(-1).y + cardHeight) / height;
  expect(reached).toBeGreaterThan(0.8);
  expect(reached).toBeLessThan(0.92);
});

test.each([1.1, 1.25, 1.5])('at a scale of %d every card lies on whole pixels of the screen', (density) => {
  const space = { width: 1013, height: 677, zoom: 1, density };
  const { piles, foundations } = layOutTable(LOOKS.alaska, sizesFor('alaska', 20, 3), space);
  for (const { x, y } of [...foundations, ...piles.flatMap(({ slots }) => slots)]) {
    for (const pixels of [x * density, y * density]) expect(pixels).toBeCloseTo(Math.round(pixels));
  }
});
