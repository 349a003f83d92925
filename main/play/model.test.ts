// Random runs of all that a player can do on one computer, on the real store and workers, held to a plain model.
// Where records meet is left to merging.test.ts.
import fs from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { allAttempts } from '../store/attempts/rows.ts';
import { dailyRecord } from '../store/statistics/daily.ts';
import { statistics } from '../store/statistics/statistics.ts';
import { puzzleTries } from '../store/practice.ts';
import { newFolder } from '../store/testing/profile.ts';
import { ACTIONS, DUCK, openComputer } from './testing/model-actions.ts';
import { Model, slotOf } from './testing/model.ts';

/** `npm run soak` asks for many more. */
const RUNS = Number(process.env.MODEL_RUNS ?? 1);

const byId = (rows) => [...rows].sort((a, b) => a.id.localeCompare(b.id));

function agree(model, { backend, view }) {
  const { db } = backend.profile;
  const { game, kept } = model;
  expect(byId(allAttempts(db))).toMatchObject(byId(model.rows));
  expect(statistics(db, {}, backend.calendar.today).totals).toMatchObject(model.totals);
  expect(dailyRecord(db, DUCK, backend.calendar.today).streak).toBe(model.dailyStreak);
  expect(new Set(db.prepare('SELECT deal FROM stars').pluck().all())).toEqual(kept.stars);
  expect(puzzleTries(backend.profile.db, DUCK)).toHaveLength(model.kept.tries.size);
  const inProgress = [...kept.slots.values()].filter((each) => !model.isFinal(each));
  expect(backend.lobby.inProgress().map(slotOf).sort()).toEqual(inProgress.map(slotOf).sort());
  if (!game) return expect(view()).toBeNull();
  const [undos, help] = [game.attempt?.undos ?? 0, game.attempt?.shown.size ?? 0];
  expect(view()).toMatchObject({ deal: game.deal, daily: game.daily, moveCount: game.step, undos, help });
}

const commands = Object.entries(ACTIONS).flatMap(([name, [check, act, weight = 1]]) =>
  Array(weight).fill(
    fc.nat(11).map((pick) => ({
      check: (world) => Boolean(check(world.model, world)),
      async run(world) {
        const { model, real } = world;
        vi.setSystemTime(Date.now() + 60_000);
        model.calledLost = real.view()?.coach.impasse && model.game;
        await act(model, real, pick, world);
        await new Promise(setImmediate);
        agree(model, real);
      },
      toString: () => `${name}(${pick})`,
    })),
  ),
);

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('no run of play loses, revives or miscounts a game', { timeout: 15_000 * RUNS + 60_000 }, async () => {
  const property = fc.asyncProperty(fc.commands(commands, { maxCommands: 300, size: 'max' }), async (run) => {
    vi.stubEnv('TZ', 'UTC');
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-02T23:50:00Z') });
    const [folder, data] = [newFolder(), newFolder()];
    const world = { folder, real: await openComputer(data), model: new Model() };
    try {
      await fc.asyncModelRun(() => ({ model: world, real: undefined }), run);
    } finally {
      await world.real.backend.close();
      for (const each of [folder, data]) fs.rmSync(each, { recursive: true, maxRetries: 5 });
    }
  });
  await fc.assert(property, { seed: 20261229, numRuns: RUNS, endOnFailure: true });
});
