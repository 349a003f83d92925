import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Plan } from '../../../shared/plans.ts';
import { RULES } from '../../engine/games/index.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { Planner } from './planner.ts';
import { hintPlanOf } from './plans.ts';
import { steadyLine } from './steady-line.ts';

export interface Advice {
  line: Move[];
  /** The start of the line, as it is told to a player. Null if the line is empty. */
  plan: Plan | null;
  positions: number;
}

/**
 * The same for the same visible cards, whatever came before. Asking again after any number of a line's moves
 * never leads in a circle. Empty if cancelled.
 *
 * `following` is the rest of an earlier line that the player has followed to here. It is kept, since a fresh search
 * may find another win, which has no use for what the last aim gained.
 */
export function advise(
  game: GameId,
  position: Position,
  cancelled?: Cancelled,
  { planner = new Planner(game, cancelled), following = [] }: { planner?: Planner; following?: Move[] } = {},
): Advice {
  const visible = withhold(position);
  const line = following.length > 0 ? following : steadyLine(planner, visible).line;
  const plan =
    line.length > 0 && !planner.isCancelled() ? hintPlanOf(RULES[game], visible, line, cancelled) : null;
  const { positions } = planner;
  return planner.isCancelled() ? { line: [], plan: null, positions } : { line, plan, positions };
}
