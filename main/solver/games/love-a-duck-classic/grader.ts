// Frozen: any change here regrades deals and changes past daily deals.
import { FIRST_BASE, HOME, landingSlot, movedCard } from '../../board/codes.ts';
import type { Grader } from '../knowledge.ts';
import { BACK_PILES } from './board.ts';

export const grader: Grader = {
  appeal(board, move) {
    const card = movedCard(move);
    if (landingSlot(move) === HOME) return 130;
    if (board.isReversible(move)) return 0;
    if (board.pileOf[card]! < BACK_PILES) return 60;
    return board.under[card]! >= FIRST_BASE ? 140 : 90;
  },
  fewestWins: { easy: 200, medium: 80, hard: 12, expert: 0 },
};
