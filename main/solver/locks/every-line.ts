import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { Position } from '../../engine/rules.ts';
import { cardOf, HOME, landingSlot, movedCard } from '../board/codes.ts';
import { anyGuess, hasSecrets } from '../board/guesses.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { nearest } from '../search/nearest.ts';
import type { Reach } from './best-case.ts';

const POSITIONS = 20_000;

/** What trying every line shows. Nothing if there are too many, or if one turns up a card that is not known. */
export function reachOfEveryLine(game: GameId, visible: Position, cancelled?: Cancelled): Reach | undefined {
  const { board } = KNOWLEDGE[game].open(anyGuess(visible));
  const [faceDown, isSecret] = [board.cardsFaceDown, hasSecrets(visible)];
  const [moved, home] = [new Set<number>(), new Set<number>()];
  let turnsCard = false;
  const turnsSecret = (): boolean => {
    const move = board.line(board.played - 1)[0]!;
    moved.add(movedCard(move));
    if (landingSlot(move) === HOME) home.add(movedCard(move));
    turnsCard ||= board.cardsFaceDown < faceDown;
    return turnsCard && isSecret;
  };
  if (nearest(board, turnsSecret, new Meter({ cancelled }), POSITIONS) !== 'none') return undefined;
  const named = (codes: Set<number>): Set<Card> => new Set([...codes].map(cardOf));
  return { moved: named(moved), home: named(home), turnsCard };
}
