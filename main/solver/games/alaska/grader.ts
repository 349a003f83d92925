// Frozen: any change here regrades deals and changes past daily deals.
import { FIRST_BASE, HOME, landingSlot, movedCard } from '../../board/codes.ts';
import type { Grader } from '../knowledge.ts';

export const grader: Grader = {
  appeal(board, move) {
    const card = movedCard(move);
    const from = board.under[card]!;
    if (board.faceDown[from]) return 200;
    if (landingSlot(move) === HOME) return 150;
    if (board.isReversible(move)) return 0;
    if (from >= FIRST_BASE) return 60;
    const base = board.over[FIRST_BASE + board.pileOf[card]!]!;
    return (board.faceDown[base] ? 90 : 60) + (landingSlot(move) > card ? 20 : 0);
  },
  fewestWins: { easy: 100, medium: 20, hard: 2, expert: 0 },
};
