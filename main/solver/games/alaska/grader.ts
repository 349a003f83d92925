// Frozen: any change here regrades deals and changes past daily deals.
import { KING } from '../../../../shared/cards.ts';
import type { Board } from '../../board/board.ts';
import { FIRST_BASE, HOME, landingSlot, movedCard, rankOfCode, SUIT_STEP } from '../../board/codes.ts';
import type { Grader } from '../knowledge.ts';

/** How many moves ahead the player follows a chain. */
const FORESIGHT = 7;

/**
 * How soon moving a card leads to what the player wants: a card turned, or with none left, one to send home.
 * It counts down from `sight` to 0 for not at all. The player overlooks that a group may block its own way.
 */
function promise(board: Board, card: number, sight: number): number {
  const slot = board.under[card]!;
  if (sight === 0 || slot === HOME || board.faceDown[card] === 1) return 0;
  if (slot >= FIRST_BASE) {
    let best = 0;
    for (let king = KING; king < FIRST_BASE; king += SUIT_STEP) {
      if (board.under[king]! < FIRST_BASE) best = Math.max(best, promise(board, king, sight - 1));
    }
    return best;
  }
  if (board.faceDown[slot] === 1 || (board.cardsFaceDown === 0 && board.isNextOfSuit(slot))) return sight;
  const lower = board.isNextOfSuit(slot) ? slot : slot - 1;
  return Math.max(
    lower === card ? 0 : promise(board, lower, sight - 1),
    slot + 1 === card || rankOfCode(slot) === KING ? 0 : promise(board, slot + 1, sight - 1),
  );
}

export const grader: Grader = {
  appeal(board, move) {
    const goesHome = landingSlot(move) === HOME;
    const isOpen = board.cardsFaceDown === 0;
    if (goesHome && isOpen) return 600;
    const soon = promise(board, movedCard(move), FORESIGHT);
    if (soon > 0) return 300 + 25 * soon;
    if (goesHome) return 150;
    const buildsDown = landingSlot(move) > movedCard(move);
    return (buildsDown ? 100 : 0) + (board.isReversible(move) ? 0 : 50);
  },
  fewestWins: { easy: 100, medium: 40, hard: 8, expert: 0 },
};
