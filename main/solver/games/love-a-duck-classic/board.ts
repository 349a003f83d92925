import { KING } from '../../../../shared/cards.ts';
import { loveADuckClassic } from '../../../engine/games/love-a-duck-classic.ts';
import { Board } from '../../board/board.ts';
import {
  FIRST_BASE,
  HOME,
  landingSlot,
  movedCard,
  NONE,
  packMove,
  rankOfCode,
  SUIT_STEP,
} from '../../board/codes.ts';

const { coverers } = loveADuckClassic;
export const PILES = coverers.length;
export const BACK_PILES = 9;

/** With suits in the order C D H S, these turn a card into the two of its rank and the other colour. */
export const ONE_OPPOSITE = SUIT_STEP;
export const OTHER_OPPOSITE = 2 * SUIT_STEP;

/** The base slots of the two piles over each pile. The front row has a slot that never holds a card. */
const NO_PILE = FIRST_BASE + PILES;
export const LEFT_COVER = Uint8Array.from(coverers, ([left]) => (left ? FIRST_BASE + left : NO_PILE));
export const RIGHT_COVER = Uint8Array.from(coverers, ([, right]) => (right ? FIRST_BASE + right : NO_PILE));

/** Whether a card could have been moved to this slot. */
export function fitsOn(card: number, slot: number): boolean {
  if (slot >= FIRST_BASE) return rankOfCode(card) === KING && slot < FIRST_BASE + BACK_PILES;
  return slot === (card ^ ONE_OPPOSITE) + 1 || slot === (card ^ OTHER_OPPOSITE) + 1;
}

export class ClassicBoard extends Board {
  constructor() {
    super(coverers.map((_, pile) => (pile < BACK_PILES ? 0 : 1)));
  }

  listMoves(moves: Int32Array, start: number): number {
    const { over, tops, under } = this;
    let end = start;
    let kingsListed = false;
    for (let pile = 0; pile < PILES; pile++) {
      const top = tops[pile]!;
      if (top >= FIRST_BASE && pile >= BACK_PILES) continue;
      const left = over[LEFT_COVER[pile]!]!;
      const right = over[RIGHT_COVER[pile]!]!;
      if (left !== NONE || right !== NONE) {
        if (left !== NONE && right !== NONE) continue;
        const dropped = left | right;
        if (fitsOn(dropped, top) && this.canGoTo(dropped, pile)) moves[end++] = packMove(dropped, top);
      } else if (top < FIRST_BASE) {
        if (this.isNextOfSuit(top)) moves[end++] = packMove(top, HOME);
        const one = (top ^ ONE_OPPOSITE) - 1;
        const other = (top ^ OTHER_OPPOSITE) - 1;
        if (this.canGoTo(one, pile)) moves[end++] = packMove(one, top);
        if (this.canGoTo(other, pile)) moves[end++] = packMove(other, top);
      } else if (!kingsListed) {
        kingsListed = true;
        for (let king = KING; king < FIRST_BASE; king += SUIT_STEP) {
          if (this.canGoTo(king, pile) && !fitsOn(king, under[king]!)) moves[end++] = packMove(king, top);
        }
      }
    }
    return end;
  }

  override allows(move: number): boolean {
    const card = movedCard(move);
    const slot = landingSlot(move);
    if (slot === HOME)
      return this.over[card] === NONE && this.isNextOfSuit(card) && this.canGoTo(card, PILES);
    const pile = this.pileOf[slot]!;
    if (this.tops[pile] !== slot || !this.canGoTo(card, pile)) return false;
    const left = this.over[LEFT_COVER[pile]!]!;
    const right = this.over[RIGHT_COVER[pile]!]!;
    return (left === NONE || right === NONE) && ((left | right) === NONE || (left | right) === card);
  }

  isReversible(move: number): boolean {
    const card = movedCard(move);
    return landingSlot(move) !== HOME && fitsOn(card, this.under[card]!);
  }

  /** Nothing can land on a card once the two that build on it are home. */
  safeMove(): number {
    const { under } = this;
    for (let suit = 0; suit < FIRST_BASE; suit += SUIT_STEP) {
      let card = suit + 1;
      while (under[card] === HOME) card++;
      if (this.over[card] !== NONE || rankOfCode(card) > KING) continue;
      if (under[(card ^ ONE_OPPOSITE) - 1] !== HOME || under[(card ^ OTHER_OPPOSITE) - 1] !== HOME) continue;
      if (this.isUncovered(this.pileOf[card]!)) return packMove(card, HOME);
    }
    return NONE;
  }

  isUncovered(pile: number): boolean {
    return (this.over[LEFT_COVER[pile]!]! | this.over[RIGHT_COVER[pile]!]!) === NONE;
  }

  private canGoTo(card: number, target: number): boolean {
    const pile = this.pileOf[card]!;
    return this.under[card] !== HOME && pile !== target && this.isUncovered(pile);
  }
}
