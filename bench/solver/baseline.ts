// What the solver is measured against: depth-first search with a transposition table and ordered moves, on the
// same packed board and under the same memory cap, with no pruning.
import type { Position } from '../../main/engine/rules.ts';
import type { Board } from '../../main/solver/board/board.ts';
import {
  HOME,
  landingSlot,
  MOST_MOVES,
  MOVE_BITS,
  MOVE_MASK,
  movedCard,
} from '../../main/solver/board/codes.ts';
import { Meter, type Budget } from '../../main/solver/budget.ts';
import { KNOWLEDGE } from '../../main/solver/games/index.ts';
import { PositionSet } from '../../main/solver/search/position-set.ts';
import type { GameId, Verdict } from '../../shared/games.ts';

const TAKE_BACK = -1;

function urgency(board: Board, move: number): number {
  if (landingSlot(move) === HOME) return 3;
  if (board.faceDown[board.under[movedCard(move)]!]) return 2;
  return board.isReversible(move) ? 0 : 1;
}

/** Lists the moves from `start`, the most urgent last, and returns where they end. */
function pushMoves(board: Board, stack: Int32Array, start: number): number {
  const end = board.listMoves(stack, start);
  for (let index = start; index < end; index++) {
    const ranked = stack[index]! | (urgency(board, stack[index]!) << MOVE_BITS);
    let place = index;
    for (; place > start && stack[place - 1]! > ranked; place--) stack[place] = stack[place - 1]!;
    stack[place] = ranked;
  }
  return end;
}

export function plainSearch(game: GameId, position: Position, budget: Budget): { verdict: Verdict } {
  const { board } = KNOWLEDGE[game].open(position);
  const meter = new Meter(budget);
  const seen = new PositionSet(meter);
  let stack = new Int32Array(MOST_MOVES * 16);
  seen.add(board.hashLow, board.hashHigh);
  for (let size = pushMoves(board, stack, 0); board.cardsLeft > 0;) {
    if (meter.stopped || seen.overflowed) return { verdict: 'unknown' };
    if (size === 0) return { verdict: 'lost' };
    const entry = stack[--size]!;
    if (entry !== TAKE_BACK) board.play(entry & MOVE_MASK);
    if (entry === TAKE_BACK || !seen.add(board.hashLow, board.hashHigh)) {
      board.undo();
      continue;
    }
    meter.spend();
    if (size + MOST_MOVES >= stack.length) {
      const longer = new Int32Array(stack.length * 2);
      longer.set(stack);
      stack = longer;
    }
    stack[size++] = TAKE_BACK;
    size = pushMoves(board, stack, size);
  }
  return { verdict: 'winnable' };
}
