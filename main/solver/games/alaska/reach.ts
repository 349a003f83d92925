import { KING } from '../../../../shared/cards.ts';
import type { Board } from '../../board/board.ts';
import { FIRST_BASE, HOME, rankOfCode, SLOTS, SUIT_STEP } from '../../board/codes.ts';
import { DEAD } from '../knowledge.ts';
import { COLUMNS, fitsOn } from './board.ts';

export const W = [4, 0, 0, 8, 0, 0];

/**
 * Plays an easier game, in which a slot once exposed stays so and takes any number of cards. Whatever the
 * real game can expose, this one can; so if a card stays buried here, the position is lost.
 */
export class Reach {
  /** The round in which each slot is exposed, from 1; 0 for never. A card has moved once its slot is exposed. */
  readonly round = new Uint8Array(SLOTS);
  private readonly queue = new Uint8Array(SLOTS);
  private queued = 0;
  /** Pairs of a card and an exposed neighbour that lies above it, waiting for the column to split. */
  private readonly waiting = new Uint8Array(SLOTS * 2);
  private waitingEnd = 0;
  private readonly board: Board;

  constructor(board: Board) {
    this.board = board;
  }

  assess(): number {
    const { board, queue, round } = this;
    this.spread();
    if (this.queued < board.cardsLeft + COLUMNS) return DEAD;
    let cost = 0;
    for (let index = COLUMNS; index < this.queued; index++) {
      const slot = queue[index]!;
      const card = board.over[slot]!;
      if (board.faceDown[slot]) cost += W[4]! + W[5]! * round[slot]!;
      if (!fitsOn(card, slot)) cost += W[3]! + W[0]! * round[slot]!;
      else cost += (slot === card - 1 ? W[2]! : 0) + W[1]! * round[slot]!;
    }
    return Math.floor(Math.sqrt(cost) * 3);
  }

  private spread(): void {
    const { round, queue } = this;
    const { under, faceDown, tops } = this.board;
    round.fill(0);
    this.queued = this.waitingEnd = 0;
    for (let column = 0; column < COLUMNS; column++) this.expose(tops[column]!, 1);
    // One bit a suit and rank would not fit a word, so cards sent home are marked in `home`.
    const home = this.home;
    home.fill(0);
    let hasSpace = false;

    for (let index = 0; index < this.queued; index++) {
      const slot = queue[index]!;
      const next = round[slot]! + 1;
      if (slot < FIRST_BASE) {
        const isKing = rankOfCode(slot) === KING;
        const lowerIsHome = under[slot - 1] === HOME;
        if (!lowerIsHome) this.land(slot - 1, slot, next);
        if (!isKing) this.land(slot + 1, slot, next);
        if (faceDown[slot] === 1) {
          if (round[slot - 1] !== 0) this.land(slot, slot - 1, next);
          if (round[slot + 1] !== 0) this.land(slot, slot + 1, next);
          if (isKing && hasSpace) this.expose(under[slot]!, next);
        }
        if (lowerIsHome || home[slot - 1] === 1) {
          for (let card = slot; round[card] !== 0 && home[card] === 0; card++) {
            home[card] = 1;
            this.expose(under[card]!, next);
          }
        }
      } else if (!hasSpace) {
        hasSpace = true;
        for (let king = KING; king < FIRST_BASE; king += SUIT_STEP) {
          if (under[king] !== HOME && (faceDown[king] === 0 || round[king] !== 0))
            this.expose(under[king]!, next);
        }
      }
      if (index + 1 === this.queued || round[queue[index + 1]!]! >= next) this.retryWaiting(next);
    }
  }
  private readonly home = new Uint8Array(FIRST_BASE);

  private expose(slot: number, round: number): void {
    if (this.round[slot] !== 0) return;
    this.round[slot] = round;
    this.queue[this.queued++] = slot;
  }

  private land(card: number, target: number, next: number): void {
    const { round } = this;
    const { under, faceDown, pileOf } = this.board;
    if (round[under[card]!] !== 0 || (faceDown[card] === 1 && round[card] === 0)) return;
    if (pileOf[card] === pileOf[target]) {
      let slot = under[target]!;
      while (slot !== card && slot < FIRST_BASE && round[slot] === 0) slot = under[slot]!;
      if (slot === card && round[card] === 0) {
        this.waiting[this.waitingEnd++] = card;
        this.waiting[this.waitingEnd++] = target;
        return;
      }
    }
    this.expose(under[card]!, next);
  }

  private retryWaiting(next: number): void {
    const end = this.waitingEnd;
    this.waitingEnd = 0;
    for (let index = 0; index < end; index += 2)
      this.land(this.waiting[index]!, this.waiting[index + 1]!, next);
  }
}
