// The deals that New Game gives: those found in advance, then those that ship with the app, and last those that
// were given before and never begun.
import { randomInt } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { GAME_IDS, LEVELS, type GameId, type Level } from '../../../shared/games.ts';
import type { NamedDeal } from '../../../shared/statistics.ts';
import { dealName } from '../../engine/deals.ts';
import { writePiles } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { suppliedDeals } from '../../solver/levels/supply.ts';
import { canBeUnfair, TRIALS } from '../../solver/levels/trials.ts';
import { sql } from '../../store/profile/database.ts';
import type { Profile } from '../../store/profile/profile.ts';
import type { ReadyDeals } from '../../store/ready-deals.ts';
import { AWAITED, PRIORITY, type SolverQueue, type Urgency } from '../workers/solver-queue.ts';

/**
 * Of a level's unseen deals, `found` are this computer's own, and there are `inAll` with the shipped ones.
 * For a player who only looks at deals, the search stops at `most`.
 */
export const STOCKED = { found: 3, inAll: 10, most: 200 };
/** While there are unseen deals to give, the search for more waits until the player has settled into a game. */
const LEISURE_MS = 15_000;

/** A shipped deal has no piles until it is laid out. */
export type StockedDeal = NamedDeal & { piles?: string };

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

export class Stock {
  private readonly profile: Profile;
  private readonly solver: SolverQueue;
  private readonly ready: ReadyDeals;

  constructor(profile: Profile, solver: SolverQueue, ready: ReadyDeals) {
    this.profile = profile;
    this.solver = solver;
    this.ready = ready;
  }

  /** Never the deal `except`. With no other in stock it waits for a search, and gives undefined if called off. */
  async take(
    game: GameId,
    level: Level,
    except: string | undefined,
    signal: AbortSignal,
  ): Promise<StockedDeal | undefined> {
    while (!signal.aborted) {
      const deals = this.unbegun(game, level).filter(({ deal }) => deal !== except);
      const unseen = this.unseen(deals);
      const next =
        unseen.find(({ piles }) => piles) ??
        (unseen.length > 0 ? unseen[randomInt(unseen.length)] : undefined) ??
        deals.sort((a, b) => this.ready.turnOf(a) - this.ready.turnOf(b))[0];
      if (next) {
        // A game that ships no deals finds them at once, so none of its deals need come round again.
        if (suppliedDeals(game, level).length === 0) this.ready.drop([next]);
        else this.ready.give(next);
        return next;
      }
      await this.search(game, level, AWAITED, signal);
    }
    return undefined;
  }

  /** Finds deals until there are enough. */
  async fill(game: GameId, level: Level, signal: AbortSignal): Promise<void> {
    let hasWaited = false;
    while (!signal.aborted) {
      const deals = await this.profile.withRecovery(() => this.unbegun(game, level));
      const unseen = this.unseen(deals);
      const found = unseen.filter(({ piles }) => piles).length;
      if ((found >= STOCKED.found && unseen.length >= STOCKED.inAll) || deals.length >= STOCKED.most) return;
      if (unseen.length > found && !hasWaited) {
        await pause(LEISURE_MS, undefined, { signal, ref: false }).catch(() => {});
        hasWaited = true;
      } else {
        const priority = unseen.length === 0 ? PRIORITY.nextDeal : PRIORITY.spareDeals;
        await this.search(game, level, { priority }, signal);
      }
    }
  }

  /** For before the record is reset or replaced, after which it could no longer say which deals were played. */
  dropBegun(): void {
    for (const game of GAME_IDS) for (const level of LEVELS) this.unbegun(game, level);
  }

  /** Drops on the way any deal that has an attempt, be it typed or played on another computer. */
  private unbegun(game: GameId, level: Level): StockedDeal[] {
    const shipped = suppliedDeals(game, level).map((deal) => ({ game, deal: dealName(deal) }));
    const deals = [...this.ready.found(game, level), ...shipped.filter((one) => !this.ready.isDropped(one))];
    const attempt = sql(this.profile.db, 'SELECT 1 FROM copies WHERE deal = ? AND game = ?');
    const begun = deals.filter(({ deal }) => attempt.get(deal, game));
    this.ready.drop(begun);
    return deals.filter((deal) => !begun.includes(deal));
  }

  private unseen(deals: readonly StockedDeal[]): StockedDeal[] {
    return deals.filter((deal) => this.ready.turnOf(deal) === 0);
  }

  /** Tries one likely deal, and keeps it if it is fair. */
  private async search(game: GameId, level: Level, urgency: Urgency, signal: AbortSignal): Promise<void> {
    const dealt = await this.solver.ask('pick', [game, level], urgency, signal);
    if (dealt && (!canBeUnfair(game) || (await isFair(this.solver, game, dealt.start, urgency, signal))))
      this.ready.add({ game, level, deal: dealt.facts.deal, piles: writePiles(dealt.start).join() });
  }
}
