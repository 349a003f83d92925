import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '../../../shared/dates.ts';
import { DEAL_CHOICES, GAME_IDS, LEVELS } from '../../../shared/games.ts';
import { DEAL_GROUPS, HISTORY_SORTS, PLAY_STYLES, RESULTS, type Filter } from '../../../shared/statistics.ts';
import { findSummary } from '../attempts/rows.ts';
import { historyKeys } from './history.ts';
import { personalBests } from './personal-bests.ts';
import { statistics } from './statistics.ts';
import { databaseOf } from '../testing/database.ts';

const day = fc.integer({ min: 0, max: 5 }).map((offset) => addDays('2026-03-27', offset));
const attempts = fc.array(
  fc.record({
    game: fc.constantFrom(...GAME_IDS),
    deal: fc.constantFrom('1', '2', '31'),
    level: fc.constantFrom(null, ...LEVELS),
    winnable: fc.constantFrom(null, true, false),
    result: fc.constantFrom('won', ...RESULTS),
    startedAt: fc.nat(20),
    endedAt: fc.nat(40),
    day,
    activeMs: fc.option(fc.nat(4_000_000)),
    daily: fc.option(day, { freq: 2 }),
    accuracy: fc.option(fc.nat(100)),
    undos: fc.nat(1),
    help: fc.nat(1),
    moveCount: fc.nat(200),
    cardsHome: fc.nat(51),
  }),
  { maxLength: 60, size: 'max' },
);
const optional = (values) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, values);
const filters = fc.record({
  game: optional(fc.constantFrom(...GAME_IDS)),
  level: optional(fc.constantFrom(...DEAL_CHOICES)),
  from: optional(day),
  style: optional(fc.constantFrom(...PLAY_STYLES)),
  group: optional(fc.constantFrom(...DEAL_GROUPS)),
});
const STARS = [{ game: 'alaska', deal: '31' }];
const isCleanTry = (row, all) => !row.undos && !row.help && isFirstTry(row, all);
const isFirstTry = (row, all) =>
  all
    .filter((other) => other.game === row.game && other.deal === row.deal)
    .sort((a, b) => a.startedAt - b.startedAt)[0] === row;
const matches =
  ({ game, level, from, style, group }: Filter, all = []) =>
  (row) => {
    const is = {
      clean: isCleanTry(row, all),
      unhelped: !row.help,
      helped: row.help,
      noUndo: !row.undos,
      undone: row.undos,
      daily: row.daily,
      ordinary: !row.daily,
      starred: row.game === 'alaska' && row.deal === '31',
    };
    return (
      (!game || row.game === game) &&
      (!level || (row.level ?? 'any') === level) &&
      (!from || row.day >= from) &&
      (!style || is[style]) &&
      (!group || is[group])
    );
  };

test('every figure equals a naive recount', () => {
  const property = fc.property(attempts, filters, (generated, filter) => {
    const { db, rows: all } = databaseOf(generated, STARS);
    const rows = all.filter(matches(filter, all)).sort((a, b) => a.endedAt - b.endedAt);
    const wins = rows.filter((row) => row.result === 'won');
    const times = wins
      .map((row) => row.activeMs)
      .filter((ms) => ms !== null)
      .sort((a, b) => a - b);
    const runsOf = (counts, some = rows) =>
      some
        .map((row) => (counts(row) ? 'W' : ' '))
        .join('')
        .split(' ')
        .map((run) => run.length);
    const runs = runsOf((row) => row.result === 'won');
    const least = (values) => values.filter((value) => value !== null).sort((a, b) => a - b)[0] ?? null;
    const records = (some) => ({
      won: some.length,
      bestMs: least(some.filter((row) => isFirstTry(row, all)).map((row) => row.activeMs)),
      fewestMoves: least(some.filter((row) => isFirstTry(row, all)).map((row) => row.moveCount)),
    });
    const dates = (some) => new Set(some.map((row) => row.daily).filter(Boolean)).size;
    const tally = (some) => ({ played: some.length, won: some.filter((row) => row.result === 'won').length });

    const figures = statistics(db, filter);
    expect(figures.totals).toEqual({
      ...tally(rows),
      lost: rows.filter((row) => row.result === 'lost').length,
      abandoned: rows.filter((row) => row.result === 'abandoned').length,
      streak: runs.at(-1),
      bestStreak: Math.max(...runs),
      cleanWins: wins.filter((row) => isCleanTry(row, all)).length,
      winnablePlayed: rows.filter((row) => row.winnable).length,
      bestMs: records(wins).bestMs,
      medianMs: times.length
        ? (times[Math.floor((times.length - 1) / 2)] + times[Math.floor(times.length / 2)]) / 2
        : null,
      fewestMoves: records(wins).fewestMoves,
      playedMs: rows.reduce((sum, row) => sum + (row.activeMs ?? 0), 0),
      unhelped: {
        ...records(wins.filter((row) => !row.help)),
        bestStreak: Math.max(
          ...runsOf(
            (row) => row.result === 'won' && !row.help,
            rows.filter((row) => row.result !== 'won' || row.help || isFirstTry(row, all)),
          ),
        ),
      },
      helped: records(wins.filter((row) => row.help)),
      daily: { played: dates(rows), won: dates(wins) },
    });
    for (const game of filter.game ? [filter.game] : GAME_IDS) {
      const own = rows.filter(matches({ game }));
      expect(figures.games[game]).toEqual(statistics(db, { ...filter, game }).totals);
      for (const level of DEAL_CHOICES)
        expect(figures.levels[game][level]).toEqual(tally(own.filter(matches({ level }))));
      expect(figures.trends[game].points).toEqual(
        own
          .map((_, index) => {
            const { won, played } = tally(own.slice(0, index + 1).slice(-20));
            return { game: index + 1, mean: won / played };
          })
          .slice(9),
      );
    }
  });
  fc.assert(property, { numRuns: 100 });
});

test('a trend covers only the latest games', () => {
  const { db } = databaseOf(
    Array.from({ length: 30 }, (_, game) => ({ result: game < 15 ? 'lost' : 'won' })),
  );
  expect(statistics(db, {}).trends.alaska.points.at(-1)).toEqual({ game: 30, mean: 15 / 20 });
});

test('the history holds just the matching games, in order', () => {
  const property = fc.property(
    attempts,
    filters,
    fc.constantFrom(...HISTORY_SORTS),
    fc.boolean(),
    (generated, filter, sort, descending) => {
      const { db, rows } = databaseOf(generated, STARS);
      const listed = historyKeys(db, { ...filter, deal: ' #1', sort, descending }).map((key) =>
        findSummary(db, key),
      );
      const expected = rows.filter(matches(filter, rows)).filter((row) => row.deal.includes('1'));
      expect(listed.map((row) => row.id).sort()).toEqual(expected.map((row) => row.id));
      const unknown = listed.map((row) => row[sort] === null);
      expect(unknown).toEqual(unknown.toSorted());
      const values = listed
        .filter((row) => row[sort] !== null)
        .map((row) => (sort === 'level' ? LEVELS.indexOf(row.level) : row[sort]));
      expect(values).toEqual(values.toSorted((a, b) => (a < b ? -1 : Number(a > b)) * (descending ? -1 : 1)));
    },
  );
  fc.assert(property, { numRuns: 60 });
});

test('sorting by game and deal goes by the deal’s number', () => {
  const deals = ['9', '10', '100000000000000000000', 'easy-9', 'easy-10', 'hard-1'];
  const { db } = databaseOf([3, 1, 5, 0, 2, 4].map((index) => ({ deal: deals[index] })));
  const sorted = (descending) =>
    historyKeys(db, { sort: 'game', descending }).map((key) => findSummary(db, key).deal);
  expect([sorted(false), sorted(true)]).toEqual([deals, deals.toReversed()]);
});

test('a copied deal is found by its full name, in its own game', () => {
  const { db } = databaseOf(['alaska', 'love-a-duck-classic'].map((game) => ({ game, deal: '617' })));
  const keys = historyKeys(db, { deal: 'Love a Duck Classic 617', sort: 'endedAt', descending: true });
  expect(keys.map((key) => findSummary(db, key).game)).toEqual(['love-a-duck-classic']);
});

test('text typed into the search stays text', () => {
  const { db } = databaseOf([{}]);
  for (const deal of ["' OR 1=1 --", '%'])
    expect(historyKeys(db, { deal, sort: 'endedAt', descending: true })).toEqual([]);
});

const atOwnDeal = (attempt, index) => ({ ...attempt, deal: `${index + 1}` });

test('a second try at a deal sets no record, however fast', () => {
  const { db } = databaseOf([
    { deal: '1', activeMs: 500, moveCount: 90 },
    { deal: '2', result: 'lost' },
    { deal: '2', activeMs: 100, moveCount: 60 },
    { deal: '3', activeMs: 400, moveCount: 80 },
  ]);
  expect([102, 103].map((id) => personalBests(db, `id-${id}`))).toEqual([[], ['time', 'moves']]);
  expect(statistics(db, {}).totals).toMatchObject({
    streak: 2,
    bestMs: 400,
    unhelped: { won: 3, bestMs: 400, fewestMoves: 80, bestStreak: 1 },
  });
});

test('a win names the records that it set', () => {
  const { db } = databaseOf(
    [
      { activeMs: 500, moveCount: 90 },
      { activeMs: 400, moveCount: 90 },
      { result: 'lost' },
      { activeMs: 400, moveCount: 80 },
      { game: 'love-a-duck', activeMs: 900 },
    ].map(atOwnDeal),
  );
  const bests = [100, 101, 102, 103, 104].map((id) => personalBests(db, `id-${id}`));
  expect(bests).toEqual([['first'], ['time', 'streak'], [], ['moves'], ['first']]);
});

test('a win with help sets no record, and stands in the way of none', () => {
  const { db } = databaseOf(
    [
      { activeMs: 100, moveCount: 60, help: 60 },
      { activeMs: 500, moveCount: 90 },
      { activeMs: 50, moveCount: 55, help: 1 },
      { activeMs: 400, moveCount: 80, undos: 2 },
      { activeMs: 400, moveCount: 80 },
    ].map(atOwnDeal),
  );
  const bests = [100, 101, 102, 103, 104].map((id) => personalBests(db, `id-${id}`));
  expect(bests).toEqual([[], ['firstUnhelped'], [], ['time', 'moves'], ['streak']]);
});

test('a win is clean at the first try of its deal, with no undo and no help', () => {
  const tries = [{}, {}, { deal: '2', undos: 1 }, { deal: '3', help: 1 }, { deal: '4', result: 'lost' }];
  const { db, rows } = databaseOf(tries);
  expect(rows.map(({ id }) => findSummary(db, id).clean)).toEqual([true, false, false, false, false]);
});
