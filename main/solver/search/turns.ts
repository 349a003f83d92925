import type { Board } from '../board/board.ts';
import { MOST_MOVES, movedCard, NONE } from '../board/codes.ts';
import type { Meter } from '../budget.ts';
import { nearest } from './nearest.ts';
import { PositionSet } from './position-set.ts';

const LONGEST_LINE = 20;
const MOST_DETOURS = 2;
const POSITIONS_A_PASS = 2000;
const LAST_RESORT_POSITIONS = 50_000;

/** Called with the board at the end of a line, and the card that the line turned. */
export type Visit = (turned: number) => void;

function isListed(moves: Int32Array, start: number, end: number, move: number): boolean {
  for (let index = start; index < end; index++) if (moves[index] === move) return true;
  return false;
}

/** Whether a move of the line just played could as well be made after its last, when more is known. */
export function hasIdleMove(board: Board): boolean {
  const line = board.line();
  const { hashLow, hashHigh } = board;
  let idle = false;
  for (let index = line.length - 2; index >= 0 && !idle; index--) {
    board.undoTo(index);
    let next = index + 1;
    while (next < line.length && board.allows(line[next]!)) board.play(line[next++]!);
    if (next === line.length && board.allows(line[index]!)) {
      board.play(line[index]!);
      idle = board.hashLow === hashLow && board.hashHigh === hashHigh;
    }
    board.undoTo(index);
  }
  for (const move of line.slice(board.played)) board.play(move);
  return idle;
}

/**
 * Finds the lines that end by turning a card. Any other move can wait until more is known, so a line is a
 * chain in which each move is made possible by the one before, but for a few detours.
 */
export class Turns {
  private readonly moves = new Int32Array(MOST_MOVES * (LONGEST_LINE + 1));
  private readonly seen: PositionSet;
  private readonly board: Board;
  private readonly meter: Meter;
  private visit: Visit = () => undefined;
  private found = false;
  private stopAt = 0;

  constructor(board: Board, meter: Meter) {
    this.board = board;
    this.meter = meter;
    this.seen = new PositionSet(meter);
  }

  /** Allows this many detours, or more if there is no line with so few. Returns whether any line was found. */
  visitAll(detours: number, visit: Visit): boolean {
    this.visit = visit;
    this.found = false;
    for (let allowed = detours; allowed <= MOST_DETOURS && !this.found; allowed++) {
      this.seen.clear();
      this.seen.add(this.board.hashLow, this.board.hashHigh);
      this.stopAt = this.meter.positions + POSITIONS_A_PASS;
      this.extend(0, allowed, 0, 0, NONE);
    }
    return this.found;
  }

  /** The shortest line of any shape, for when no chain will do. Empty if there is none. */
  lastResort(): number[] {
    const { board } = this;
    const { cardsFaceDown } = board;
    const line = nearest(board, () => board.cardsFaceDown < cardsFaceDown, this.meter, LAST_RESORT_POSITIONS);
    return typeof line === 'string' ? [] : line;
  }

  /** The moves from `before` to `start` are those that were legal before `lastCard` moved. */
  private extend(length: number, detours: number, before: number, start: number, lastCard: number): void {
    const { board, moves, meter } = this;
    const end = board.listMoves(moves, start);
    // Chains come first, so that a position is first seen with as many detours in hand as it can have.
    for (let detour = 0; detour <= Math.min(detours, 1); detour++) {
      for (let index = start; index < end && !meter.stopped && meter.positions < this.stopAt; index++) {
        const move = moves[index]!;
        const card = movedCard(move);
        if (card === lastCard || isListed(moves, before, start, move) !== (detour === 1)) continue;
        const slot = board.under[card]!;
        const turns = board.faceDown[slot] === 1;
        board.play(move);
        if (this.seen.add(board.hashLow, board.hashHigh)) {
          meter.spend();
          this.found ||= turns;
          if (turns) this.visit(slot);
          else if (length < LONGEST_LINE) this.extend(length + 1, detours - detour, start, end, card);
        }
        board.undo();
      }
    }
  }
}
