// The deck as one picture, pixel for pixel at one size: a row for each suit, and the back after the clubs.
import { DECK, type Card } from '../../shared/cards.ts';
import type { Settings } from '../../shared/settings.ts';
import type { IndexSize } from './layout.ts';

/** Replaced at build time with a digest of the art, so that a release never shows another's cards. */
declare const ART_DIGEST: string;

/** All that a card's pixels depend on. */
export interface DeckStyle {
  cardWidth: number;
  cardHeight: number;
  /** Device pixels to a CSS pixel. */
  density: number;
  index: IndexSize;
  back: Settings['back'];
  theme: string;
  fourColour: boolean;
}

/** In device pixels. */
export interface Cell {
  x: number;
  y: number;
  width: number;
  height: number;
}

const [COLUMNS, ROWS] = [14, 4];
/** Keeps a neighbour from bleeding in while a card is scaled. */
const GUTTER = 2;

export function sheetName({
  cardWidth,
  cardHeight,
  density,
  index,
  back,
  theme,
  fourColour,
}: DeckStyle): string {
  const parts = [
    ART_DIGEST,
    cardWidth,
    cardHeight,
    Math.round(density * 1000),
    index,
    back,
    theme,
    fourColour,
  ];
  return `cards-${parts.join('-')}`;
}

function cellAt({ cardWidth, cardHeight, density }: DeckStyle, column: number, row: number): Cell {
  const [width, height] = [Math.round(cardWidth * density), Math.round(cardHeight * density)];
  return { x: column * (width + GUTTER), y: row * (height + GUTTER), width, height };
}

/** Where a card is in the picture. With no card, where the back is. */
export function cellOf(style: DeckStyle, card: Card | undefined): Cell {
  if (!card) return cellAt(style, COLUMNS - 1, 0);
  const order = DECK.indexOf(card);
  return cellAt(style, order % 13, Math.floor(order / 13));
}

export function sheetSize(style: DeckStyle): [width: number, height: number] {
  const { x, y } = cellAt(style, COLUMNS, ROWS);
  return [x, y];
}
