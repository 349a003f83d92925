// Where every card lies, for any game and any size of table.
import { JUMBO_STRIP, type IndexSize } from '../../art/layout.ts';
import type { GameLook } from '../../games/look.ts';

export const CARD_ASPECT = 1.4;
/** No card shows less of itself than this, in pixels at normal zoom. */
const THINNEST_STRIP = 16;
/** The least strip that holds each index, in card widths. */
const INDEX_HEIGHT: Record<IndexSize, number> = { standard: 0.175, large: 0.26, jumbo: 0.29 };
/** These are in card widths. */
export const FACE_UP_STRIP = { snug: 0.36, widest: 0.7 };
const FACE_DOWN_STRIP = { snug: 0.12, widest: 0.22 };
const LANE = { least: 1.07, most: 1.2 };
const SIDE_GAP = 0.2;
const TOP_FOUNDATIONS = CARD_ASPECT + 0.75;
/** Room at the table's foot for advice, in pixels and as parts of the height. A long pile may still reach into it. */
const ADVICE_ROOM = { pixels: 88, leastPart: 0.09, mostPart: 0.155 };
/** Where the foundations are on top the cards are short of height, and leave only this part of that room. */
const SHORT_ADVICE = 0.75;
/** The most lanes that are added for long piles. It is enough for the longest in the smallest table. */
const MOST_FOLDS = 12;

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface PileLayout {
  place: Point;
  /** One for each card, face-down ones first. */
  slots: Point[];
}

export interface Layout {
  cardWidth: number;
  cardHeight: number;
  index: IndexSize;
  piles: PileLayout[];
  foundations: Point[];
  /** Behind each pile that continues in the next lane. */
  folds: Rect[];
}

export interface Space {
  width: number;
  height: number;
  zoom: number;
  /** Device pixels to a CSS pixel. */
  density?: number;
  jumbo: boolean;
  foundationsLeft?: boolean;
}

export interface PileSize {
  faceDown: number;
  faceUp: number;
}

interface Measures extends Pick<Layout, 'cardWidth' | 'cardHeight' | 'index'> {
  left: number;
  top: number;
  height: number;
  lanes: number;
  /** From one lane to the next. */
  pitch: number;
  /** The least that a face-up card may show. */
  strip: number;
  /** `room` is how far below `y` the last card may lie. */
  piles: { y: number; room: number; count: number; lanes: number }[];
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

const footOf = ({ height }: Space): number =>
  clamp(ADVICE_ROOM.pixels, height * ADVICE_ROOM.leastPart, height * ADVICE_ROOM.mostPart);

/** A card that lies between the screen's pixels is blurred. */
function onPixels({ x, y }: Point, { density = 1 }: Space): Point {
  return { x: Math.round(x * density) / density, y: Math.round(y * density) / density };
}

/** The sizes that follow from giving the game `extraLanes` more lanes than it is dealt in. */
function measure(look: GameLook, sizes: readonly PileSize[], space: Space, extraLanes: number): Measures {
  const margin = Math.max(8 / space.zoom, space.height * 0.016);
  const onTop = look.foundations === 'top';
  const width = space.width - 2 * margin;
  const height = space.height - 2 * margin - (onTop ? footOf(space) * SHORT_ADVICE : 0);
  const lanes =
    Math.max(...look.places.map(({ lane }) => lane)) + 1 + extraLanes + (onTop ? 0 : 1 + SIDE_GAP);
  const cardWidth = Math.floor(Math.min(width / (1 + (lanes - 1) * LANE.least), height / look.depth));
  const cardHeight = Math.round(cardWidth * CARD_ASPECT);
  const pitch = Math.min((width - cardWidth) / (lanes - 1), cardWidth * LANE.most);
  const left = (space.width - cardWidth - pitch * (lanes - 1)) / 2;

  const index: IndexSize = space.jumbo
    ? 'jumbo'
    : cardWidth * space.zoom < look.largeIndexBelow
      ? 'large'
      : 'standard';
  const strip = Math.ceil(Math.max(THINNEST_STRIP / space.zoom, cardWidth * INDEX_HEIGHT[index]));

  const lastRow = look.places.at(-1)!.row;
  const above = onTop ? cardWidth * TOP_FOUNDATIONS : 0;
  const fitting = (height - above - cardHeight) / Math.max(1, lastRow) / cardHeight;
  const rowStep = Math.round(cardHeight * clamp(fitting, ...look.rowStep));
  // Piles that cannot grow leave spare height, which is shared above and below.
  const top = margin + (onTop ? Math.max(0, height - above - cardHeight - lastRow * rowStep) * 0.4 : 0);

  const piles = look.places.map(({ row }, pile) => {
    const y = Math.round(top + above + row * rowStep);
    const room = Math.max(0, space.height - margin - cardHeight - y);
    const count = sizes[pile]!.faceDown + sizes[pile]!.faceUp;
    return { y, room, count, lanes: Math.max(1, Math.ceil(count / (Math.floor(room / strip) + 1))) };
  });
  return { cardWidth, cardHeight, pitch, left, top, lanes, index, strip, piles, height };
}

/** How much each card of a lane shows: as much as there is room for, and never less than its index. */
function stepsFor(
  { cardWidth, strip, index }: Measures,
  space: Space,
  room: number,
  downs: number,
  ups: number,
): [down: number, up: number] {
  const snugDown = Math.ceil(Math.max(THINNEST_STRIP / space.zoom, cardWidth * FACE_DOWN_STRIP.snug));
  const fitting = (room - downs * snugDown) / Math.max(1, ups);
  const wanted = cardWidth * (index === 'jumbo' ? JUMBO_STRIP : FACE_UP_STRIP.snug);
  const snugUp = clamp(fitting, strip, Math.max(strip, wanted));
  const moreDown = Math.max(0, cardWidth * FACE_DOWN_STRIP.widest - snugDown);
  const moreUp = Math.max(0, cardWidth * FACE_UP_STRIP.widest - snugUp);
  const spare = room - footOf(space) - downs * snugDown - ups * snugUp;
  const share = clamp(spare / Math.max(1, downs * moreDown + ups * moreUp), 0, 1);
  return [Math.floor(snugDown + share * moreDown), Math.floor(snugUp + share * moreUp)];
}

/** A pile too long for the table is never squeezed or scrolled: it continues in a lane of its own. */
export function layOutTable(look: GameLook, sizes: readonly PileSize[], space: Space): Layout {
  let measured = measure(look, sizes, space, 0);
  const foldCount = (): number => measured.piles.reduce((sum, pile) => sum + pile.lanes - 1, 0);
  for (let extra = 0; extra < Math.min(foldCount(), MOST_FOLDS);)
    measured = measure(look, sizes, space, ++extra);
  const { cardWidth, cardHeight, pitch, left, top, lanes, index } = measured;
  const laneX = (lane: number): number => Math.round(left + lane * pitch);
  const folds: Rect[] = [];
  const foundationsFirst = look.foundations === 'side' && space.foundationsLeft;

  const piles = measured.piles.map(({ y, room, count, lanes: ownLanes }, pile): PileLayout => {
    const { lane } = look.places[pile]!;
    const pushedBy = measured.piles.filter((_, other) => look.places[other]!.lane < lane);
    const first =
      lane +
      (foundationsFirst ? 1 + SIDE_GAP : 0) +
      pushedBy.reduce((sum, other) => sum + other.lanes - 1, 0);
    const perLane = Math.ceil(count / ownLanes);
    const { faceDown } = sizes[pile]!;
    const downs = ownLanes > 1 ? 0 : faceDown;
    const [downStep, upStep] = stepsFor(measured, space, room, downs, Math.max(0, perLane - 1 - downs));

    const slots = Array.from({ length: count }, (_, card): Point => {
      const depth = card % perLane;
      const downAbove = card < perLane ? Math.min(depth, faceDown) : 0;
      return {
        x: laneX(first + Math.floor(card / perLane)),
        y: y + downAbove * downStep + (depth - downAbove) * upStep,
      };
    });
    if (ownLanes > 1) {
      const bottom = Math.max(...slots.map((slot) => slot.y)) + cardHeight;
      folds.push({
        x: laneX(first),
        y,
        width: laneX(first + ownLanes - 1) + cardWidth - laneX(first),
        height: bottom - y,
      });
    }
    return {
      place: onPixels({ x: laneX(first), y }, space),
      slots: slots.map((slot) => onPixels(slot, space)),
    };
  });

  const sideStep = Math.min(cardHeight * 1.08, (measured.height - cardHeight) / 3);
  const foundations = [0, 1, 2, 3].map((place) =>
    look.foundations === 'top'
      ? { x: laneX((lanes - 1) / 2 + (place - 1.5) * 1.3), y: Math.round(top) }
      : { x: laneX(foundationsFirst ? 0 : lanes - 1), y: Math.round(top + place * sideStep) },
  );
  return {
    cardWidth,
    cardHeight,
    index,
    piles,
    foundations: foundations.map((place) => onPixels(place, space)),
    folds,
  };
}
