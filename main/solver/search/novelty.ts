import type { Board } from '../board/board.ts';
import { CARD_CODES, FIRST_BASE, HOME } from '../board/codes.ts';

/** A card is home, where it began, or elsewhere. */
const STATES = 3;
/** Counts are kept apart for each four moves of depth, since a state is novel again if it is reached sooner. */
const BAND_BITS = 2;
const BANDS = 32;
const COST_A_DOUBLING = 6;

/**
 * Steers a search away from more of the same. A hard win nearly always needs one card moved early that few
 * lines move, while countless lost positions look cheaper.
 */
export class Novelty {
  private readonly counts = new Int32Array(BANDS * FIRST_BASE * STATES);
  private readonly began: Uint8Array;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
    this.began = board.under.slice();
  }

  /** Counts the board's position, and gives a cost that grows with how often its rarest state has been seen. */
  visit(stage: number): number {
    const { began, counts } = this;
    const { under } = this.board;
    const band = Math.min(stage >> BAND_BITS, BANDS - 1) * FIRST_BASE;
    let rarest = 1 << 29;
    for (let index = 0; index < CARD_CODES.length; index++) {
      const card = CARD_CODES[index]!;
      const state = under[card] === HOME ? 0 : under[card] === began[card] ? 1 : 2;
      rarest = Math.min(rarest, counts[(band + card) * STATES + state]!++);
    }
    return COST_A_DOUBLING * (32 - Math.clz32(rarest));
  }
}
