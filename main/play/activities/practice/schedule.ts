// When a mistake comes back, worked out from the tries at its position.
import { addDays, type Day } from '../../../../shared/dates.ts';
import type { Try } from '../../../store/practice.ts';

/** A miss has to be followed by this many right answers. */
const RIGHTS_TO_LEARN = 2;
const DAYS_AWAY = { afterRight: 7, otherwise: 2 };

type Scheduled = Pick<Try, 'outcome' | 'helped' | 'day'>;

/** How many right answers are still needed. Undefined for a position that has only been skipped. */
function rightsOwed(tries: readonly Scheduled[]): number | undefined {
  let owed: number | undefined;
  for (const tried of tries) {
    if (isUnaidedRight(tried)) owed = Math.max(0, (owed ?? 0) - 1);
    else if (tried.outcome !== 'skipped' && tried.outcome !== 'unsure') owed = RIGHTS_TO_LEARN;
  }
  return owed;
}

const isUnaidedRight = ({ outcome, helped }: Scheduled): boolean => outcome === 'right' && !helped;

/** Counted from the last of these tries, which are in order. Null once the position is learnt. */
export function daysAway(tries: readonly Scheduled[]): number | null {
  if (rightsOwed(tries) === 0) return null;
  return isUnaidedRight(tries.at(-1)!) ? DAYS_AWAY.afterRight : DAYS_AWAY.otherwise;
}

/** Undefined while a position is away, and once it is learnt. */
export function whyBack(tries: readonly Scheduled[], today: Day): 'missed' | 'skipped' | undefined {
  const [days, { day }] = [daysAway(tries), tries.at(-1)!];
  // A try after tomorrow, which no journey explains, was dated by a wrong clock and puts nothing off.
  if (days === null || (addDays(day, days) > today && day <= addDays(today, 1))) return undefined;
  return rightsOwed(tries) ? 'missed' : 'skipped';
}
