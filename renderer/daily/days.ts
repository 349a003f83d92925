// A day of the calendar, in words.
import { dailyLevel, type DailyRecord } from '../../shared/daily.ts';
import type { Day } from '../../shared/dates.ts';
import { dealLink } from '../../shared/deal-link.ts';
import type { GameId } from '../../shared/games.ts';
import { t } from '../../shared/messages/index.ts';
import { app } from '../state/app.svelte.ts';
import { formatClock, formatDay } from '../ui/format.ts';

export type DayState = 'won' | 'playing' | 'tried' | 'open';

export function stateOf(record: DailyRecord, day: Day, isInProgress: boolean): DayState {
  if (record.wins[day]) return 'won';
  if (isInProgress) return 'playing';
  return record.tried.includes(day) ? 'tried' : 'open';
}

export function wordState(record: DailyRecord, day: Day, state: DayState): string {
  const win = record.wins[day];
  if (!win) return t(`daily.state.${state}`);
  const manner = win.clean ? 'clean' : win.help > 0 ? 'helped' : win.undos > 0 ? 'undone' : 'later';
  return t('daily.state.won', { onTime: String(win.onTime), manner });
}

export function shortDate(day: Day): string {
  return formatDay(day, { month: 'short', day: 'numeric' });
}

export function monthName(month: Day): string {
  return formatDay(month, { month: 'long', year: 'numeric' });
}

/** Of a day that is won. It names no card and no move. */
export function resultText(game: GameId, record: DailyRecord, day: Day): string {
  const { onTime, clean, activeMs, moveCount, help, undos, accuracy } = record.wins[day]!;
  const moves = app.traits[game].movesVary ? moveCount : 0;
  const manner = [
    clean
      ? t('share.clean')
      : help + undos > 0
        ? t('share.helped', { helped: String(help > 0), undos })
        : t('share.laterTry'),
    accuracy !== null && t('share.accuracy', { accuracy: accuracy / 100 }),
    onTime && day === record.today && t('daily.streak', { streak: record.streak }),
  ];
  return [
    t('share.title', {
      game: { id: `${game}.name` },
      date: formatDay(day),
      level: { id: `level.${dailyLevel(day)}` },
    }),
    t('share.won', { onTime: String(onTime), time: formatClock(activeMs), moves }),
    manner.filter(Boolean).join(' · '),
    dealLink({ game, deal: '', daily: day }),
  ].join('\n');
}
