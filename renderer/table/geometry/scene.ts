// A view and its layout, joined: what lies where, and what is under a point.
import type { Card } from '../../../shared/cards.ts';
import {
  foundationId,
  goesHome,
  isFoundation,
  leadOf,
  makeMove,
  numberOf,
  pileId,
  targetOf,
  type Move,
  type PileId,
} from '../../../shared/moves.ts';
import type { GameTraits } from '../../../shared/traits.ts';
import type { View } from '../../../shared/view.ts';
import { LOOKS } from '../../games/index.ts';
import { FACE_UP_STRIP, layOutTable, type Layout, type Point, type Rect, type Space } from './layout.ts';

export interface PlacedCard extends Point {
  card: Card;
  at: PileId;
  /** Among the face-up cards of its pile. */
  index: number;
  z: number;
  /** How much of its top shows, in card widths. Unset if it shows whole. */
  strip?: number;
}

/** Each row lies over the last, and the foundations over all. */
const ROW_Z = 60;
const FOUNDATION_Z = 400;

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

export class Scene {
  readonly view: View;
  readonly layout: Layout;
  readonly space: Space;
  readonly cards = new Map<Card, PlacedCard>();
  /** The face-down cards, keyed by where they lie, which is all that is known of them. */
  readonly backs: (Point & { key: string; z: number; buried: boolean })[] = [];

  constructor(view: View, space: Space) {
    const look = LOOKS[view.game];
    const sizes = view.piles.map(({ faceDown, cards }) => ({ faceDown, faceUp: cards.length }));
    this.view = view;
    this.space = space;
    this.layout = layOutTable(look, sizes, space);
    view.piles.forEach(({ faceDown, cards }, pile) => {
      this.layout.piles[pile]!.slots.forEach((slot, depth) => {
        const [index, z] = [depth - faceDown, 1 + look.places[pile]!.row * ROW_Z + depth];
        const card = cards[index];
        if (card)
          this.cards.set(card, {
            ...slot,
            card,
            at: pileId(pile),
            index,
            z,
            strip: this.stripOf(pile, depth),
          });
        else this.backs.push({ ...slot, key: `${pile}-${depth}`, z, buried: index < -1 });
      });
    });
    view.foundations.forEach(({ cards }, foundation) => {
      const place = this.layout.foundations[foundation]!;
      cards.forEach((card, index) => {
        this.cards.set(card, {
          ...place,
          card,
          at: foundationId(foundation),
          index,
          z: FOUNDATION_Z + index,
        });
      });
    });
  }

  /** The face-up cards that are not yet home, pile by pile. */
  get tableCards(): PlacedCard[] {
    return [...this.cards.values()].filter(({ at }) => !isFoundation(at));
  }

  get pileIds(): PileId[] {
    return [
      ...this.view.piles.map((_, pile) => pileId(pile)),
      ...this.view.foundations.map((_, index) => foundationId(index)),
    ];
  }

  cardsIn(pile: PileId): readonly Card[] {
    return (isFoundation(pile) ? this.view.foundations[numberOf(pile)] : this.view.piles[numberOf(pile)])!
      .cards;
  }

  faceDownIn(pile: PileId): number {
    return isFoundation(pile) ? 0 : this.view.piles[numberOf(pile)]!.faceDown;
  }

  /** The piles that hold cards or can be filled again, row by row. */
  rowsInPlay({ places }: GameTraits): PileId[][] {
    const inPlay = places.flatMap(({ takesKing }, pile) =>
      takesKing || this.cardsIn(pileId(pile)).length > 0 ? [pileId(pile)] : [],
    );
    return [...Map.groupBy(inPlay, (pile) => LOOKS[this.view.game].places[numberOf(pile)]!.row).values()];
  }

  /** The last cards of the piles that nothing covers. */
  get freeCards(): PlacedCard[] {
    return this.tableCards.filter(
      ({ card, at }) => this.cardsIn(at).at(-1) === card && this.coverersOf(at).length === 0,
    );
  }

  coverersOf(pile: PileId): PileId[] {
    return isFoundation(pile) ? [] : this.view.piles[numberOf(pile)]!.coveredBy.map(pileId);
  }

  /** The cards that a foundation would take next, but for those that are home already. */
  wantsOf(pile: PileId): Card[] {
    const { foundations } = this.view;
    const wants = isFoundation(pile) ? foundations[numberOf(pile)]!.wants : [];
    return wants.filter((card) => !foundations.some(({ cards }) => cards.includes(card)));
  }

  /** The card and those that lie on it. */
  groupOf(card: Card): readonly Card[] {
    const placed = this.cards.get(card);
    return placed ? this.cardsIn(placed.at).slice(placed.index) : [];
  }

  rectAt({ x, y }: Point): Rect {
    return { x, y, width: this.layout.cardWidth, height: this.layout.cardHeight };
  }

  placeOf(pile: PileId): Point {
    return isFoundation(pile)
      ? this.layout.foundations[numberOf(pile)]!
      : this.layout.piles[numberOf(pile)]!.place;
  }

  /** The pile's last card, or its empty place. */
  endOf(pile: PileId): Rect {
    return this.rectAt(this.slotsOf(pile).at(-1) ?? this.placeOf(pile));
  }

  /** All that the pile's cards take up. */
  areaOf(pile: PileId): Rect {
    const { x, y } = this.placeOf(pile);
    const lowest = Math.max(y, ...this.slotsOf(pile).map((slot) => slot.y));
    const end = this.endOf(pile);
    return { x, y, width: end.x + end.width - x, height: lowest + end.height - y };
  }

  /** By where cards are going rather than where they are drawn, so input never waits for an animation. */
  cardAt(point: Point): PlacedCard | undefined {
    const under = this.tableCards.filter((placed) => contains(this.rectAt(placed), point));
    return under.sort((a, b) => b.z - a.z)[0];
  }

  /** The piles that a card can be played to, alone or as the deepest card of a run or a row. */
  targetsOf(card: Card): PileId[] {
    const { targets, turnOvers, rowsHome } = this.view;
    const together = [...rowsHome, ...turnOvers].filter((move) => leadOf(move) === card);
    return [...(targets[card] ?? []), ...together.map((move) => targetOf(move) as PileId)];
  }

  canMove(card: Card): boolean {
    return this.choicesFor(card).length > 0;
  }

  /** Whether a card can go home once those that lie on it have. */
  endsRow(card: Card): boolean {
    return this.view.rowsHome.some((move) => leadOf(move) === card);
  }

  /** The one move to ask for that plays as much as it can of the start of a line. */
  gestureFor(line: readonly Move[]): Move {
    const playsAll = (move: Move, index: number): boolean => {
      const group = this.groupOf(leadOf(move));
      const isOffered = goesHome(move) ? this.endsRow(leadOf(move)) : this.view.turnOvers.includes(move);
      return (
        isOffered &&
        group.toReversed().join() ===
          line
            .slice(0, index + 1)
            .map(leadOf)
            .join()
      );
    };
    return line.findLast(playsAll) ?? line[0]!;
  }

  turnsOver(card: Card, pile: PileId): boolean {
    return this.view.turnOvers.includes(makeMove(card, pile));
  }

  /** The run from a card onwards, laid out as it would lie on a pile. Empty unless it turns over there. */
  turnedOver(card: Card, pile: PileId): (Point & Pick<PlacedCard, 'card' | 'strip'>)[] {
    if (!this.turnsOver(card, pile)) return [];
    const run = this.groupOf(card).toReversed();
    const { x, y } = this.endOf(pile);
    const first = Math.min(1, this.slotsOf(pile).length);
    const snug = this.layout.cardWidth * FACE_UP_STRIP.snug;
    const step = Math.floor(Math.min(snug, (this.space.height - y) / (first + run.length)));
    return run.map((turned, order) => ({
      card: turned,
      x,
      y: y + (first + order) * step,
      strip: turned === card ? undefined : step / this.layout.cardWidth,
    }));
  }

  /** Where to point so as to play a card to a pile: the pile, and any run that is shown turned over onto it. */
  landingOf(card: Card, pile: PileId): Rect {
    const area = this.areaOf(pile);
    const last = this.turnedOver(card, pile).at(-1);
    return last ? { ...area, height: Math.max(area.height, last.y + this.layout.cardHeight - area.y) } : area;
  }

  /**
   * Where a click may send a card. Every foundation that takes it is one choice, and to go from one space to another
   * is none, since that changes nothing.
   */
  choicesFor(card: Card): PileId[] {
    const targets = this.targetsOf(card);
    const piles = targets.filter((pile) => !isFoundation(pile) && !this.swapsSpaces(card, pile));
    return [...targets.filter(isFoundation).slice(0, 1), ...piles];
  }

  /** The pile that a move in notation leads to. */
  destinationOf(move: Move): PileId {
    const [card, target] = [leadOf(move), targetOf(move)];
    if (target !== 'f') return target;
    const taking = this.view.foundations.findIndex(({ wants }) => wants.includes(card));
    return taking < 0 ? (this.targetsOf(card).find(isFoundation) ?? 'f0') : foundationId(taking);
  }

  private swapsSpaces(card: Card, to: PileId): boolean {
    const { at, index } = this.cards.get(card)!;
    const rowOf = (pile: PileId): number => LOOKS[this.view.game].places[numberOf(pile)]!.row;
    const headsPile = index === 0 && this.faceDownIn(at) === 0;
    return headsPile && this.cardsIn(to).length === 0 && rowOf(at) === rowOf(to) && !this.turnsOver(card, to);
  }

  private stripOf(pile: number, depth: number): number | undefined {
    const { piles, cardWidth } = this.layout;
    const [slot, next] = piles[pile]!.slots.slice(depth) as [Point, Point?];
    const [coverer] = this.view.piles[pile]!.coveredBy;
    const over = next?.x === slot.x ? next : coverer === undefined ? undefined : piles[coverer]!.place;
    return over && (over.y - slot.y) / cardWidth;
  }

  private slotsOf(pile: PileId): Point[] {
    return isFoundation(pile) ? [] : this.layout.piles[numberOf(pile)]!.slots;
  }
}
