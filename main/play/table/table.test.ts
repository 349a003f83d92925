import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { choices, dealt, WINS } from '../../engine/testing/games.ts';
import { databasePath } from '../../store/profile/database.ts';
import { testFolder } from '../../store/testing/folders.ts';
import { Clock } from '../activities/game/clock.ts';
import { openBackend } from '../testing/open.ts';
import { playing } from '../testing/session.ts';

const DUCK = WINS['love-a-duck'];
const moveUntil = (game, line, done) =>
  line.split(' ').forEach((move) => done(game.view()) || game.move(move));

describe('intents', () => {
  test('a stale or repeated one changes nothing', async () => {
    const { backend, view } = await playing('alaska', '12');
    const { revision } = view();
    backend.table.intend(revision, { type: 'move', move: '4S>0' });
    const { piles } = view();
    expect(() => backend.table.intend(revision, { type: 'move', move: 'AC>f' })).toThrow(/table has changed/);
    expect(() => backend.table.intend(revision, { type: 'undo' })).toThrow(/table has changed/);
    expect(view().piles).toEqual(piles);
  });

  test('any burst keeps 52 distinct cards, shows no face-down one, and can be undone and reopened', async () => {
    let game = await playing();
    const property = fc.asyncProperty(fc.integer({ min: 1, max: 999 }), choices, async (number, picks) => {
      await game.deal('alaska', String(1000 + number));
      await game.backend.lobby.start('alaska', { from: 'restart' }, true);
      const start = game.view().piles;
      for (const pick of picks) {
        const moves = Object.entries(game.view().targets).flatMap(([card, piles]) =>
          piles.map((pile) => `${card}>${pile}`),
        );
        if (pick % 4 === 0 || moves.length === 0) game.intend(pick % 8 ? 'undo' : 'redo');
        else game.move(moves[pick % moves.length]);

        const view = game.view();
        const shown = [...view.piles, ...view.foundations].flatMap(({ cards }) => cards);
        expect(new Set(shown).size + view.piles.reduce((sum, pile) => sum + pile.faceDown, 0)).toBe(52);
        const hidden = dealt('alaska', view.deal).piles.flatMap((pile, index) =>
          pile.slice(0, view.piles[index].faceDown),
        );
        const told = JSON.stringify({
          ...view,
          attemptId: 0,
          foundations: view.foundations.map(({ cards }) => cards),
        });
        for (const card of hidden) expect(told.toUpperCase()).not.toContain(`"${card.toUpperCase()}`);
      }
      const { piles, foundations, step, stepCount } = game.view();
      await game.backend.close();
      game = await playing(undefined, undefined, game.folder);
      expect(game.view()).toMatchObject({ piles, foundations, step, stepCount });
      game.intend('jump', { step: 0 });
      expect(game.view().piles).toEqual(start);
    });
    await fc.assert(property, { numRuns: 8 });
  });

  test('a bookmark survives undoing past it and playing otherwise', async () => {
    const { move, intend, view } = await playing('alaska', '12');
    move('4S>0 JC>2');
    intend('setBookmark');
    const { piles } = view();
    intend('jump', { step: 0 });
    move('AC>f');
    intend('toBookmark');
    expect(view()).toMatchObject({ piles, moveCount: 2 });
  });
});

describe('auto-play', () => {
  test('is off unless chosen', async () => {
    const { move, view } = await playing('love-a-duck', DUCK.deal);
    move('AH>f');
    expect(view().moveCount).toBe(1);
  });

  test('one undo takes it back with its move, and it does not run again after the undo', async () => {
    const { backend, move, intend, view } = await playing('love-a-duck-classic', '8');
    move('9S>23');
    const { piles } = view();
    backend.settings.set('autoPlay', true);
    move('TS>29');
    expect(view().change.moves).toEqual(['TS>29', 'AC>f', 'AD>f']);
    intend('undo');
    expect(view()).toMatchObject({ piles, moveCount: 1 });
  });
});

describe('what counts', () => {
  test('looking at a deal costs nothing, nor does a deal with no first move', async () => {
    const { deal, view, attempts } = await playing('alaska', '12');
    expect(await deal('alaska', '2508', false)).toBe('started');
    expect(view()).toMatchObject({ ending: 'dead-end', attemptId: null });
    await deal('alaska', '3');
    expect(await attempts()).toEqual([]);
  });

  test('leaving a started game asks first, and keeps the reason; switching games ends nothing', async () => {
    const { backend, deal, move, view, attempts } = await playing('alaska', '12');
    move('AC>f');
    await backend.lobby.open('love-a-duck');
    expect(await deal('alaska', '3', false)).toBe('confirm');
    expect(await deal('alaska', '#012', false)).toBe('started');
    expect([view().moveCount, await attempts()]).toEqual([1, []]);

    await backend.lobby.start('alaska', { from: 'restart' }, true);
    move('4S>0');
    backend.settings.set('confirmLeaving', false);
    await deal('alaska', '3', false);
    expect(await attempts()).toMatchObject([
      { result: 'abandoned', reason: 'restart', moves: 'AC>f' },
      { result: 'abandoned', reason: 'new-game', moves: '4S>0' },
    ]);
  });

  test('a dead end is recorded at once, and undoing reopens the same attempt', async () => {
    const { move, intend, view, attempts } = await playing('love-a-duck', '4');
    move('AD>f');
    const id = view().attemptId;
    expect(await attempts()).toMatchObject([{ id, result: 'lost', reason: 'dead-end' }]);
    intend('undo');
    expect(await attempts()).toEqual([]);
    intend('redo');
    expect(await attempts()).toMatchObject([{ id, result: 'lost', undos: 1 }]);
  });

  test('a move made while the next deal is being found is not abandoned unasked', async () => {
    const { backend, move, attempts } = await playing('alaska', '12');
    const starting = backend.lobby.start('alaska', { from: 'choice', choice: 'hard' }, false);
    move('AC>f');
    expect([await starting, await attempts()]).toEqual(['confirm', []]);
  });

  test('a profile that could not be opened at launch loses nothing when it turns up', async () => {
    const folder = testFolder();
    const first = await openBackend(folder);
    await first.deal('love-a-duck', DUCK.deal);
    first.move('AH>f');
    await first.deal('alaska', '12');
    first.move('AC>f');
    first.backend.settings.set('theme', 'dark');
    await first.backend.close();
    const path = databasePath(folder);
    fs.renameSync(path, `${path}.away`);
    fs.mkdirSync(path);

    const { backend, attempts } = await playing('alaska', '3', folder);
    expect([backend.profile.trouble, backend.lobby.inProgress().length]).toEqual(['unreachable', 1]);
    fs.rmdirSync(path);
    fs.renameSync(`${path}.away`, path);
    await backend.profile.check();
    expect(backend.settings.values.theme).toBe('dark');
    expect(backend.lobby.inProgress()).toMatchObject([{ deal: '3' }, { deal: DUCK.deal, moveCount: 1 }]);
    expect(await attempts()).toMatchObject([{ deal: '12', result: 'abandoned', moves: 'AC>f' }]);
  });

  test('scrubbing back through the moves is one undo', async () => {
    const { move, intend, attempts } = await playing('alaska', '12');
    move('4S>0 JC>2 JS>6');
    for (const step of [2, 1, 0, 3]) intend('jump', { step });
    intend('giveUp');
    expect(await attempts()).toMatchObject([{ undos: 1 }]);
  });

  test('giving up is a loss', async () => {
    const { move, intend, attempts } = await playing('alaska', '12');
    move('AC>f');
    intend('giveUp');
    expect(await attempts()).toMatchObject([{ result: 'lost', reason: 'gave-up' }]);
  });

  test('a win by the automatic finish is recorded, is final, and replays count once each', async () => {
    const { backend, move, intend, view, attempts } = await playing('alaska', '12');
    move(WINS.alaska.line);
    expect(view().change.moves.length).toBeGreaterThan(10);
    expect(view()).toMatchObject({ ending: 'won', can: { undo: false }, clock: { running: false } });
    expect(() => intend('undo')).toThrow(/over/);
    await backend.lobby.start('alaska', { from: 'restart' }, false);
    move(WINS.alaska.line);
    expect(await attempts()).toHaveLength(2);
    expect((await backend.data.call('statistics', {}, backend.calendar.today)).totals).toMatchObject({
      played: 2,
      won: 2,
      cleanWins: 1,
    });
  });

  test('Love a Duck plays nothing unasked, and left with only its finish to play it is won', async () => {
    const game = await playing('love-a-duck', DUCK.deal);
    expect(() => game.intend('finish')).toThrow(/can still be lost/);
    moveUntil(game, DUCK.line, (view) => view.can.finish);
    expect(game.view().ending).toBeNull();
    expect(await game.deal('love-a-duck', '4', false)).toBe('started');
    const [attempt] = await game.attempts();
    expect([attempt.result, attempt.moves.split(' ').length]).toEqual(['won', 52]);
  });

  test('a restart after resuming rebuilds the stored layout, even one that its name does not deal', async () => {
    const first = await playing('alaska', '12');
    const { piles } = first.view();
    first.move('AC>f');
    first.backend.profile.db.exec(`UPDATE saved_games SET state = json_set(state, '$.facts.deal', '99')`);
    const second = await playing(undefined, undefined, first.folder);
    await second.backend.lobby.start('alaska', { from: 'restart' }, true);
    expect(second.view()).toMatchObject({ deal: '99', piles });
  });

  test('a daily deal keeps its date through a restart, and tomorrow’s is not out', async () => {
    const { backend, view } = await playing();
    await backend.lobby.start('love-a-duck', { from: 'daily', day: '2026-01-02' }, false);
    await backend.lobby.start('love-a-duck', { from: 'restart' }, false);
    expect(view()).toMatchObject({ daily: '2026-01-02', winnable: true });
    await expect(backend.lobby.start('alaska', { from: 'daily', day: '2999-01-01' }, true)).rejects.toThrow(
      /not out yet/,
    );
  });
});

describe('the clock', () => {
  test('starts with the attempt, and stops for every kind of absence', async () => {
    const { backend, intend, move, view } = await playing('alaska', '12');
    expect(view().clock.running).toBe(false);
    move('AC>f');
    for (const setAbsent of [
      (absent) => intend('pause', { paused: absent }),
      (absent) => backend.table.setAbsent('away', absent),
      (absent) => backend.table.setAbsent('elsewhere', absent),
    ]) {
      expect(view().clock.running).toBe(true);
      setAbsent(true);
      expect(view().clock.running).toBe(false);
      setAbsent(false);
    }
  });

  test('does not count 18 hours of unannounced hibernation', () => {
    let now = 0;
    const clock = new Clock(1000, () => now);
    clock.run(true);
    for (const step of [4000, 18 * 3_600_000, 2000]) {
      now += step;
      clock.read();
    }
    expect(clock.read()).toBe(7000);
  });
});
