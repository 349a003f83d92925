import type { Board } from '../board/board.ts';
import { MOST_MOVES } from '../board/codes.ts';
import type { Meter } from '../budget.ts';
import { PositionSet } from './position-set.ts';
import { ROOT, Tree } from './tree.ts';

/** The shortest line to a position that `isGoal`; `none` is a proof. The board is left as it was. */
export function nearest(
  board: Board,
  isGoal: () => boolean,
  meter: Meter,
  most = Infinity,
): number[] | 'none' | 'unknown' {
  const first = board.played;
  const tree = new Tree(board, meter, false);
  const seen = new PositionSet(meter);
  const moves = new Int32Array(MOST_MOVES);
  seen.add(board.hashLow, board.hashHigh);

  function search(): number[] | 'none' | 'unknown' {
    // Nodes are numbered as they are found, so their order is breadth first.
    for (let node = ROOT; node < tree.size; node++) {
      if (meter.stopped || tree.size > most) return 'unknown';
      tree.goTo(node);
      const end = board.listMoves(moves, 0);
      for (let index = 0; index < end; index++) {
        board.play(moves[index]!);
        if (isGoal()) return board.line(first);
        if (seen.add(board.hashLow, board.hashHigh)) {
          meter.spend();
          tree.add(node, moves[index]!);
        }
        board.undo();
      }
    }
    return tree.overflowed || seen.overflowed ? 'unknown' : 'none';
  }

  const found = search();
  board.undoTo(first);
  tree.release();
  seen.release();
  return found;
}
