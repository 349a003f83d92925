import { KING } from '../../../../shared/cards.ts';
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

export const COLUMNS = 7;

/** Whether a card could have been moved to the slot that it lies on. */
export function fitsOn(card: number, slot: number): boolean {
  return slot >= FIRST_BASE ? rankOfCode(card) === KING : slot === card + 1 || slot === card - 1;
}

export class AlaskaBoard extends Board {
  constructor() {
    super(new Array<number>(COLUMNS).fill(0));
  }

  listMoves(moves: Int32Array, start: number): number {
    let end = start;
    let kingsListed = false;
    for (let column = 0; column < COLUMNS; column++) {
      const top = this.tops[column]!;
      if (top < FIRST_BASE) {
        if (this.isNextOfSuit(top)) moves[end++] = packMove(top, HOME);
        else if (this.canGoTo(top - 1, column)) moves[end++] = packMove(top - 1, top);
        if (rankOfCode(top) < KING && this.canGoTo(top + 1, column)) moves[end++] = packMove(top + 1, top);
      } else if (!kingsListed) {
        kingsListed = true;
        for (let king = KING; king < FIRST_BASE; king += SUIT_STEP) {
          if (this.under[king]! < FIRST_BASE && this.faceDown[king] === 0) moves[end++] = packMove(king, top);
        }
      }
    }
    return end;
  }

  override allows(move: number): boolean {
    const card = movedCard(move);
    const slot = landingSlot(move);
    if (this.under[card] === HOME) return false;
    if (slot === HOME) return this.over[card] === NONE && this.isNextOfSuit(card);
    const column = this.pileOf[slot]!;
    return this.tops[column] === slot && this.canGoTo(card, column);
  }

  isReversible(move: number): boolean {
    const card = movedCard(move);
    const from = this.under[card]!;
    return landingSlot(move) !== HOME && fitsOn(card, from) && this.faceDown[from] === 0;
  }

  /** Only the next card of the suit could land on it, and never can while it lies directly beneath. */
  safeMove(): number {
    for (let column = 0; column < COLUMNS; column++) {
      const top = this.tops[column]!;
      if (top >= FIRST_BASE || !this.isNextOfSuit(top)) continue;
      if (this.under[top] === top + 1 || rankOfCode(top) === KING) return packMove(top, HOME);
    }
    return NONE;
  }

  private canGoTo(card: number, column: number): boolean {
    return this.faceDown[card] === 0 && this.pileOf[card] !== column;
  }
}
