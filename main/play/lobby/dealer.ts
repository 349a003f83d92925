import { randomInt } from 'node:crypto';
import type { Day } from '../../../shared/dates.ts';
import { InputError } from '../../../shared/errors.ts';
import type { DealChoice, GameId } from '../../../shared/games.ts';
import { dealName, dealPosition, parseDeal, type Deal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { parsePosition } from '../../engine/notation.ts';
import { couldBeDaily, drawNumber } from '../../solver/levels/daily-numbers.ts';
import { canBeUnfair } from '../../solver/levels/trials.ts';
import type { Calendar } from '../calendar.ts';
import type { Dealt } from '../dealt.ts';
import { AWAITED, type SolverQueue } from '../workers/solver-queue.ts';
import type { Stock } from './stock.ts';

type DealSearch = Promise<Dealt | undefined>;

/** Finds deals, on the worker unless one is in stock. A search that is called off gives undefined. */
export class Dealer {
  private readonly solver: SolverQueue;
  private readonly calendar: Calendar;
  private readonly stock: Stock;
  private readonly onFailure: (error: unknown) => void;
  private preparing = new AbortController();

  constructor(stock: Stock, solver: SolverQueue, calendar: Calendar, onFailure: (error: unknown) => void) {
    this.stock = stock;
    this.solver = solver;
    this.calendar = calendar;
    this.onFailure = onFailure;
  }

  /** Stocks up for these choices in the background, in place of any earlier ones. */
  prepare(choices: readonly (readonly [GameId, DealChoice])[]): void {
    this.preparing.abort();
    this.preparing = new AbortController();
    for (const [game, choice] of choices)
      if (choice !== 'any') this.stock.fill(game, choice, this.preparing.signal).catch(this.onFailure);
  }

  /** Never the deal that is in progress. */
  async chosen(
    game: GameId,
    choice: DealChoice,
    inProgress: string | undefined,
    signal: AbortSignal,
  ): DealSearch {
    if (choice === 'any') return this.plain(game, { number: drawNumber(randomInt) });
    const stocked = await this.stock.take(game, choice, inProgress, signal);
    if (!stocked) return undefined;
    const { deal, piles } = stocked;
    const start = piles
      ? parsePosition(RULES[game], piles.split(','))
      : (await this.plain(game, parseDeal(RULES[game], deal), signal))?.start;
    const fair = canBeUnfair(game) || null;
    return start && { facts: { game, deal, level: choice, daily: null, winnable: true, fair }, start };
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
