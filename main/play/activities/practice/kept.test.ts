// What becomes of practice when profiles are upgraded, merged and mended.
import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { addTry, saveRound, type Try } from '../../../store/practice.ts';
import { databasePath, using } from '../../../store/profile/database.ts';
import { salvage } from '../../../store/profile/salvage.ts';
import { testFolder } from '../../../store/testing/folders.ts';
import { playing } from '../../testing/session.ts';
import { exampleOf } from './example.ts';

const game = 'love-a-duck';
const puzzle = { ...exampleOf({ game, kind: 'wrongTwin' }), rating: 1000 };
const triesIn = (db) => db.prepare('SELECT * FROM practice_tries ORDER BY id').all();

afterEach(() => void vi.useRealTimers());

function setToday(day: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${day}T12:00`), shouldAdvanceTime: true });
}

async function profileWith(tries: Partial<Try>[]) {
  const { backend, folder } = await playing();
  for (const tried of tries)
    addTry(backend.profile.db, {
      ...puzzle,
      outcome: 'right',
      helped: 0,
      day: '2026-03-01',
      triedAt: 1,
      ...tried,
    });
  await backend.data.call('saveProfile', join(folder, 'saved.eider'));
  return join(folder, 'saved.eider');
}

test('version 3’s positions come back on their days, with their cards, a shipped one too', async () => {
  const folder = testFolder();
  fs.copyFileSync(new URL('../../../store/fixtures/profile-3.eider', import.meta.url), databasePath(folder));
  await using(new Sqlite(databasePath(folder)), (db) =>
    db.exec(`INSERT INTO practice VALUES
      ('alaska homeTooSoon 72 2H>f', NULL, '2026-12-24', 5, '2026-12-31', 1),
      ('alaska buried 97 5H>0', NULL, '2026-12-01', 5, NULL, 2),
      ('alaska takenPlace 84 AH>6', NULL, '2026-12-01', 5, NULL, 1),
      ('alaska buried 1 AC>0', NULL, '2026-12-01', 5, '2026-12-03', 0)`),
  );
  setToday('2026-12-30');
  const { backend, view, intend, move } = await playing(game, '1', folder);
  const due = () => ['alaska', game].map((each) => backend.practice.summary({ game: each }).due);
  expect(due()).toEqual([0, 0]);
  setToday('2026-12-31');
  expect(due()).toEqual([1, 1]);
  expect(backend.practice.summary({ game }).hasUntried).toBe(false);

  await backend.lobby.startPractice({ game, source: 'mistakes' });
  await intend('showAnswer');
  expect(view().practice.answer.fault).toMatchObject({ reason: { kind: 'wrongTwin' } });

  await backend.lobby.startPractice({ game: 'alaska', source: 'mistakes' });
  expect(view().piles[4].cards).toEqual(['JH', 'QH']);
  move('3H>3');
  await expect.poll(() => view().practice.results).toMatchObject([{ outcome: 'right', returnsInDays: null }]);
});

test('tries merge to one rating and one schedule, in any order and any number of times', async () => {
  const mistake = { rating: null };
  const shared = [{ triedAt: 1 }, { ...mistake, outcome: 'wrong', triedAt: 2 }];
  const files = [
    await profileWith([...shared, { triedAt: 7, rating: 1200 }, { ...mistake, triedAt: 9 }]),
    await profileWith([
      ...shared,
      { triedAt: 7, outcome: 'wrong' },
      { ...mistake, triedAt: 9, outcome: 'shown' },
    ]),
  ];
  const records = [];
  for (const order of [
    [0, 1, 1, 0],
    [1, 0],
  ]) {
    const { backend } = await playing();
    const added = [];
    for (const index of order) added.push((await backend.attempts.import(files[index])).practice);
    // All the tries are of one position.
    expect(added).toEqual([1, 1, 0, 0].slice(0, order.length));
    expect(triesIn(backend.profile.db)).toHaveLength(6);
    records.push([
      backend.practice.summary({ game }),
      backend.practice.ratingHistories({}),
      triesIn(backend.profile.db),
    ]);
  }
  expect(records[0]).toEqual(records[1]);
  expect(records[0][0].due).toBe(1);
});

test('a profile with a try whose cards or trap are impossible is refused', async () => {
  const { backend } = await playing();
  for (const wrong of [{ cards: 'KC,KC' }, { trap: '2C>f' }, { rating: 9000 }])
    await expect(backend.attempts.import(await profileWith([wrong]))).rejects.toThrow(/piles|2C>f|rating/);
  expect(triesIn(backend.profile.db)).toEqual([]);
});

test('tries are salvaged from a damaged file', async () => {
  const path = await profileWith([{ triedAt: 1 }, { triedAt: 2 }]);
  const [tries, page, pageSize] = await using(new Sqlite(path), (db) => [
    triesIn(db),
    db.prepare("SELECT rootpage FROM sqlite_schema WHERE name = 'settings'").pluck().get(),
    db.pragma('page_size', { simple: true }),
  ]);
  fs.writeFileSync(path, fs.readFileSync(path).fill(0xff, (page - 1) * pageSize, page * pageSize));
  const fresh = new Sqlite(':memory:');
  expect(salvage(path, fresh).whole).toBe(false);
  expect(triesIn(fresh)).toEqual(tries);
});

test('a new round takes the place of a left one that cannot be played', async () => {
  const { backend, view } = await playing();
  const request = { game, source: 'puzzles' } as const;
  const open = { exercise: puzzle, moves: ['2C>f'], helped: false };
  const results = [{ outcome: 'right', helped: false, points: 9, returnsInDays: null }];
  saveRound(backend.profile.db, request, { rating: 1000, results, open });
  await backend.lobby.startPractice(request);
  expect(view().practice).toMatchObject({ place: 0, results: [] });
});
