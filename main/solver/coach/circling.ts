import type { GameId } from '../../../shared/games.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { anyGuess } from '../board/guesses.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { nearest } from '../search/nearest.ts';

const POSITIONS = 20_000;

/** Whether there are legal moves, but provably no way to turn a card or to send one home. */
export function isCircling(game: GameId, position: Position, cancelled?: Cancelled): boolean {
  const { board } = KNOWLEDGE[game].open(anyGuess(position));
  const toDo = (): number => board.cardsLeft + board.cardsFaceDown;
  const before = toDo();
  const way = nearest(board, () => toDo() < before, new Meter({ positions: POSITIONS, cancelled }));
  return way === 'none' && legalMoves(RULES[game], position).length > 0;
}
