// What must hold of any record, however it was come by. These properties have no model of the rules: they compare
// the record with itself, and with a journal of what happened.
import fs from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { rebuildCache } from '../store/attempts/cache.ts';
import { importFile } from '../store/attempts/import.ts';
import { allAttempts, allSummaries } from '../store/attempts/rows.ts';
import { using } from '../store/profile/database.ts';
import { openForReading } from '../store/profile/open.ts';
import { inMemory } from '../store/profile/state.ts';
import { statistics } from '../store/statistics/statistics.ts';
import { newFolder } from '../store/testing/profile.ts';
import { World, type Computer, type Happening } from './testing/computers.ts';

/** `npm run soak` asks for many more. */
const RUNS = Number(process.env.MERGE_RUNS ?? 2);
const STEPS = 45;

/** Each leans on one kind of trouble. An action is as likely as it is often named, and `+` joins two into one. */
const MIXES = {
  'wrong clocks': { deals: 12, actions: 'giveUp giveUp win win win setClock setClock merge' },
  'help on another computer': { deals: 3, actions: 'move move hint hint win merge delete' },
  'games in progress': { deals: 40, actions: 'move move replace+newGame replace+move merge merge undo win' },
  'dead ends': { deals: 40, actions: 'lose+save undo+hint undo+move newGame mergeOwn mergeOwn' },
  everything: {
    deals: 10,
    actions:
      'newGame move lose+save win win giveUp undo+move hint setClock save replace delete merge merge mergeOwn',
  },
};

const world = new World(newFolder());
afterAll(async () => {
  await world.close();
  vi.useRealTimers();
  fs.rmSync(world.folder, { recursive: true, maxRetries: 5 });
});

const recordIn = (db) => ({
  games: [...allAttempts(db)],
  clean: [...allSummaries(db)].flatMap(({ id, clean }) => (clean ? id : [])),
  figures: [{}, { style: 'clean' }, { style: 'helped' }].map((filter) =>
    statistics(db, filter, '2027-01-10'),
  ),
});
const recordOf = ({ app }: Computer) => recordIn(app.backend.profile.db);
const playingOn = ({ app }: Computer) =>
  app.backend.lobby
    .inProgress()
    .flatMap(({ attemptId, deal, moveCount }) => (attemptId ? { deal, moveCount } : []));

async function mergeShorteningNoGameUnsaid(computer: Computer, saved) {
  const before = playingOn(computer);
  const { ended = [] } = await world.merge(computer, saved);
  const goingOn = before.filter(({ deal }) => !ended.some((named) => named.deal === deal));
  expect.soft(playingOn(computer), 'no merge shortens a game in progress without saying so').toEqual(goingOn);
}

async function mergeOwnChangingNothing(computer: Computer) {
  if (computer.ownFiles.length === 0) return;
  const before = [recordOf(computer), playingOn(computer)];
  await world.merge(computer, { path: world.pick(computer.ownFiles) });
  expect
    .soft([recordOf(computer), playingOn(computer)], 'its own earlier copy changes nothing')
    .toEqual(before);
}

/** Undefined where nobody could know. */
function cameBefore(one: Happening, other: Happening) {
  if (other.held.has(one) || one.held.has(other)) return other.held.has(one);
  return one.isRightlyDated && other.isRightlyDated ? one.trueTime < other.trueTime : undefined;
}

function expectCleanWinsAndOrder(computer: Computer) {
  const [{ games, clean }, known] = [recordOf(computer), [...computer.knows]];
  const ends = games.map(({ id, startedAt, endedAt }) => {
    const own = known.filter(({ what, attempt }) => what === 'end' && attempt === id);
    const dated = own.filter((end) => Math.max(end.endedAt!, startedAt) === endedAt);
    return dated.length === 1 ? dated[0] : undefined;
  });
  for (const [index, { id, deal, result, undos, placedAt }] of games.entries()) {
    const [start, end] = [
      known.find(({ what, attempt }) => what === 'start' && attempt === id)!,
      ends[index],
    ];
    if (!end) continue;
    const overtaken = games.filter((other, at) => end.held.has(ends[at]!) && other.placedAt >= placedAt);
    expect.soft(overtaken.length, 'a game comes after those that its record held').toBe(0);
    if (result !== 'won') continue;
    const atDeal = known.filter((each) => each.deal === deal && each !== start);
    const spoilers = [
      ...atDeal
        .filter((each) => each.what === 'start' && computer.attempts.has(each.attempt))
        .map((each) => cameBefore(each, start)),
      ...atDeal.filter(({ what }) => what === 'help').map((each) => cameBefore(each, end)),
    ];
    const isClean = undos === 0 && !spoilers.includes(true);
    if (!isClean || !spoilers.includes(undefined))
      expect.soft(clean.includes(id), `a win is clean exactly as defined (${deal})`).toBe(isClean);
  }
}

function expectNothingFromCache(computer: Computer) {
  const db = inMemory(computer.app.backend.profile.db.serialize());
  db.exec(`
    UPDATE attempt_copies SET cards = '', ending = NULL, result = NULL, moveCount = 0, cardsHome = 0, hasFirstLine = 0,
      status = 'dropped', firstTry = 0, help = 9, cleanTry = 0, placedAt = NULL, undos = iif(log IS NULL, undos, 9);
    UPDATE endings SET place = NULL, holdsAll = 0`);
  rebuildCache(db);
  expect.soft(recordIn(db), 'dropping every cache changes no figure').toEqual(recordOf(computer));
  db.close();
}

async function expectOneRecord(name: string) {
  const saved = await Promise.all(world.computers.map((computer) => world.save(computer)));
  const fresh = join(world.folder, name);
  for (const index of [2, 0, 1, 0]) await importFile(fresh, saved[index].path);
  const record = await using(openForReading(fresh), recordIn);
  for (const [index, computer] of world.computers.entries()) {
    for (const turn of [1, 2]) await mergeShorteningNoGameUnsaid(computer, saved[(index + turn) % 3]);
    expect.soft(recordOf(computer), 'merging in any order, or twice, gives one record').toEqual(record);
    expectCleanWinsAndOrder(computer);
    expectNothingFromCache(computer);
  }
}

const ACTIONS = {
  ...world.actions,
  merge: async (computer) =>
    mergeShorteningNoGameUnsaid(computer, await world.save(world.pick(world.computers))),
  mergeOwn: mergeOwnChangingNothing,
};

describe.each(Object.entries(MIXES))('with %s', (mix, { deals, actions }) => {
  test.each(Array.from({ length: RUNS }, (_, run) => run + 2))(
    'seed %i',
    { timeout: 120_000 },
    async (seed) => {
      await world.begin(seed, deals);
      let computer = world.computers[0];
      for (let step = 0; step < STEPS; step++) {
        if (world.draw(4) === 0) computer = world.pick(world.computers);
        for (const action of world.pick(actions.split(' ')).split('+')) await ACTIONS[action](computer);
        expectCleanWinsAndOrder(computer);
        if (step % 3 === 0) expectNothingFromCache(computer);
      }
      await expectOneRecord(`${mix} ${seed}`);
    },
  );
});
