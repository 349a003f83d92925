import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dealName } from '../../engine/deals.ts';
import { ODDS_VERSION } from '../../solver/analysis/version.ts';
import { suppliedDeals } from '../../solver/levels/supply.ts';
import { ReadyDeals } from '../../store/ready-deals.ts';
import { testFolder } from '../../store/testing/folders.ts';
import { importRecords, record } from '../../store/testing/profile.ts';
import { openBackend } from '../testing/open.ts';
import { AWAITED } from '../workers/solver-queue.ts';
import { Stock, STOCKED } from './stock.ts';

const SHIPPED = suppliedDeals('alaska', 'easy').map(dealName);
const CLASSIC = 'love-a-duck-classic';
const soon = (read) => expect.poll(read, { timeout: 45_000 });
const played = (folder, deals) =>
  importRecords(
    folder,
    deals.map((deal) => record({ id: deal, game: 'alaska', deal, result: 'lost' })),
  );

async function opened(folder = testFolder()) {
  const app = await openBackend(folder);
  onTestFinished(() => app.backend.close());
  // Calls off the lobby's own stocking up, which would race the test's.
  app.backend.lobby.stop();
  async function newGame(game = 'alaska', choice = 'easy') {
    await app.backend.lobby.start(game, { from: 'choice', choice }, true);
    return app.view().deal;
  }
  async function newGames(count, game = 'alaska') {
    const deals = [];
    while (deals.length < count) deals.push(await newGame(game));
    return deals;
  }
  const stock = new Stock(app.backend.profile, app.backend.solver, app.ready);
  const fill = (game) => stock.fill(game, 'easy', new AbortController().signal);
  return { ...app, folder, newGame, newGames, fill };
}

test('a new profile gets fair deals with no search, in an order of its own', async () => {
  const orders = [];
  for (const app of [await opened(), await opened()]) {
    const ask = vi.spyOn(app.backend.solver, 'ask');
    const order = await app.newGames(10);
    expect(app.view()).toMatchObject({ level: 'easy', winnable: true, fair: true });
    expect(ask.mock.calls.filter(([task]) => task === 'pick')).toEqual([]);
    expect(SHIPPED).toEqual(expect.arrayContaining(order));
    expect(new Set(order).size).toBe(10);
    orders.push(order);
  }
  expect(orders[0]).not.toEqual(orders[1]);
});

test('deals that were only looked at come round again in turn, after a relaunch too, and no begun one does', async () => {
  const folder = testFolder();
  await played(folder, SHIPPED.slice(4));
  const first = await opened(folder);
  const [one, begun] = await first.newGames(2);
  const [[card, [target]]] = Object.entries(first.view().targets);
  first.move(`${card}>${target}`);
  const [three, four] = await first.newGames(2);
  expect([one, begun, three, four].sort()).toEqual(SHIPPED.slice(0, 4).sort());
  await first.backend.close();

  const app = await opened(folder);
  expect(await app.newGames(5)).toEqual([one, three, four, one, three]);
  expect(app.view()).toMatchObject({ level: 'easy', winnable: true, fair: true });
});

test('with no deal left, New Game can be called off, and otherwise waits for a fair one', async () => {
  const folder = testFolder();
  await played(folder, SHIPPED);
  const app = await opened(folder);
  const { lobby, solver } = app.backend;
  const calledOff = lobby.start('alaska', { from: 'choice', choice: 'easy' }, true);
  lobby.cancel();
  expect([await calledOff, app.view()]).toEqual(['cancelled', null]);

  // The search is unseeded, so it is given its candidates: one that passes only the quickest trial, and a fair one.
  const [fair] = suppliedDeals('alaska', 'medium');
  const candidates = [{ number: 50078n }, fair];
  const ask = solver.ask.bind(solver);
  vi.spyOn(solver, 'ask').mockImplementation((task, ...rest) =>
    task === 'pick' && candidates.length > 0
      ? ask('lay', ['alaska', candidates.shift()], AWAITED)
      : ask(task, ...rest),
  );
  expect([await app.newGame(), app.view().fair]).toEqual([dealName(fair), true]);
});

test('deals that came by a merge are not given after a reset', async () => {
  const folder = testFolder();
  await played(folder, SHIPPED.slice(5));
  const app = await opened(folder);
  await app.backend.attempts.reset();
  expect(new Set(await app.newGames(12))).toEqual(new Set(SHIPPED.slice(0, 5)));
});

test('found deals outlast the app but not the odds, and once there are enough nothing is searched', async () => {
  const first = await opened();
  await first.fill(CLASSIC);
  const found = first.ready.found(CLASSIC, 'easy');
  expect(found).toHaveLength(STOCKED.inAll);
  await first.backend.close();

  const app = await opened(first.folder);
  const ask = vi.spyOn(app.backend.solver, 'ask');
  await app.fill(CLASSIC);
  expect([await app.newGame(CLASSIC), app.view().fair]).toEqual([found[0].deal, null]);
  expect(ask).not.toHaveBeenCalled();
  expect(new ReadyDeals(app.folder, ODDS_VERSION + 1).found(CLASSIC, 'easy')).toEqual([]);
  expect(new Set(await app.newGames(12, CLASSIC)).size).toBe(12);
});

test('another computer gets none of the found deals, by Replace or with a copy of the folder', async () => {
  const [first, replaced, copy] = [await opened(), await opened(), testFolder()];
  await first.fill(CLASSIC);
  const saved = join(testFolder(), 'saved.eider');
  await first.backend.data.call('saveProfile', saved);
  await replaced.backend.restoreProfile(saved);
  await first.backend.close();
  fs.cpSync(first.folder, copy, { recursive: true });
  const found = first.ready.found(CLASSIC, 'easy').map(({ deal }) => deal);
  for (const other of [replaced, await opened(copy)])
    expect(found).not.toContain(await other.newGame(CLASSIC));
});

test('a damaged list of deals costs nothing', async () => {
  const folder = testFolder();
  fs.writeFileSync(join(folder, 'deals.json'), '{"found":[{"ga');
  const app = await opened(folder);
  expect([SHIPPED.includes(await app.newGame()), app.notices]).toEqual([true, []]);
});

test('a typed deal is tried, and its attempt keeps the answer; a plain shuffle is not', async () => {
  const app = await opened();
  for (const [deal, fair] of [
    [SHIPPED[0], true],
    ['1', false],
  ] as const) {
    await app.deal('alaska', deal);
    expect(app.view().fair).toBeNull();
    const [[card, [target]]] = Object.entries(app.view().targets);
    app.move(`${card}>${target}`);
    if (!app.view().ending) app.intend('giveUp');
    await soon(() => app.backend.attempts.get(app.view().attemptId).fair).toBe(fair);
    expect(app.view().fair).toBe(fair);
  }
  const ask = vi.spyOn(app.backend.solver, 'ask');
  await app.newGame('alaska', 'any');
  await soon(() => ask.mock.calls.some(([task]) => task === 'grade')).toBe(true);
  await Promise.all(ask.mock.results.map(({ value }) => value));
  expect(ask.mock.calls.map(([task]) => task)).not.toContain('passesTrial');
});
