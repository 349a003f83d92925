import { RULES } from '../../main/engine/games/index.ts';
import { applyMove, hasFaceDown } from '../../main/engine/moves.ts';
import type { Position } from '../../main/engine/rules.ts';
import { FIRST_BASE } from '../../main/solver/board/codes.ts';
import { anyGuess } from '../../main/solver/board/guesses.ts';
import { Meter } from '../../main/solver/budget.ts';
import { KNOWLEDGE } from '../../main/solver/games/index.ts';
import { nearest } from '../../main/solver/search/nearest.ts';
import type { GameId } from '../../shared/games.ts';
import type { Move } from '../../shared/moves.ts';

/** Follows lines, with no undo, until there are none. */
export function playOut(
  game: GameId,
  start: Position,
  lineFrom: (position: Position) => Move[],
): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  let end = start;
  for (let line = lineFrom(end); line.length > 0; line = lineFrom(end)) {
    moves.push(...line);
    end = line.reduce((before, move) => applyMove(RULES[game], before, move), end);
  }
  return { moves, end };
}

/**
 * The shortest way to turn a card; with none face down, to send one home or clear a pile that covers another.
 * It shares no code with the player that grades deals.
 */
export function shortestWay(game: GameId, position: Position): Move[] {
  const { board } = KNOWLEDGE[game].open(anyGuess(position));
  const covering = [...new Set(RULES[game].coverers.flat())];
  const toClear = (): number =>
    covering.reduce((count, pile) => count + Number(board.tops[pile]! < FIRST_BASE), 0);
  const toDo = hasFaceDown(position) ? () => board.cardsFaceDown : () => board.cardsLeft + toClear();
  const before = toDo();
  const way = nearest(board, () => toDo() < before, new Meter({ positions: 20_000 }));
  return typeof way === 'string' ? [] : board.playAndWrite(way);
}
