import { KING } from '../../../../shared/cards.ts';
import { FIRST_BASE, HOME, NONE, rankOfCode, SLOTS, SUIT_STEP } from '../../board/codes.ts';
import { DEAD } from '../knowledge.ts';
import {
  BACK_PILES,
  fitsOn,
  LEFT_COVER,
  ONE_OPPOSITE,
  OTHER_OPPOSITE,
  PILES,
  RIGHT_COVER,
  type ClassicBoard,
} from './board.ts';

export const W = [4, 0, 0, 8, 0, 0];

/** The piles that each one lies over. */
const BENEATH = Array.from({ length: PILES }, (_, pile) =>
  [...LEFT_COVER.keys()].filter((other) =>
    [LEFT_COVER[other], RIGHT_COVER[other]].includes(FIRST_BASE + pile),
  ),
);

/**
 * Plays an easier game, in which a slot once exposed stays so and takes any number of cards. Whatever the
 * real game can expose, this one can; so if a card stays buried here, the position is lost.
 */
export class Reach {
  /** The round in which each slot is exposed, from 1; 0 for never. A card has moved once its slot is exposed. */
  private readonly round = new Uint8Array(SLOTS);
  private readonly uncovered = new Uint8Array(PILES);
  private readonly home = new Uint8Array(FIRST_BASE);
  private readonly queue = new Uint8Array(SLOTS);
  private queued = 0;
  /** Pairs of a card and an exposed one that lies above it, waiting for the pile to split. */
  private readonly waiting = new Uint8Array(SLOTS * 4);
  private waitingEnd = 0;
  private hasSpace = false;
  private readonly board: ClassicBoard;

  constructor(board: ClassicBoard) {
    this.board = board;
  }

  assess(): number {
    const { board, queue, round } = this;
    this.spread();
    let cost = 0;
    let cards = 0;
    for (let index = 0; index < this.queued; index++) {
      const slot = queue[index]!;
      const card = board.over[slot]!;
      if (card === NONE) continue;
      cards++;
      if (slot >= FIRST_BASE + BACK_PILES) cost += W[4]! + W[5]! * round[slot]!;
      if (!fitsOn(card, slot)) cost += W[3]! + W[0]! * round[slot]!;
      else cost += W[2]! + W[1]! * round[slot]!;
    }
    return cards < board.cardsLeft ? DEAD : Math.floor(Math.sqrt(cost) * 3);
  }

  private spread(): void {
    const { round, queue, home, board } = this;
    const { under, tops } = board;
    round.fill(0);
    home.fill(0);
    this.queued = this.waitingEnd = 0;
    this.hasSpace = false;
    for (let pile = 0; pile < PILES; pile++) {
      const isUncovered = board.isUncovered(pile);
      this.uncovered[pile] = isUncovered ? 1 : 0;
      if (isUncovered && (pile < BACK_PILES || tops[pile]! < FIRST_BASE)) this.expose(tops[pile]!, 1);
    }
    for (let pile = 0; pile < PILES; pile++) if (this.uncovered[pile] === 0) this.lift(pile, 2);

    for (let index = 0; index < this.queued; index++) {
      const slot = queue[index]!;
      const next = round[slot]! + 1;
      if (slot < FIRST_BASE) {
        this.land((slot ^ ONE_OPPOSITE) - 1, slot, next);
        this.land((slot ^ OTHER_OPPOSITE) - 1, slot, next);
        if (under[slot - 1] === HOME || home[slot - 1] === 1) {
          for (let card = slot; round[card] !== 0 && home[card] === 0; card++) {
            home[card] = 1;
            this.expose(under[card]!, next);
          }
        }
      } else if (slot >= FIRST_BASE + BACK_PILES) {
        const beneath = BENEATH[slot - FIRST_BASE]!;
        for (let side = 0; side < beneath.length; side++) this.lift(beneath[side]!, next);
      } else if (!this.hasSpace) {
        this.hasSpace = true;
        for (let king = KING; king < FIRST_BASE; king += SUIT_STEP) {
          if (this.canMove(king)) this.expose(under[king]!, next);
        }
      }
      if (index + 1 === this.queued || round[queue[index + 1]!]! >= next) this.retryWaiting(next);
    }
  }

  /** Uncovers a pile if both piles over it can be emptied, or drops the last of them down. */
  private lift(pile: number, next: number): void {
    if (this.uncovered[pile] === 1) return;
    const { round } = this;
    const { over, under, tops } = this.board;
    const left = round[LEFT_COVER[pile]!] === 0 ? over[LEFT_COVER[pile]!]! : NONE;
    const right = round[RIGHT_COVER[pile]!] === 0 ? over[RIGHT_COVER[pile]!]! : NONE;
    if (left !== NONE && right !== NONE) return;
    const last = left | right;
    if (last !== NONE) {
      if (fitsOn(last, tops[pile]!) && this.canMove(last)) this.expose(under[last]!, next);
      return;
    }
    this.uncovered[pile] = 1;
    this.expose(tops[pile]!, next);
    for (let card = over[FIRST_BASE + pile]!; card !== NONE; card = over[card]!) {
      const one = (card ^ ONE_OPPOSITE) + 1;
      const other = (card ^ OTHER_OPPOSITE) + 1;
      if (round[one] !== 0) this.land(card, one, next);
      if (round[other] !== 0) this.land(card, other, next);
      if (this.hasSpace && rankOfCode(card) === KING) this.expose(under[card]!, next);
    }
    const beneath = BENEATH[pile]!;
    for (let side = 0; side < beneath.length; side++) this.lift(beneath[side]!, next);
  }

  private expose(slot: number, round: number): void {
    if (this.round[slot] !== 0) return;
    this.round[slot] = round;
    this.queue[this.queued++] = slot;
  }

  private canMove(card: number): boolean {
    const slot = this.board.under[card]!;
    return slot !== HOME && this.round[slot] === 0 && this.uncovered[this.board.pileOf[card]!] === 1;
  }

  private land(card: number, target: number, next: number): void {
    if (!this.canMove(card)) return;
    const { round } = this;
    const { under, pileOf } = this.board;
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
