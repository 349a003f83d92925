import type { GameId } from '../../../shared/games.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { guessHidden } from '../board/guesses.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { quickDraw } from '../random.ts';
import { nearest } from '../search/nearest.ts';

const POSITIONS = 20_000;

/** Whether there are legal moves, but provably no way to turn a card or to send one home. */
export function isCircling(game: GameId, position: Position, cancelled?: Cancelled): boolean {
  // The search ends at the first card turned, so the guess plays no part.
  const { board } = KNOWLEDGE[game].open(guessHidden(position, quickDraw(0)));
  const toDo = (): number => board.cardsLeft + board.cardsFaceDown;
  const before = toDo();
  const way = nearest(board, () => toDo() < before, new Meter({ positions: POSITIONS, cancelled }));
  return way === 'none' && legalMoves(RULES[game], position).length > 0;
}
