import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EVALUATION_VERSION } from '../../solver/analysis/version.ts';
import { importRecords, newFolder, record, writeLines } from '../../store/testing/profile.ts';
import { openBackend } from '../testing/open.ts';
import { CAUGHT_UP_GAMES } from './analyst.ts';

async function open(folder = newFolder()) {
  const opened = await openBackend(folder);
  onTestFinished(() => opened.backend.close());
  const { backend } = opened;
  const analysed = async (id) => {
    await backend.analyst.catchUp();
    return backend.attempts.summary(id);
  };
  const mistakes = () => backend.profile.db.prepare('SELECT * FROM mistakes').all();
  return { ...opened, analysed, mistakes };
}

/** Enough of a game of Alaska to give an accuracy. */
const OPENING = { result: 'lost', played: 20 };

/** Always takes the last legal move, which soon loses a winnable deal. */
function loseLoveADuck({ backend, view, move }) {
  while (!view().ending) move(backend.table.session.state.history.legal.at(-1));
  expect(view().ending).toBe('dead-end');
  return view().attemptId;
}

test('a finished game gets its figures unasked, and its costly move is kept', async () => {
  const app = await open();
  await app.deal('love-a-duck', 'hard-1');
  const id = loseLoveADuck(app);
  await vi.waitFor(
    () => expect(app.backend.attempts.summary(id).evaluation).toBe(EVALUATION_VERSION),
    20_000,
  );
  expect(app.backend.attempts.summary(id)).toMatchObject({
    par: 1,
    luck: null,
    cost: 1,
    resultLessLuck: null,
  });
  expect(app.mistakes()).toMatchObject([{ cost: 1 }]);

  app.backend.attempts.delete(id);
  expect(app.mistakes()).toEqual([]);
});

test('a win after backing out of a dead end keeps the mistake that was taken back', async () => {
  const app = await open();
  await app.deal('love-a-duck', 'hard-1');
  const id = loseLoveADuck(app);
  await app.analysed(id);
  app.intend('jump', { step: 0 });
  expect(app.mistakes()).toEqual([]);
  const { rules, position } = app.backend.table.session.state.history;
  const { line } = await app.backend.solver.ask('solve', [rules.id, position], { priority: 2 });
  for (const move of line) if (app.backend.table.session.state.history.legal.includes(move)) app.move(move);
  expect(await app.analysed(id)).toMatchObject({ result: 'won', cost: 1, accuracy: null });
  expect(app.mistakes()).toMatchObject([{ cost: 1 }]);
});

test('old games are caught up newest first, and those with no first line get only their par', async () => {
  const folder = newFolder();
  const on = (day) => ({ id: day, startedAt: `2026-03-${day}T10:00:00Z` });
  const duck = record({ ...on('02'), game: 'love-a-duck' });
  await importRecords(folder, [
    duck,
    record({ ...on('03'), result: 'lost', undos: 2 }),
    record({ ...on('01'), ...OPENING }),
  ]);
  const { backend, analysed } = await open(folder);
  expect(
    backend.attempts
      .toAnalyse({ evaluation: EVALUATION_VERSION, newest: 9, except: [] }, 9)
      .map(({ id }) => id),
  ).toEqual(['03', '02', '01']);

  const clean = await analysed('01');
  expect(clean.accuracy).toBeGreaterThan(0);
  expect(clean).toMatchObject({ luck: null, resultLessLuck: null });
  expect(await analysed('03')).toMatchObject({
    hasFirstLine: false,
    par: clean.par,
    accuracy: null,
    luck: null,
  });
  expect(backend.attempts.toAnalyse({ evaluation: EVALUATION_VERSION, newest: 9, except: [] }, 9)).toEqual(
    [],
  );
  expect(
    backend.attempts.toAnalyse({ evaluation: EVALUATION_VERSION + 1, newest: 9, except: [] }, 9),
  ).toHaveLength(3);
});

test('hinted moves are left out, and an import is analysed when it lands', async () => {
  const { backend, analysed } = await open();
  const hinted = Array.from({ length: 8 }, (_, index) => index);
  const game = { result: 'lost', played: hinted.length };
  const lines = [
    record({ id: 'own', ...game }),
    record({ id: 'hinted', ...game, help: hinted.length, hinted }),
  ];
  await backend.attempts.import(writeLines(join(newFolder(), 'games.jsonl'), lines));
  const own = await analysed('own');
  expect(own.cost).toBeGreaterThan(0);
  expect(await analysed('hinted')).toMatchObject({ cost: 0, accuracy: null, judged: 0 });
});

test('moves do not wake the analysis of old games, but an ending is analysed at once', async () => {
  // Time stands still, so the table never counts as having been still.
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const folder = newFolder();
  await importRecords(folder, [record({ id: 'old' })]);
  const app = await open(folder);
  const { attempts } = app.backend;
  const looks = vi.spyOn(attempts, 'toAnalyse');
  await app.deal('love-a-duck', 'hard-1');
  const playOne = async () => {
    app.move(app.backend.table.session.state.history.legal.at(-1));
    await new Promise(setImmediate);
  };
  await playOne();
  looks.mockClear();
  await playOne();
  await playOne();
  expect(looks).not.toHaveBeenCalled();

  const id = loseLoveADuck(app);
  await vi.waitFor(() => expect(attempts.summary(id).evaluation).toBe(EVALUATION_VERSION), 20_000);
  expect(attempts.summary('old').evaluation).toBeNull();
});

test('only the newest games are caught up, none on battery, and all when the player asks', async () => {
  const folder = newFolder();
  const games = Array.from({ length: CAUGHT_UP_GAMES + 2 }, (_, index) =>
    record({ id: `${index}`, game: 'love-a-duck', result: 'abandoned', played: 0, activeMs: index }),
  );
  await importRecords(folder, games);
  const { analyst, profile } = (await open(folder)).backend;
  const waiting = async () => {
    await analyst.catchUp();
    return profile.db.prepare('SELECT id FROM attempts WHERE evaluation IS NULL ORDER BY id').pluck().all();
  };
  analyst.setOnBattery(true);
  expect(await waiting()).toHaveLength(games.length);
  analyst.setOnBattery(false);
  expect(await waiting()).toEqual(['0', '1']);
  analyst.analyseAll();
  expect(await waiting()).toEqual([]);
});

test('a game that the worker fails on stores nothing, and is analysed at the next launch', async () => {
  const folder = newFolder();
  await importRecords(folder, [record({ game: 'love-a-duck' })]);
  const first = await open(folder);
  vi.spyOn(first.backend.solver, 'ask').mockRejectedValue(new Error('Out of memory'));
  expect(await first.analysed('one')).toMatchObject({ evaluation: null });
  await first.backend.close();
  expect(await (await open(folder)).analysed('one')).toMatchObject({
    evaluation: EVALUATION_VERSION,
    par: 1,
  });
});
