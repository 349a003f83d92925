import { expect, test } from 'vitest';
import { NO_FIGURES } from '../../../shared/statistics.ts';
import { mersenneDraw } from '../../engine/random.ts';
import { databaseOf } from '../testing/database.ts';
import { testFolder } from '../testing/folders.ts';
import { exported, importRecords, record } from '../testing/profile.ts';
import { storeAnalysis } from '../attempts/analyses.ts';
import { findAttempt } from '../attempts/rows.ts';
import { using } from '../profile/database.ts';
import { openForWriting } from '../profile/open.ts';
import { rateWithInterval } from './interval.ts';
import { statsReport } from './report.ts';
import { skill } from './skill.ts';

const twin = (step, cost) => ({ step, cost, kind: 'wrongTwin' });
/** Each on a deal of its own, so each is a first try. */
const firstTries = (attempts) =>
  databaseOf(attempts.map((attempt, index) => ({ deal: `${index + 1}`, judged: 50, ...attempt }))).db;
/** Alternately a lucky win and an unlucky loss. */
const analysed = (count, shuffled = true) =>
  firstTries(
    Array.from({ length: count }, (_, index) => ({
      evaluation: 2,
      par: 0.5,
      shuffled,
      stake: 6,
      lapses: 0.6,
      ...(index % 2 ? { result: 'lost', resultLessLuck: 0.2 } : { resultLessLuck: 0.4 }),
    })),
  );

test('each game is analysed, waiting or too old to be, and an outdated figure stands until it is replaced', () => {
  const db = firstTries([
    { evaluation: 2, stake: 5, lapses: 0 },
    { evaluation: 1, stake: 5, lapses: 1 },
    {},
    { evaluation: 2, hinted: null },
    { hinted: null },
    { game: 'love-a-duck' },
  ]);
  const { alaska, 'love-a-duck': duck } = skill(db, {}, 2);
  expect(alaska).toMatchObject({ played: 5, analysed: 2, waiting: 2, unrecorded: 2 });
  expect(alaska.accuracy).toBe(72.9);
  expect(duck).toMatchObject({ analysed: 0, waiting: 1, accuracy: null });
});

test('nine games give no trend, and twelve give one', () => {
  expect(skill(analysed(9), {}, 2).alaska.trend.points).toEqual([]);
  expect(skill(analysed(12), {}, 2).alaska.trend.points).toEqual(
    [10, 11, 12].map((game) => ({ game, mean: 72.9 })),
  );
});

test('the rate with luck taken out counts only shuffles, and waits until its interval says something', () => {
  expect(skill(analysed(40, false), {}, 2).alaska.shuffles).toEqual({ games: 0, par: null, estimate: null });
  expect(skill(analysed(9), {}, 2).alaska.shuffles).toMatchObject({ games: 9, estimate: null });
  const { shuffles } = skill(analysed(40), {}, 2).alaska;
  expect(shuffles).toMatchObject({ games: 40, par: 0.5, estimate: { rate: 0.3 } });
  const wild = Array.from({ length: 12 }, (_, index) => ({
    evaluation: 2,
    shuffled: true,
    resultLessLuck: index % 2,
  }));
  expect(skill(firstTries(wild), {}, 2).alaska.shuffles).toMatchObject({ games: 12, estimate: null });
});

test('games weigh by what was at stake, and a second try at a deal weighs nothing', () => {
  const long = { evaluation: 2, stake: 9.9, lapses: 1 };
  const brief = { evaluation: 2, stake: 0.1, lapses: 0 };
  const again = { deal: '1', evaluation: 2, stake: 10, lapses: 0 };
  expect(skill(firstTries([long, brief, again]), {}, 2).alaska.accuracy).toBe(72.9);
  expect(skill(firstTries([brief]), {}, 2).alaska.accuracy).toBeNull();
});

test('mistakes are summed by game and kind, costliest first, within the filter', () => {
  const db = firstTries([
    { game: 'love-a-duck', mistakes: [twin(0, 0.25), twin(3, 0.5), { step: 4, cost: 0.1, kind: null }] },
    { game: 'love-a-duck', help: 1, mistakes: [{ step: 1, cost: 0.9, kind: 'ofAnotherVersion' }] },
    { game: 'love-a-duck', hinted: null, mistakes: [twin(0, 1)] },
    { mistakes: [twin(0, 0.2)] },
  ]);
  const twins = { kind: 'wrongTwin', count: 2, cost: 0.75 };
  expect(skill(db, {}, 1)['love-a-duck'].mistakes).toEqual([{ kind: null, count: 2, cost: 1 }, twins]);
  expect(skill(db, { style: 'unhelped' }, 1)['love-a-duck'].mistakes).toEqual([
    twins,
    { kind: null, count: 1, cost: 0.1 },
  ]);
});

test('the interval holds the true rate about 19 times in 20, and is narrower with luck taken out', () => {
  const draw = mersenneDraw(5n);
  const trial = (games, rate, takenOut) =>
    rateWithInterval(
      Array.from({ length: games }, () => rate + (Number(draw(100) < 100 * rate) - rate) * (1 - takenOut)),
    );
  for (const games of [10, 40, 200]) {
    for (const rate of [0.1, 0.45, 0.9]) {
      const widths = [0, 0.5].map((takenOut) => {
        const trials = Array.from({ length: 400 }, () => trial(games, rate, takenOut));
        const held = trials.filter(({ low, high }) => low <= rate && rate <= high).length / trials.length;
        expect(held, `${games} games at ${rate}`).toBeGreaterThan(0.9);
        return trials.reduce((sum, { low, high }) => sum + high - low, 0);
      });
      expect(widths[1]).toBeLessThan(widths[0]);
    }
  }
  // Agresti and Coull: 12 of 14, less 1.96 of its standard errors.
  expect(rateWithInterval(new Array(10).fill(1))).toEqual({ rate: 1, low: 0.6738, high: 1 });
  expect(rateWithInterval(new Array(10).fill(-0.2))).toMatchObject({ rate: 0, low: 0 });
});

test('stats keeps its released fields, in which a helped win counts, and adds the new ones', () => {
  const { db } = databaseOf([
    { deal: '1', activeMs: 100, moveCount: 60, help: 60 },
    {
      deal: '2',
      activeMs: 500,
      moveCount: 90,
      evaluation: 1,
      judged: 90,
      stake: 10,
      lapses: 1,
      daily: '2026-03-01',
    },
  ]);
  const [alaska] = statsReport(db, '2026-03-02', 1);
  expect(JSON.stringify(alaska)).toContain(
    '{"game":"alaska","played":2,"won":2,"lost":0,"abandoned":0,"streak":2,"bestStreak":2,"cleanWins":1,' +
      '"winnablePlayed":2,"bestMs":100,"medianMs":300,"fewestMoves":60,"playedMs":600,',
  );
  expect(alaska).toMatchObject({
    unhelped: { won: 1, bestMs: 500, fewestMoves: 90, bestStreak: 1 },
    helped: { won: 1, bestMs: 100, fewestMoves: 60 },
    daily: { played: 1, won: 1, streak: 1, bestStreak: 1 },
    analysis: { analysed: 1, waiting: 1, unrecorded: 0 },
    accuracy: 72.9,
    fairWinRate: null,
    mistakes: [],
  });
});

test('the CSV has the new figures after its released columns, and the export has none of them', async () => {
  const folder = testFolder();
  await importRecords(folder, [record(), record({ id: 'two', startedAt: '2026-03-02T10:00:00Z' })]);
  const before = await exported(folder);
  const figures = {
    ...NO_FIGURES,
    evaluation: 1,
    par: 0.4,
    luck: -0.25,
    cost: 0.1,
    accuracy: 91.5,
    resultLessLuck: 1.25,
  };
  await using(await openForWriting(folder), (db) =>
    storeAnalysis(db, { attempt: findAttempt(db, 'one')!, figures, mistakes: [] }),
  );
  const [header, first, second] = (await exported(folder, 'csv')).trim().split('\r\n');
  expect(header).toBe(
    'id,game,deal,level,daily,winnable,result,reason,startedAt,endedAt,day,activeSeconds,moveCount,cardsHome,' +
      'undos,help,clean,starred,par,luck,cost,accuracy,fairResult',
  );
  expect(first).toMatch(/,52,0,0,true,false,0.4,-0.25,0.1,91.5,1.25$/);
  expect(second).toMatch(/,52,0,0,false,false,,,,,$/);
  expect(await exported(folder)).toBe(before);
});
