// What tells one card from another, and so must never be hidden: its index, and the number or sign of its mark.
import type { Card } from '../../../shared/cards.ts';
import { isFoundation } from '../../../shared/moves.ts';
import { indexBox } from '../../art/layout.ts';
import type { Rect } from './layout.ts';
import type { PlacedCard, Scene } from './scene.ts';

/** In pixels, and in card widths. */
const BADGE = { least: 14, usual: 0.2 };

/** From the card's own corner. */
function indexOn({ layout: { cardWidth, index } }: Scene, { card, strip }: PlacedCard): Rect {
  const { left, top, right, bottom } = indexBox(card.charAt(0), index, strip);
  const [width, height] = [(right - left) * cardWidth, (bottom - top) * cardWidth];
  return { x: left * cardWidth, y: top * cardWidth, width, height };
}

/** Where a mark has its number or sign, from the card's own corner: beside the index, or under one that is too wide. */
export function badgeOn(scene: Scene, placed: PlacedCard): Rect {
  const { cardWidth } = scene.layout;
  const size = Math.round(Math.max(BADGE.least, cardWidth * BADGE.usual));
  const index = indexOn(scene, placed);
  const [right, bottom] = [index.x + index.width, index.y + index.height];
  const corner = { x: cardWidth - size, y: 0, width: size, height: size };
  if (right <= corner.x) return corner;
  const showsBelow = (placed.strip ?? Infinity) * cardWidth >= bottom + size;
  return showsBelow ? { ...corner, y: bottom } : { ...corner, x: right };
}

/** On the table: the index of each card that shows one, and the badges of those that are `marked`. */
export function labelRects(scene: Scene, marked: { has(card: Card): boolean }): Rect[] {
  const shown = [...scene.cards.values()].filter(
    ({ card, at }) => !isFoundation(at) || scene.cardsIn(at).at(-1) === card,
  );
  return shown.flatMap((placed) =>
    [indexOn(scene, placed), ...(marked.has(placed.card) ? [badgeOn(scene, placed)] : [])].map((rect) => ({
      ...rect,
      x: placed.x + rect.x,
      y: placed.y + rect.y,
    })),
  );
}
