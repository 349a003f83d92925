// The deals that New Game can give at once: those found in advance, and then those that ship with the app.
import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { GameId, Level } from '../../../shared/games.ts';
import { dealName, type Deal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { parsePosition, writePiles } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { ODDS_VERSION } from '../../solver/analysis/version.ts';
import { suppliedDeals } from '../../solver/levels/supply.ts';
import { canBeUnfair, TRIALS } from '../../solver/levels/trials.ts';
import type { Profile } from '../../store/profile/profile.ts';
import { ReadyDeals } from '../../store/ready-deals.ts';
import type { Dealt } from '../dealt.ts';
import { PRIORITY, type SolverQueue, type Urgency } from '../workers/solver-queue.ts';

/** Of a level, this many are kept ready, and more if it takes more to have `inAll` with the shipped ones. */
export const STOCKED = { ready: 3, inAll: 10 };
/** While there are shipped deals to give, the search for more waits until the player has settled into a game. */
const LEISURE_MS = 15_000;

/** Each trial is asked for alone, so that a move or a hint interrupts little work. Undefined if called off. */
export async function isFair(
  solver: SolverQueue,
  game: GameId,
  start: Position,
  urgency: Urgency,
  signal?: AbortSignal,
): Promise<boolean | undefined> {
  for (const trial of TRIALS) {
    const passes = await solver.ask('passesTrial', [game, start, trial], urgency, signal);
    if (!passes) return passes;
  }
  return true;
}

function ofLevel(game: GameId, deal: string, level: Level): Dealt['facts'] {
  return { game, deal, level, daily: null, winnable: true, fair: canBeUnfair(game) || null };
}

export class Stock {
  private readonly profile: Profile;
  private readonly solver: SolverQueue;
  private readonly ready: ReadyDeals;

  constructor(profile: Profile, solver: SolverQueue) {
    this.profile = profile;
    this.solver = solver;
    this.ready = new ReadyDeals(profile, ODDS_VERSION);
  }

  /** One that has not been used, and is not the deal `except`. */
  async take(
    game: GameId,
    level: Level,
    except: string | undefined,
    layOut: (deal: Deal) => Promise<Dealt | undefined>,
  ): Promise<Dealt | undefined> {
    const ready = this.ready.of(game, level).find((one) => one.deal !== except && !this.ready.isUsed(one));
    if (ready) {
      this.ready.use(ready);
      const start = parsePosition(RULES[game], ready.piles.split(','));
      return { facts: ofLevel(game, ready.deal, level), start };
    }
    const shipped = this.shipped(game, level).filter((deal) => dealName(deal) !== except);
    const dealt = shipped.length > 0 ? await layOut(shipped[randomInt(shipped.length)]!) : undefined;
    if (dealt) this.ready.use(dealt.facts);
    return dealt && { ...dealt, facts: ofLevel(game, dealt.facts.deal, level) };
  }

  /** Finds deals until there are enough, or none can be stored. */
  async fill(game: GameId, level: Level, signal: AbortSignal): Promise<void> {
    const { profile, solver } = this;
    let hasWaited = false;
    while (!signal.aborted && !profile.trouble) {
      const { ready, shipped } = await profile.withRecovery(() => ({
        ready: this.ready.of(game, level).length,
        shipped: this.shipped(game, level).length,
      }));
      if (ready >= STOCKED.ready && ready + shipped >= STOCKED.inAll) return;
      if (shipped > 0 && !hasWaited) {
        await pause(LEISURE_MS, undefined, { signal, ref: false }).catch(() => {});
        hasWaited = true;
        continue;
      }
      const urgency = { priority: ready + shipped === 0 ? PRIORITY.nextDeal : PRIORITY.spareDeals };
      const dealt = await solver.ask('pick', [game, level, ['glances']], urgency, signal);
      if (!dealt || (canBeUnfair(game) && !(await isFair(solver, game, dealt.start, urgency, signal))))
        continue;
      this.ready.add({ game, level, deal: dealt.facts.deal, piles: writePiles(dealt.start).join() });
    }
  }

  private shipped(game: GameId, level: Level): Deal[] {
    return suppliedDeals(game, level).filter((deal) => !this.ready.isUsed({ game, deal: dealName(deal) }));
  }
}
