import { expect, test } from 'vitest';
import { daysOfMonth } from '../../shared/dates.ts';
import { LEVELS } from '../../shared/games.ts';
import { nextGoal } from './next-goal.ts';

function goalOf(dailiesWon: number, levelsWon: string[], nextLevel = null) {
  const wins = Object.fromEntries(
    ['2026-01-31', ...daysOfMonth('2026-02-01').slice(0, dailiesWon)].map((day) => [day, {}]),
  );
  const levels = Object.fromEntries(
    LEVELS.map((level) => [level, { won: Number(levelsWon.includes(level)) }]),
  );
  return nextGoal({ today: '2026-02-28', wins }, levels, { nextLevel });
}

test('the next level is the goal until a daily deal of this month is won', () => {
  expect(goalOf(0, [])).toEqual({ level: 'easy', isReady: false });
  expect(goalOf(0, ['medium'])).toEqual({ level: 'hard', isReady: false });
  expect(goalOf(1, ['medium'])).toEqual({ month: '2026-02-01', won: 1, days: 28 });
  expect(goalOf(0, ['expert'])).toMatchObject({ won: 0 });
});

test('a level that the player is ready for comes before any medal but one that is nearly won', () => {
  expect(goalOf(20, ['hard'], 'hard')).toEqual({ level: 'hard', isReady: true });
  expect(goalOf(21, ['hard'], 'hard')).toMatchObject({ won: 21 });
});

test('a medal that is won is no goal', () => {
  expect(goalOf(28, ['hard'])).toEqual({ level: 'expert', isReady: false });
  expect(goalOf(28, ['expert'])).toBeUndefined();
});
