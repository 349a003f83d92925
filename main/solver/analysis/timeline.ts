import type { GameId, Verdict } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { lastWhere } from '../search/bisect.ts';
import { verdictOn, solve } from '../solve.ts';

export interface TurningPoint {
  /** This move took a winnable position to a lost one. */
  index: number;
  /** A move in its place that keeps the win. */
  better: Move;
}

export interface Timeline {
  /** For the start, and for the position after each move. */
  verdicts: Verdict[];
  turningPoint?: TurningPoint;
}

const GAME_POSITIONS = 400_000;
const PROBE_POSITIONS = 200_000;
const LEAST_PROBE_POSITIONS = 5000;

/** A win proves every earlier position winnable, and a loss proves every later one lost. */
function verdictsAlong(game: GameId, positions: readonly Position[], cancelled?: Cancelled): Verdict[] {
  const verdicts = positions.map((): Verdict => 'unknown');
  const probed = new Set<number>();
  let positionsLeft = GAME_POSITIONS;

  function probe(index: number): Verdict {
    if (verdicts[index] !== 'unknown' || probed.has(index)) return verdicts[index]!;
    probed.add(index);
    const allowed = Math.max(LEAST_PROBE_POSITIONS, Math.min(PROBE_POSITIONS, positionsLeft / 2));
    const { verdict, positions: spent } = verdictOn(game, positions[index]!, {
      positions: allowed,
      cancelled,
    });
    positionsLeft -= spent;
    if (verdict === 'winnable') verdicts.fill(verdict, 0, index + 1);
    if (verdict === 'lost') verdicts.fill(verdict, index);
    return verdict;
  }

  probe(positions.length - 1);
  lastWhere(positions.length, (index) => probe(index) === 'winnable');
  lastWhere(positions.length, (index) => probe(index) !== 'lost');
  return verdicts;
}

export function timelineOf(game: GameId, start: Position, moves: Move[], cancelled?: Cancelled): Timeline {
  const positions = [start];
  for (const move of moves) {
    if (cancelled?.()) return { verdicts: new Array<Verdict>(moves.length + 1).fill('unknown') };
    positions.push(applyMove(RULES[game], positions.at(-1)!, move));
  }
  const verdicts = verdictsAlong(game, positions, cancelled);
  const index = verdicts.lastIndexOf('winnable');
  if (index < 0 || verdicts[index + 1] !== 'lost') return { verdicts };

  const position = positions[index]!;
  const better = solve(game, position, { positions: PROBE_POSITIONS, cancelled }).line?.[0];
  return better && !cancelled?.() ? { verdicts, turningPoint: { index, better } } : { verdicts };
}
