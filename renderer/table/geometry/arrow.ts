// The way that an arrow takes across the table, clear of what tells one card from another.
import { leadOf, type Move } from '../../../shared/moves.ts';
import type { Point, Rect } from './layout.ts';
import { contains, type PlacedCard, type Scene } from './scene.ts';

/** Each list has the best-looking first. A bow is in parts of the usual one; the rest are in card widths. */
const BOWS = [1, 0.6, 1.5, 0.25, 2, -0.6, -1];
const TAILS = [0.74, 0.9];
const TIPS = [
  { x: 0.55, y: 0.56 },
  { x: 0.55, y: 0.95 },
  { x: 0.8, y: 0.5 },
  { x: 0.85, y: 0.15 },
];
const BARB = 0.17;
const SAMPLES = 40;

export interface Arrow {
  /** Round the cards that move. */
  ring: Rect;
  from: Point;
  bend: Point;
  to: Point;
  barbs: [Point, Point];
}

/** Evenly along its curve, from tail to tip. */
export function pointsOn({ from, bend, to }: Arrow): Point[] {
  const along = (axis: 'x' | 'y', part: number): number =>
    (1 - part) ** 2 * from[axis] + 2 * part * (1 - part) * bend[axis] + part ** 2 * to[axis];
  return Array.from({ length: SAMPLES + 1 }, (_, sample) => sample / SAMPLES).map((part) => ({
    x: along('x', part),
    y: along('y', part),
  }));
}

function curve(from: Point, to: Point, size: number, bowing: number): Omit<Arrow, 'ring'> {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const bow = (Math.sign(to.x - from.x) || 1) * Math.min(0.22, size / length) * bowing;
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: Math.max(4, (from.y + to.y) / 2 - (to.x - from.x) * bow),
  };
  const heading = Math.atan2(to.y - bend.y, to.x - bend.x);
  const barb = (turn: number): Point => ({
    x: to.x - size * BARB * Math.cos(heading + turn),
    y: to.y - size * BARB * Math.sin(heading + turn),
  });
  return { from, bend, to, barbs: [barb(0.5), barb(-0.5)] };
}

/**
 * The arrow for a move that crosses the least of `labels`, and above all keeps its two ends off them.
 * @param low a bad move's arrow bows downwards by choice, so as not to hide the better one
 */
export function arrowFor(scene: Scene, move: Move, low: boolean, labels: readonly Rect[]): Arrow | undefined {
  const lead = scene.cards.get(leadOf(move));
  if (!lead) return undefined;
  const { cardWidth: size, cardHeight } = scene.layout;
  const inLane = scene
    .groupOf(lead.card)
    .map((card): PlacedCard => scene.cards.get(card)!)
    .filter(({ x }) => x === lead.x);
  const ring = { ...scene.rectAt(lead), height: inLane.at(-1)!.y - lead.y + cardHeight };
  const shown = inLane[1] ? inLane[1].y - lead.y : size;
  const end = scene.endOf(scene.destinationOf(move));

  const hits = (points: Point[]): number =>
    points.filter((point) => labels.some((rect) => contains(rect, point))).length;
  const arrows = TIPS.flatMap((tip, tipRank) =>
    TAILS.flatMap((tail) =>
      BOWS.map((bow) => {
        const from = { x: lead.x + size * tail, y: lead.y + shown / 2 };
        const to = { x: end.x + size * tip.x, y: end.y + size * tip.y };
        const arrow = { ring, ...curve(from, to, size, low ? -bow : bow) };
        return { arrow, cost: hits(pointsOn(arrow)) + SAMPLES * hits([from, to, ...arrow.barbs]) + tipRank };
      }),
    ),
  );
  return arrows.sort((a, b) => a.cost - b.cost)[0]!.arrow;
}
