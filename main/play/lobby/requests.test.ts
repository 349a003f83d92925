// Only the latest request may take the table, whatever was asked for.
import { describe, expect, test } from 'vitest';
import { CIRCLING } from '../../engine/testing/games.ts';
import { playing } from '../testing/session.ts';

const DUCK = 'love-a-duck';

const SLOW = {
  'a deal': ({ backend }) => backend.lobby.start(DUCK, { from: 'name', deal: 'hard-7' }, true),
  'a lesson': ({ backend }) => backend.lobby.startLesson(DUCK),
  practice: ({ backend }) => backend.lobby.startPractice({ game: DUCK, source: 'puzzles' }),
  'a win': ({ showWin }) => showWin(),
};

const LATER = {
  cancelling: [({ backend }) => backend.lobby.cancel(), { mode: 'review' }],
  'leaving the table': [({ backend }) => backend.lobby.backToGame(), { mode: 'game', deal: CIRCLING.deal }],
  'a deal': [({ deal }) => deal('alaska', '12'), { mode: 'game', deal: '12' }],
  'a review': [({ backend }, id) => backend.lobby.startReview(id), { mode: 'review' }],
};

test.each(Object.keys(SLOW))('a request for %s is called off by whatever is asked next', async (slow) => {
  const app = await playing();
  for (const [later, expected] of Object.values(LATER)) {
    await app.deal('alaska', CIRCLING.deal);
    app.move(CIRCLING.move);
    app.intend('giveUp');
    const { attemptId } = app.view();
    app.backend.lobby.startReview(attemptId);
    const outcome = SLOW[slow](app);
    await later(app, attemptId);
    expect(await outcome).toBe('cancelled');
    expect(app.view()).toMatchObject(expected);
  }
});

describe('an intent', () => {
  test('that the coach is still weighing does not land in a paused game', async () => {
    const { backend, intend, view } = await playing(DUCK, 'easy-108');
    backend.settings.set('warnCostly', true);
    const moving = intend('move', { move: 'AH>f' });
    intend('pause', { paused: true });
    await expect(moving).rejects.toMatchObject({ code: 'refusal.paused' });
    expect(view()).toMatchObject({ moveCount: 0, clock: { paused: true }, coach: { thinking: undefined } });
  });

  test('for an activity is refused on an old revision, and by another activity', async () => {
    const { backend, intend, move, view } = await playing('alaska', '12');
    const { revision } = view();
    move('AC>f');
    const stale = expect.objectContaining({ code: 'refusal.stale' });
    expect(() => backend.table.intend(revision, { type: 'pause', paused: true })).toThrow(stale);
    for (const type of ['retry', 'next', 'again', 'showAnswer']) expect(() => intend(type)).toThrow(stale);
    await expect(backend.lobby.showWin(view().revision)).rejects.toThrow(stale);
  });
});
