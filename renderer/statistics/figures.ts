import { t } from '../../shared/messages/index.ts';
import type { Totals } from '../../shared/statistics.ts';
import { formatClock, formatDuration, formatNumber, formatRate } from '../ui/format.ts';

type FigureName = 'played' | 'won' | 'rate' | 'clean' | 'streak' | 'bestTime' | 'fewestMoves' | 'timePlayed';

export function figuresOf(totals: Totals): { name: FigureName; value: string; note: string }[] {
  const { played, won, lost, abandoned, winnablePlayed } = totals;
  const values: Record<FigureName, string> = {
    played: formatNumber(played),
    won: formatNumber(won),
    rate: formatRate(won, played),
    clean: formatNumber(totals.cleanWins),
    streak: formatNumber(totals.streak),
    bestTime: formatClock(totals.bestMs),
    fewestMoves: formatNumber(totals.fewestMoves),
    timePlayed: formatDuration(totals.playedMs),
  };
  const details = {
    won,
    lost,
    abandoned,
    winnable: winnablePlayed,
    rate: formatRate(won, winnablePlayed),
    best: totals.bestStreak,
    median: formatClock(totals.medianMs),
  };
  return (Object.keys(values) as FigureName[]).map((name) => ({
    name,
    value: values[name],
    note: t(`figure.${name}.note`, details),
  }));
}
