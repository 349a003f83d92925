// The moves that the app may play for the player.
import { rankOf } from '../../shared/cards.ts';
import { goesHome, leadOf, type Move } from '../../shared/moves.ts';
import { applyMove, foundationMoves, hasFaceDown, isWon, locate } from './moves.ts';
import type { Position, Rules } from './rules.ts';
import { turnOvers } from './turning-over.ts';

/** Sends cards up, lowest first, for as long as one is playable and `allowed`. */
function sendUp(
  rules: Rules,
  start: Position,
  allowed: (position: Position, move: Move) => boolean,
): { moves: Move[]; end: Position } {
  const moves: Move[] = [];
  for (let position = start; ;) {
    const [move] = foundationMoves(rules, position)
      .filter((candidate) => allowed(position, candidate))
      .sort((a, b) => rankOf(leadOf(a)) - rankOf(leadOf(b)));
    if (!move) return { moves, end: position };
    moves.push(move);
    position = applyMove(rules, position, move);
  }
}

/** Whether a legal move sends home a card that can never be needed again. */
export function isSafeMove(rules: Rules, position: Position, move: Move): boolean {
  return goesHome(move) && rules.isSafe(position, locate(position, leadOf(move))!);
}

export function safeMoves(rules: Rules, start: Position): Move[] {
  return sendUp(rules, start, (position, move) => isSafeMove(rules, position, move)).moves;
}

/** Runs can be turned to and fro, and this search runs after every move. */
const MOST_POSITIONS = 100;

const cardsLeft = ({ piles }: Position): number => piles.reduce((sum, pile) => sum + pile.length, 0);

/** The moves that end a game which is as good as won: cards sent home, and runs turned over to free them. */
export function finishingMoves(rules: Rules, start: Position): Move[] | undefined {
  if (isWon(start) || hasFaceDown(start) || rules.isSettled?.(start) === false) return undefined;
  const lines = [sendUp(rules, start, () => true)];
  const seen = new Set<string>();
  while (lines.length > 0 && seen.size < MOST_POSITIONS) {
    const { moves, end } = lines.sort((a, b) => cardsLeft(a.end) - cardsLeft(b.end)).shift()!;
    if (isWon(end)) return moves;
    const key = end.piles.map(String).sort().join(' ');
    if (seen.has(key)) continue;
    seen.add(key);
    for (const turn of turnOvers(rules, end)) {
      const turned = turn.reduce((reached, move) => applyMove(rules, reached, move), end);
      const sent = sendUp(rules, turned, () => true);
      lines.push({ moves: [...moves, ...turn, ...sent.moves], end: sent.end });
    }
  }
  return undefined;
}
