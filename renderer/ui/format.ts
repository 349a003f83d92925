// Numbers, times and dates in the system's locale.
import type { Day } from '../../shared/dates.ts';
import { firstWeekday } from '../../shared/messages/formats.ts';
import { dateFormat, numberFormat, t } from '../../shared/messages/index.ts';

const MOST_DECIMALS = 6;

export function formatNumber(value: number | null): string {
  return value === null ? t('stats.none') : numberFormat().format(value);
}

/** A percentage, with decimals where rounding would turn nearly all into 100%, or nearly none into 0%. */
export function formatRate(part: number, whole = 1): string {
  if (whole === 0) return t('stats.none');
  const rate = part / whole;
  const percentFromEnd = 100 * Math.min(rate, 1 - rate);
  let digits = rate < 0.1 ? 1 : 0;
  while (percentFromEnd > 0 && percentFromEnd * 10 ** digits < 0.51 && digits < MOST_DECIMALS) digits++;
  return numberFormat({ style: 'percent', maximumFractionDigits: digits }).format(rate);
}

/** Accuracy is stored from 0 to 100. */
export function formatAccuracy(accuracy: number | null): string {
  return accuracy === null ? t('stats.none') : formatRate(accuracy, 100);
}

/** As a stopwatch shows it: 4:07, or 1:04:07. */
export function formatClock(ms: number | null): string {
  if (ms === null) return t('stats.none');
  const seconds = Math.floor(ms / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts
    .slice(seconds < 3600 ? 1 : 0)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, '0'))
    .join(':');
}

export function formatDuration(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes === 0) return t('time.seconds', { seconds: Math.floor(ms / 1000) });
  if (minutes < 60) return t('time.minutes', { minutes });
  return t('time.hours', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export function formatDay(day: Day, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return dateFormat({ ...options, timeZone: 'UTC' }).format(Date.parse(day));
}

export function formatMoment(time: number, timeStyle: 'short' | 'medium' = 'short'): string {
  return dateFormat({ dateStyle: 'medium', timeStyle }).format(time);
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes < 1e6 ? ['kilobyte', 1e3] : ['megabyte', 1e6];
  return numberFormat({ style: 'unit', unit, maximumFractionDigits: 0 }).format(bytes / size);
}

/** Days since the week began, by the locale's first weekday. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() - firstWeekday() + 7) % 7;
}
