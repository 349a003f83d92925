import { place, type Vertex } from './geometry.ts';
import { GLYPH_STROKE, glyph } from './ranks.ts';
import { SUIT_PATHS, type Suit } from './suits.ts';

/** `large` is for small cards. `jumbo` is the large-print deck, which the player chooses. */
export type IndexSize = 'standard' | 'large' | 'jumbo';

/** A rank's centre line, its stroke width, and the suit symbols that go with it. */
export interface Lettering {
  readonly rank: string;
  readonly weight: number;
  readonly suit: string;
}

/** Body art is drawn for the standard index and shrinks by this much to clear the large one. */
export const LARGE_BODY_SCALE: number = 0.84;

function letter(rank: string, left: number, top: number, height: number): [string, number, number] {
  const scale: number = height / (100 + GLYPH_STROKE);
  const weight: number = GLYPH_STROKE * scale;
  const { d, width } = glyph(rank);
  return [place(d, left + weight / 2, top + weight / 2, scale), weight, left + width * scale + weight];
}

const INDEX_LEFT = 11;
/** From the rank's right edge to the middle of the suit, in heights of the index. */
const SUIT_OFFSET = 0.62;

/** In the card's 200 units across. The tallest leaves room for a ten and its suit side by side. */
const JUMBO = { tallest: 72, margin: 5 };

/** The strip, in card widths, on which the large-print index reaches its full height. */
export const JUMBO_STRIP: number = (JUMBO.tallest + 2 * JUMBO.margin) / 200;

/** @param strip how much of a covered card shows, in card widths. Large print is as tall as that allows. */
function indexBand(size: IndexSize, strip = Infinity): [top: number, height: number] {
  if (size === 'jumbo') return [JUMBO.margin, Math.min(JUMBO.tallest, strip * 200 - 2 * JUMBO.margin)];
  return size === 'standard' ? [5, 28.5] : [6.5, 44];
}

/** What the upright index takes up, in card widths. */
export function indexBox(
  rank: string,
  size: IndexSize,
  strip?: number,
): Record<'left' | 'top' | 'right' | 'bottom', number> {
  const [top, height] = indexBand(size, strip);
  const right: number = letter(rank, INDEX_LEFT, top, height)[2] + height * (SUIT_OFFSET + 0.5);
  return { left: INDEX_LEFT / 200, top: top / 200, right: right / 200, bottom: (top + height) / 200 };
}

/** The corner index and its inverted twin. Large print has no twin, since an inverted 6 reads as a 9. */
export function corners(rank: string, suit: Suit, size: IndexSize, strip?: number): Lettering {
  const [top, height] = indexBand(size, strip);
  const [d, weight, right] = letter(rank, INDEX_LEFT, top, height);
  const symbol: string = place(
    SUIT_PATHS[suit],
    right + height * SUIT_OFFSET,
    top + height / 2,
    height / 100,
  );
  const twice = (path: string): string => (size === 'jumbo' ? path : path + place(path, 200, 280, 1, 180));
  return { rank: twice(d), weight, suit: twice(symbol) };
}

/** The one big suit below a large-print index. */
export function jumboSuit(suit: Suit): string {
  return place(SUIT_PATHS[suit], 100, 180, 1.4);
}

const sides = (...rows: number[]): Vertex[] =>
  rows.flatMap((y): Vertex[] => [
    [-1, y],
    [1, y],
  ]);
const middle = (...rows: number[]): Vertex[] => rows.map((y): Vertex => [0, y]);

const PIPS: Record<string, Vertex[]> = {
  2: middle(-0.85, 0.85),
  3: middle(-0.95, 0, 0.95),
  4: sides(-0.9, 0.9),
  5: [...sides(-0.9, 0.9), ...middle(0)],
  6: sides(-0.95, 0, 0.95),
  7: [...sides(-0.95, 0, 0.95), ...middle(-0.475)],
  8: [...sides(-0.95, 0, 0.95), ...middle(-0.475, 0.475)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** The pip pattern as one path; empty for aces and courts. */
export function pips(rank: string, suit: Suit, size: IndexSize): string {
  const points: Vertex[] = PIPS[rank] ?? [];
  const scale: number =
    (points.length > 8 ? 0.42 : points.length > 3 ? 0.47 : 0.54) * (size === 'large' ? 0.85 : 1);
  const reach: number = size === 'large' ? 62 : 75;
  return points
    .map(([x, y]) => place(SUIT_PATHS[suit], 100 + x * 49, 140 + y * reach, scale, y > 0 ? 180 : 0))
    .join('');
}
