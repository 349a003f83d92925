import { KING } from '../../../../shared/cards.ts';
import type { Position } from '../../../engine/rules.ts';
import { Board } from '../../board/board.ts';
import { CARD_CODES, FIRST_BASE, HOME, NONE, packMove, rankOfCode, SUIT_STEP } from '../../board/codes.ts';
import { COLUMNS } from './board.ts';

const FIRST_SHELF = FIRST_BASE + COLUMNS;

/**
 * A relaxed Alaska in which only some suits play by the rules. A card of another suit, as soon as it has any
 * move, takes its group to a shelf of its own instead, and so is never in the way again. Every real win is a
 * win here. Most hard losses lie within one suit, and then this proves in a hundred positions what the real
 * game needs millions for, as it does not try every order of the other suits' moves.
 */
export class SuitBoard extends Board {
  /** The spare code below the Ace of each suit. */
  private readonly strictSuits: readonly number[];
  private readonly shelvedSuits: readonly number[];

  /** Suits are numbered from 0, in the order C D H S. */
  constructor(suits: readonly number[], position: Position) {
    super([...new Array<number>(COLUMNS).fill(0), ...new Array<number>(CARD_CODES.length).fill(1)]);
    this.strictSuits = suits.map((suit) => suit * SUIT_STEP);
    this.shelvedSuits = [0, 1, 2, 3].filter((suit) => !suits.includes(suit)).map((suit) => suit * SUIT_STEP);
    this.load({ ...position, piles: [...position.piles, ...Array.from(CARD_CODES, () => [])] });
  }

  listMoves(moves: Int32Array, start: number): number {
    const { under, over } = this;
    const space = this.space();
    let end = start;
    for (const suit of this.strictSuits) {
      for (let card = suit + KING; under[card] !== HOME; card--) {
        if (over[card] === NONE && this.isNextOfSuit(card)) moves[end++] = packMove(card, HOME);
        if (this.faceDown[card] === 1) continue;
        if (this.takes(card - 1, card)) moves[end++] = packMove(card, card - 1);
        if (this.takes(card + 1, card)) moves[end++] = packMove(card, card + 1);
        if (space !== NONE && rankOfCode(card) === KING && under[card]! < FIRST_BASE)
          moves[end++] = packMove(card, space);
      }
    }
    return end;
  }

  isReversible(): boolean {
    return false;
  }

  safeMove(): number {
    const { under, over } = this;
    const hasSpace = this.space() !== NONE;
    for (const suit of this.shelvedSuits) {
      let couldGoHome = true;
      for (let card = suit + 1; card <= suit + KING; card++) {
        if (under[card] === HOME) continue;
        couldGoHome &&= over[card] === NONE;
        if (under[card]! >= FIRST_SHELF || this.faceDown[card] === 1) continue;
        const canMove =
          couldGoHome ||
          this.takes(card - 1, card) ||
          this.takes(card + 1, card) ||
          (hasSpace && card === suit + KING);
        if (canMove) return packMove(card, FIRST_SHELF + (suit / SUIT_STEP) * KING + rankOfCode(card) - 1);
      }
    }
    return NONE;
  }

  override isWon(): boolean {
    return this.strictSuits.every((suit) => this.under[suit + KING] === HOME);
  }

  private takes(target: number, card: number): boolean {
    const pile = this.pileOf[target]!;
    return this.tops[pile] === target && pile !== this.pileOf[card];
  }

  private space(): number {
    for (let column = 0; column < COLUMNS; column++)
      if (this.tops[column]! >= FIRST_BASE) return this.tops[column]!;
    return NONE;
  }
}
