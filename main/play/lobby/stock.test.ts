import { expect, onTestFinished, test, vi } from 'vitest';
import { dealName } from '../../engine/deals.ts';
import { ODDS_VERSION } from '../../solver/analysis/version.ts';
import { suppliedDeals } from '../../solver/levels/supply.ts';
import { ReadyDeals } from '../../store/ready-deals.ts';
import { testFolder } from '../../store/testing/folders.ts';
import { importRecords, record } from '../../store/testing/profile.ts';
import { openBackend } from '../testing/open.ts';
import { STOCKED } from './stock.ts';

const SHIPPED = suppliedDeals('alaska', 'easy').map(dealName);
const soon = (read) => expect.poll(read, { timeout: 90_000 });

async function opened(folder = testFolder()) {
  const app = await openBackend(folder);
  onTestFinished(() => app.backend.close());
  const ready = new ReadyDeals(app.backend.profile, ODDS_VERSION);
  async function newGame(game = 'alaska', choice = 'easy') {
    await app.backend.lobby.start(game, { from: 'choice', choice }, true);
    return app.view().deal;
  }
  return { ...app, folder, ready, newGame };
}

test('a new profile gets fair deals with no search, in an order of its own', async () => {
  const orders = [];
  for (const app of [await opened(), await opened()]) {
    const ask = vi.spyOn(app.backend.solver, 'ask');
    const order = [];
    while (order.length < 10) order.push(await app.newGame());
    expect(app.view()).toMatchObject({ level: 'easy', winnable: true, fair: true });
    expect(ask.mock.calls.filter(([task]) => task === 'pick')).toEqual([]);
    expect(SHIPPED).toEqual(expect.arrayContaining(order));
    expect(new Set(order).size).toBe(10);
    orders.push(order);
  }
  expect(orders[0]).not.toEqual(orders[1]);
});

test('no deal that was played or given comes again, and with none left, hints win the next', async () => {
  const folder = testFolder();
  const [typed, one, other, ...played] = SHIPPED;
  await importRecords(
    folder,
    played.map((deal) => record({ id: deal, game: 'alaska', deal, result: 'lost' })),
  );
  const first = await openBackend(folder);
  await first.backend.lobby.start('alaska', { from: 'choice', choice: 'easy' }, true);
  const given = first.view().deal;
  await first.backend.close();

  const app = await opened(folder);
  const [inProgress, last] = [typed, one, other].filter((deal) => deal !== given);
  await app.deal('alaska', inProgress);
  expect(await app.newGame()).toBe(last);
  expect(await app.newGame()).toBe(inProgress);
  expect(SHIPPED).not.toContain(await app.newGame());
  expect(app.view()).toMatchObject({ level: 'easy', winnable: true });

  await soon(() => app.ready.of('alaska', 'easy').length).toBeGreaterThan(0);
  const [{ deal }] = app.ready.of('alaska', 'easy');
  expect([await app.newGame(), app.view().fair]).toEqual([deal, true]);
});

test('ready deals outlast the app but not the evaluation, and once there are enough nothing is searched', async () => {
  const game = 'love-a-duck-classic';
  const folder = testFolder();
  const first = await openBackend(folder);
  const ready = new ReadyDeals(first.backend.profile, ODDS_VERSION);
  await first.backend.lobby.open(game);
  await soon(() => ready.of(game, 'easy').length).toBe(STOCKED.inAll);
  const ask = vi.spyOn(first.backend.solver, 'ask');
  await new Promise((done) => setTimeout(done, 500));
  expect(ask).not.toHaveBeenCalled();
  const [{ deal }] = ready.of(game, 'easy');
  await first.backend.close();

  const app = await opened(folder);
  expect(new ReadyDeals(app.backend.profile, ODDS_VERSION + 1).of(game, 'easy')).toEqual([]);
  expect([await app.newGame(game), app.view().fair]).toEqual([deal, null]);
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
