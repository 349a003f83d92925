// The figures of the overview, in words. Records are those of wins without help; the others go in the note.
import type { DailyRecord } from '../../../shared/daily.ts';
import type { GameId } from '../../../shared/games.ts';
import { t } from '../../../shared/messages/index.ts';
import type { Totals } from '../../../shared/statistics.ts';
import { formatClock, formatDuration, formatNumber, formatRate } from '../../ui/format.ts';
import { app } from '../../state/app.svelte.ts';

export const FIGURE_NAMES = [
  'played',
  'won',
  'rate',
  'clean',
  'streak',
  'bestTime',
  'fewestMoves',
  'daily',
  'timePlayed',
] as const;

export interface Figure {
  value: string;
  note?: string;
}

export type Figures = Partial<Record<(typeof FIGURE_NAMES)[number], Figure>>;

function record(own: number | null, helped: number | null, format: (value: number | null) => string): Figure {
  return {
    value: format(own),
    note: helped === null ? undefined : t('figure.withHelp', { record: format(helped) }),
  };
}

export function figuresOf(game: GameId, totals: Totals, dailies: DailyRecord | undefined): Figures {
  const { played, won, lost, abandoned, winnablePlayed, unhelped, helped, daily, bestStreak, medianMs } =
    totals;
  const ofWinnable = t('figure.rate.note', { rate: formatRate(won, winnablePlayed) });
  const streaks = { best: bestStreak, record: unhelped.bestStreak };
  return {
    played: { value: formatNumber(played), note: t('figure.played.note', { lost, abandoned }) },
    won: { value: formatNumber(won), note: t('figure.won.note', { helped: helped.won }) },
    rate: {
      value: formatRate(won, played),
      note: winnablePlayed > 0 && winnablePlayed < played ? ofWinnable : undefined,
    },
    clean: { value: formatNumber(totals.cleanWins) },
    streak: {
      value: formatNumber(totals.streak),
      note: t(bestStreak > unhelped.bestStreak ? 'figure.streak.firstTries' : 'figure.streak.note', streaks),
    },
    bestTime: record(unhelped.bestMs, helped.bestMs, formatClock),
    fewestMoves: app.traits[game].movesVary
      ? record(unhelped.fewestMoves, helped.fewestMoves, formatNumber)
      : undefined,
    daily: {
      value: t('chart.levels.row', { ...daily }),
      note: dailies?.bestStreak
        ? t('figure.daily.note', { streak: dailies.streak, best: dailies.bestStreak })
        : undefined,
    },
    timePlayed: {
      value: formatDuration(totals.playedMs),
      note: medianMs === null ? undefined : t('figure.timePlayed.note', { time: formatClock(medianMs) }),
    },
  };
}
