import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Position } from '../../engine/rules.ts';
import type { RecordedTrail } from './recorded-trail.ts';

/** All that a player did in one attempt, as it is handed over for analysis. */
export interface PlayedGame extends RecordedTrail {
  game: GameId;
  start: Position;
  /** Luck is worked out only for a plain shuffle: a deal that was chosen to be winnable would always look lucky. */
  shuffled: boolean;
}

/** A plain shuffle played with no undo and no help. */
export function unaidedGame(game: GameId, start: Position, moves: readonly Move[]): PlayedGame {
  const trail = moves.map((move) => ({ move, advised: false }));
  return { game, start, trail, wholeFor: Infinity, shuffled: true };
}
