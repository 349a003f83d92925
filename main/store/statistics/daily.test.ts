import { afterEach, expect, test, vi } from 'vitest';
import { daysOfMonth } from '../../../shared/dates.ts';
import { parseAttempt } from '../attempts/format.ts';
import { emptyDatabase } from '../profile/database.ts';
import { addAttempt } from '../testing/database.ts';
import { record } from '../testing/profile.ts';
import { dailyRecord } from './daily.ts';

/** Each game is won at noon on its date, unless told otherwise. */
function recordOf(games, today) {
  const db = emptyDatabase();
  for (const [index, game] of games.entries()) {
    const fields = {
      id: `id-${index}`,
      deal: game.daily.replaceAll('-', ''),
      startedAt: `${game.daily}T12:00Z`,
    };
    addAttempt(db, parseAttempt(JSON.stringify(record({ ...fields, ...game }))));
  }
  return dailyRecord(db, 'alaska', today);
}

afterEach(() => vi.unstubAllEnvs());

test('a daylight-saving change does not break a daily streak', () => {
  vi.stubEnv('TZ', 'Europe/Berlin');
  const games = [
    { daily: '2026-03-28', startedAt: '2026-03-27T23:30Z' },
    { daily: '2026-03-29', startedAt: '2026-03-28T23:30Z' },
    { daily: '2026-03-30', startedAt: '2026-03-29T22:30Z' },
  ];
  const streaks = ['2026-03-30', '2026-03-31', '2026-04-01'].map((today) => recordOf(games, today).streak);
  expect(streaks).toEqual([3, 3, 0]);
});

test('a daily deal that runs over midnight is on its date, but not one left until the next evening', () => {
  vi.stubEnv('TZ', 'UTC');
  const begun = { daily: '2026-05-01', startedAt: '2026-05-01T23:55Z' };
  const lost = { daily: '2026-04-30', result: 'lost' };
  expect(recordOf([{ ...begun, endedAt: '2026-05-02T00:06Z' }, lost], '2026-05-02')).toMatchObject({
    wins: { '2026-05-01': { onTime: true, clean: true } },
    tried: ['2026-04-30'],
    streak: 1,
    nextToWin: '2026-05-02',
  });
  expect(recordOf([{ ...begun, endedAt: '2026-05-02T19:00Z' }], '2026-05-02')).toMatchObject({
    wins: { '2026-05-01': { onTime: false } },
    streak: 0,
  });
});

test('old days won in one sitting make no streak, but fill the month', () => {
  vi.stubEnv('TZ', 'UTC');
  const february = daysOfMonth('2026-02-01').map((daily) => ({
    daily,
    help: 5,
    startedAt: '2026-03-01T10:00Z',
  }));
  expect(recordOf(february.slice(1), '2026-03-01')).toMatchObject({
    streak: 0,
    bestStreak: 0,
    fullMonths: [],
  });
  expect(recordOf([...february, { daily: '2026-03-01' }], '2026-03-01')).toMatchObject({
    streak: 1,
    wins: { '2026-02-28': { onTime: false, clean: false, help: 5 } },
    fullMonths: [{ month: '2026-02-01', onTime: false }],
    nextToWin: '2026-01-31',
  });
});

test('a month’s mark and the longest streak outlast the streak, and a later win does not displace the first', () => {
  vi.stubEnv('TZ', 'UTC');
  const again = { daily: '2026-02-10', startedAt: '2026-02-20T10:00Z' };
  const games = [...daysOfMonth('2026-02-01').map((daily) => ({ daily })), again];
  expect(recordOf(games, '2027-01-01')).toMatchObject({
    streak: 0,
    bestStreak: 28,
    fullMonths: [{ month: '2026-02-01', onTime: true }],
    wins: { '2026-02-10': { id: 'id-9' } },
  });
});
