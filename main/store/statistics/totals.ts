// The totals of some attempts, which are counted in the order of play.
import type { Day } from '../../../shared/dates.ts';
import type { Records, Result, Totals } from '../../../shared/statistics.ts';
import { Streak } from '../attempts/conclusions.ts';

export interface Counted {
  result: Result;
  activeMs: number | null;
  moveCount: number;
  daily: Day | null;
  winnable: boolean;
  helped: boolean;
  firstTry: boolean;
  cleanTry: boolean;
}

function least(known: number | null, value: number | null): number | null {
  return known === null || (value !== null && value < known) ? value : known;
}

function median(sorted: Float64Array): number | null {
  if (sorted.length === 0) return null;
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

const noRecords = (): Records => ({ won: 0, bestMs: null, fewestMoves: null });

export class TotalsCounter {
  private readonly results: Record<Result, number> = { won: 0, lost: 0, abandoned: 0 };
  private readonly sums = { cleanWins: 0, winnablePlayed: 0, playedMs: 0 };
  private readonly streak = new Streak();
  private readonly unhelpedStreak = new Streak();
  private readonly unhelped = noRecords();
  private readonly helped = noRecords();
  private readonly dailies = { played: new Set<Day>(), won: new Set<Day>() };
  private readonly times: number[] = [];

  count({ result, activeMs, moveCount, daily, winnable, helped, firstTry, cleanTry }: Counted): void {
    const won = result === 'won';
    this.results[result]++;
    this.streak.count(won);
    this.unhelpedStreak.countForRecord({ won, helped, firstTry });
    this.sums.cleanWins += Number(won && cleanTry);
    this.sums.winnablePlayed += Number(winnable);
    this.sums.playedMs += activeMs ?? 0;
    if (daily) this.dailies.played.add(daily);
    if (!won) return;

    const records = helped ? this.helped : this.unhelped;
    records.won++;
    if (firstTry) records.bestMs = least(records.bestMs, activeMs);
    if (firstTry) records.fewestMoves = least(records.fewestMoves, moveCount);
    if (activeMs !== null) this.times.push(activeMs);
    if (daily) this.dailies.won.add(daily);
  }

  countUnfinishedDaily(daily: Day): void {
    this.dailies.played.add(daily);
  }

  totals(): Totals {
    const { results, sums, streak, unhelped, helped, dailies } = this;
    return {
      played: results.won + results.lost + results.abandoned,
      ...results,
      streak: streak.current,
      bestStreak: streak.best,
      cleanWins: sums.cleanWins,
      winnablePlayed: sums.winnablePlayed,
      bestMs: least(unhelped.bestMs, helped.bestMs),
      medianMs: median(Float64Array.from(this.times).sort()),
      fewestMoves: least(unhelped.fewestMoves, helped.fewestMoves),
      playedMs: sums.playedMs,
      unhelped: { ...unhelped, bestStreak: this.unhelpedStreak.best },
      helped,
      daily: { played: dailies.played.size, won: dailies.won.size },
    };
  }
}
