import { randomInt } from 'node:crypto';
import type { Day } from '../../../shared/dates.ts';
import { InputError } from '../../../shared/errors.ts';
import type { DealChoice, GameId } from '../../../shared/games.ts';
import { dealName, dealPosition, type Deal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { couldBeDaily, drawNumber } from '../../solver/levels/daily-numbers.ts';
import type { Profile } from '../../store/profile/profile.ts';
import type { Calendar } from '../calendar.ts';
import type { Dealt } from '../dealt.ts';
import { AWAITED, type SolverQueue } from '../workers/solver-queue.ts';
import { Stock } from './stock.ts';

type DealSearch = Promise<Dealt | undefined>;

/** Finds deals, on the worker unless one is in stock. A search that is called off gives undefined. */
export class Dealer {
  private readonly solver: SolverQueue;
  private readonly calendar: Calendar;
  private readonly stock: Stock;
  private readonly onFailure: (error: unknown) => void;
  private preparing = new AbortController();

  constructor(
    profile: Profile,
    solver: SolverQueue,
    calendar: Calendar,
    onFailure: (error: unknown) => void,
  ) {
    this.solver = solver;
    this.calendar = calendar;
    this.stock = new Stock(profile, solver);
    this.onFailure = onFailure;
  }

  /** Stocks up for these choices in the background, in place of any earlier ones. */
  prepare(choices: readonly (readonly [GameId, DealChoice])[]): void {
    this.preparing.abort();
    this.preparing = new AbortController();
    for (const [game, choice] of choices)
      if (choice !== 'any') this.stock.fill(game, choice, this.preparing.signal).catch(this.onFailure);
  }

  /** Never the deal that is in progress. With none in stock, it is enough that hints win it. */
  async chosen(
    game: GameId,
    choice: DealChoice,
    inProgress: string | undefined,
    signal: AbortSignal,
  ): DealSearch {
    if (choice === 'any') return this.plain(game, { number: drawNumber(randomInt) });
    const stocked = await this.stock.take(game, choice, inProgress, (deal) => this.plain(game, deal, signal));
    return stocked ?? this.solver.ask('pick', [game, choice, ['glances', 'hints']], AWAITED, signal);
  }

  /** A deal is the daily of its date however it was asked for. */
  async named(game: GameId, deal: Deal, signal: AbortSignal): DealSearch {
    const { today } = this.calendar;
    const day =
      couldBeDaily(RULES[game], deal) &&
      (await this.solver.ask('dailyDate', [game, deal, today], AWAITED, signal));
    return day ? this.daily(game, day, signal) : this.plain(game, deal, signal);
  }

  async plain(game: GameId, deal: Deal, signal?: AbortSignal): DealSearch {
    if (deal.level) return this.solver.ask('lay', [game, deal], AWAITED, signal);
    const facts = { game, deal: dealName(deal), level: null, daily: null, winnable: null, fair: null };
    return { facts, start: dealPosition(RULES[game], deal) };
  }

  async daily(game: GameId, day: Day, signal: AbortSignal): DealSearch {
    if (day > this.calendar.today) throw new InputError('error.futureDaily');
    return this.solver.ask('daily', [game, day], AWAITED, signal);
  }
}
