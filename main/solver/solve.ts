import type { GameId, Verdict } from '../../shared/games.ts';
import type { Move, Position } from '../engine/rules.ts';
import { hasWithheld } from './board/guesses.ts';
import { Meter, type Budget } from './budget.ts';
import { KNOWLEDGE } from './games/index.ts';
import { Search, type Outcome, type Style } from './search/search.ts';
import { shorten } from './search/shorten.ts';

export interface Solution {
  verdict: Verdict;
  line?: Move[];
  positions: number;
}

/** Most positions are settled within this many, before the complete search is even set up. */
const HEAD_START = 4000;
const TURN = 2000;

/** The two searches take turns, since it is not known beforehand whether a win or a proof is wanted. */
function race(game: GameId, position: Position, meter: Meter): number[] | 'lost' | 'unknown' {
  function begin(style: Style): Search {
    const { board, assess } = KNOWLEDGE[game].open(position);
    return new Search(board, assess, style, meter);
  }

  const seeker = begin('purposeful');
  let seeking: Outcome = seeker.run(HEAD_START);
  let prover: Search | undefined;
  let proving: Outcome = 'paused';
  while (seeking !== 'won' && !meter.stopped && (seeking === 'paused' || proving === 'paused')) {
    if (seeking !== 'paused') seeker.release();
    if (proving === 'paused') {
      prover ??= begin('complete');
      proving = prover.run(TURN);
      if (proving === 'won') return prover.board.line();
      if (proving === 'exhausted') return 'lost';
      if (proving === 'overflowed') prover.release();
    }
    if (seeking === 'paused') seeking = seeker.run(TURN);
  }
  return seeking === 'won' ? seeker.board.line() : 'unknown';
}

/** As `solve`, for callers that need no line. */
export function judge(game: GameId, position: Position, budget: Budget): Solution {
  const meter = new Meter(budget);
  const found = race(game, position, meter);
  return { verdict: typeof found === 'string' ? found : 'winnable', positions: meter.positions };
}

/** `lost` is a proof. A position with a withheld card is `unknown`. */
export function solve(game: GameId, position: Position, budget: Budget): Solution {
  if (hasWithheld(position)) return { verdict: 'unknown', positions: 0 };
  const meter = new Meter(budget);
  const found = race(game, position, meter);
  if (typeof found === 'string') return { verdict: found, positions: meter.positions };
  const { board } = KNOWLEDGE[game].open(position);
  const line = board.playAndWrite(shorten(board, found, budget.cancelled));
  return { verdict: 'winnable', line, positions: meter.positions };
}
