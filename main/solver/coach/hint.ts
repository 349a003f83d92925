import type { GameId } from '../../../shared/games.ts';
import type { Idea } from '../../../shared/ideas.ts';
import type { Lock } from '../../../shared/locks.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Plan } from '../../../shared/plans.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { findLock } from '../locks/lock.ts';
import { advise } from './advise.ts';
import { ideaOf } from './idea.ts';
import { Planner } from './planner.ts';

/** The `plan` is the start of the `line`. With neither a plan nor a lock, there is no move to advise and no proof. */
export interface Counsel {
  lock?: Lock;
  advice?: { line: Move[]; plan: Plan; idea: Idea | null };
}

/** All that Hint has to say of a position. Where the game is proved lost, it says that, and advises nothing. */
export function hintFor(
  game: GameId,
  visible: Position,
  cancelled?: Cancelled,
  following: Move[] = [],
): Counsel {
  const planner = new Planner(game, cancelled);
  const lock = findLock(game, visible, planner);
  if (lock) return { lock };
  const { line, plan } = advise(game, visible, cancelled, { planner, following });
  return plan ? { advice: { line, plan, idea: ideaOf(RULES[game], visible, plan) } } : {};
}
