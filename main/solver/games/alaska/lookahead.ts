import type { Board } from '../../board/board.ts';
import { CARD_CODES, NONE } from '../../board/codes.ts';
import { assessBoundless } from '../../boundless/workspace.ts';
import type { Meter } from '../../budget.ts';
import { quickDraw, shuffled } from '../../random.ts';
import { Search } from '../../search/search.ts';
import { Turns } from '../../search/turns.ts';
import { playBoundless } from './boundless.ts';
import { estimateChance } from './evaluation/estimate.ts';

const ENDING_POSITIONS = 1000;
/** For an ending that is neither won nor lost by then. */
const UNDECIDED_CHANCE = 0.5;
/** Looking two cards ahead, each first card is paired with only the next few in this order, to bound the work. */
const RING = shuffled([...CARD_CODES], quickDraw(0));
const LATER_CARDS = 5;

export function meanChance(chances: Map<number, number>): number {
  return [...chances.values()].reduce((sum, chance) => sum + chance) / chances.size;
}

/** Looks past the card that a board has just turned, by trying every card that it could have been. */
export class Lookahead {
  private readonly board: Board;
  private readonly meter: Meter;
  private readonly turns: Turns;

  constructor(board: Board, meter: Meter) {
    this.board = board;
    this.meter = meter;
    this.turns = new Turns(board, meter);
  }

  /** The chance of winning with each card that could stand in place of `turned`, looking past `more` after it. */
  chanceByCard(turned: number, more: number): Map<number, number> {
    return this.tryCards(turned, more, 0, Infinity);
  }

  private tryCards(turned: number, more: number, first: number, most: number): Map<number, number> {
    const { board } = this;
    const chances = new Map<number, number>();
    for (let place = first; place < first + RING.length && chances.size < most; place++) {
      const card = RING[place % RING.length]!;
      if (card !== turned && board.faceDown[card] === 0) continue;
      board.swapTurned(turned, card);
      chances.set(card, board.cardsFaceDown > 1 ? this.playOn(more, place) : this.playEnding());
      board.swapTurned(card, turned);
    }
    return chances;
  }

  /** By the line that the network likes best. */
  private playOn(more: number, place: number): number {
    const { board } = this;
    const { played } = board;
    let [best, turned, line]: [number, number, number[]] = [0, NONE, []];
    this.turns.visitAll(0, (card) => {
      const estimate = estimateChance(board, card);
      if (estimate > best && more > 0) [turned, line] = [card, board.line(played)];
      best = Math.max(best, estimate);
    });
    if (turned === NONE) return best;
    for (const move of line) board.play(move);
    const chance = meanChance(this.tryCards(turned, more - 1, place, LATER_CARDS));
    board.undoTo(played);
    return chance;
  }

  /** The last face-down card is known by elimination. */
  private playEnding(): number {
    const { board } = this;
    const { played } = board;
    const search = new Search(board, () => assessBoundless(board, playBoundless), this.meter);
    const status = search.run(ENDING_POSITIONS);
    search.release();
    board.undoTo(played);
    return status === 'won' ? 1 : status === 'exhausted' ? 0 : UNDECIDED_CHANCE;
  }
}
