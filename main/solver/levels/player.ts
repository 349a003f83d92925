// Frozen: any change here regrades deals and changes past daily deals. It uses a board's rules, and nothing
// that is tuned: not its hash, its safe moves or the order in which it lists moves.
import type { Board } from '../board/board.ts';
import { FIRST_BASE, MOST_MOVES, movedCard, NONE } from '../board/codes.ts';
import type { Cancelled } from '../budget.ts';
import type { Grader } from '../games/knowledge.ts';
import { scatter } from '../random.ts';

export const GRADING_GAMES = 400;

const CHANCE = 100;
/** How often the player moves one card to and fro between moves that get somewhere. */
const MOST_SHIFTS = 2;

const moves = new Int32Array(MOST_MOVES);
const shifts = new Uint8Array(FIRST_BASE);

/** Plays one game without looking ahead or taking back, and leaves the board at its end. */
export function playOut(board: Board, grader: Grader, seed: number): void {
  shifts.fill(0);
  for (let whim = scatter(seed + 1); ; whim = scatter(whim + 1)) {
    let chosen = NONE;
    let best = -1;
    const end = board.listMoves(moves, 0);
    for (let index = 0; index < end; index++) {
      const move = moves[index]!;
      if (shifts[movedCard(move)]! >= MOST_SHIFTS && board.isReversible(move)) continue;
      const liking = grader.appeal(board, move) + (scatter(whim ^ move) % CHANCE);
      if (liking > best || (liking === best && move > chosen)) {
        best = liking;
        chosen = move;
      }
    }
    if (chosen === NONE) return;
    if (board.isReversible(chosen)) shifts[movedCard(chosen)]!++;
    else shifts.fill(0);
    board.play(chosen);
  }
}

/** The player's wins out of GRADING_GAMES; nothing if cancelled. */
export function countWins(board: Board, grader: Grader, cancelled?: Cancelled): number | undefined {
  let wins = 0;
  for (let seed = 0; seed < GRADING_GAMES; seed++) {
    if (cancelled?.()) return undefined;
    playOut(board, grader, seed);
    if (board.cardsLeft === 0) wins++;
    board.undoTo(0);
  }
  return wins;
}
