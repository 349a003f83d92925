import { expect, test } from 'vitest';
import { daysAway, whyBack } from './schedule.ts';

const triesOf = (outcomes: string, day = '2026-03-28') =>
  outcomes
    .split(' ')
    .map((word) => ({ outcome: word.replace('?', ''), helped: Number(word.endsWith('?')), day }));

test.each([
  ['right', null],
  ['wrong', 2],
  ['shown right', 7],
  ['wrong right right', null],
  ['wrong right wrong right', 7],
  ['right?', 2],
  ['wrong right right? right', 7],
  ['skipped', 2],
  ['skipped right', null],
  ['wrong right unsure right', null],
])('after %s a position is away for %s days', (outcomes, days) => {
  expect(daysAway(triesOf(outcomes))).toBe(days);
});

test('only a missed position is said to have come back, and a wrong clock puts none off', () => {
  const days = ['2026-03-26', '2026-03-27', '2026-03-29', '2026-03-30'];
  expect(days.map((day) => whyBack(triesOf('wrong'), day))).toEqual([
    'missed',
    undefined,
    undefined,
    'missed',
  ]);
  expect(['skipped', 'wrong skipped', 'right'].map((tries) => whyBack(triesOf(tries), '2026-04-30'))).toEqual(
    ['skipped', 'missed', undefined],
  );
});
