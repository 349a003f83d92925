import type { GameId } from '../../../shared/games.ts';
import type { Idea } from '../../../shared/ideas.ts';
import type { Lock } from '../../../shared/locks.ts';
import type { Plan } from '../../../shared/plans.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { findLock } from '../locks/lock.ts';
import { advise } from './advise.ts';
import { ideaOf } from './idea.ts';
import { Planner } from './planner.ts';

/** `none` is for a position with no move to advise, that is not proved lost either. */
export type Counsel = { plan: Plan; idea: Idea | null } | { lock: Lock } | 'none';

/** All that Hint has to say of a position. Where the game is proved lost, it says that, and advises nothing. */
export function hintFor(game: GameId, visible: Position, cancelled?: Cancelled): Counsel {
  const planner = new Planner(game, cancelled);
  const lock = findLock(game, visible, planner);
  if (lock) return { lock };
  const { plan } = advise(game, visible, cancelled, { planner });
  return plan ? { plan, idea: ideaOf(RULES[game], visible, plan) } : 'none';
}
