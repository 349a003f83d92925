// Finds room along the table's foot for the coach's words, where they hide no card's index or number.
import type { View } from '../../../shared/view.ts';
import { labelRects } from './labels.ts';
import type { Rect, Space } from './layout.ts';
import { Scene } from './scene.ts';

const SIDES = { center: 0.5, start: 0, end: 1 };
export type Side = keyof typeof SIDES;
export type Size = Pick<Rect, 'width' | 'height'>;

/** The words stand this far in from the table's edges, in pixels. */
export const INSET = 8;
/** The cards give up this much of the table's height at a time. */
const YIELD = 12;

function overlap(a: Rect, b: Rect): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

export function rectOfWords(table: Size, words: Size, side: Side): Rect {
  const x = INSET + SIDES[side] * (table.width - 2 * INSET - words.width);
  return { ...words, x, y: table.height - INSET - words.height };
}

/** Of the sides where the words hide no label, the one where they hide the least of the cards. */
function clearestSide(scene: Scene, table: Size, words: Size): Side | undefined {
  const hidden = (rects: Rect[], side: Side): number =>
    rects.reduce((sum, rect) => sum + overlap(rect, rectOfWords(table, words, side)), 0);
  // Any card may be given a number as the words are read.
  const [labels, piles] = [labelRects(scene, scene.cards), scene.pileIds.map((pile) => scene.areaOf(pile))];
  const clear = (Object.keys(SIDES) as Side[]).filter((side) => hidden(labels, side) === 0);
  return clear.sort((a, b) => hidden(piles, a) - hidden(piles, b))[0];
}

/** The cards keep their places if the words fit on some side. If not, they draw up until the words do. */
export function sceneAround(words: Size, view: View, space: Space): { scene: Scene; side: Side } {
  const least = Math.max(space.height / 3, space.height - INSET - words.height);
  for (let { height } = space; ; height -= YIELD) {
    const scene = new Scene(view, { ...space, height });
    const side = words.height > 0 && height > least ? clearestSide(scene, space, words) : 'center';
    if (side) return { scene, side };
  }
}
