import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isFaceUp, turnUp } from '../../../../shared/cards.ts';
import { GAME_IDS } from '../../../../shared/games.ts';
import { movesOf } from '../../../../shared/plans.ts';
import { CIRCLING, dealt, EARLY_WRONG_TWIN, WINS, WRONG_TWIN } from '../../../engine/testing/games.ts';
import { solve } from '../../../solver/index.ts';
import { record, writeLines } from '../../../store/testing/profile.ts';
import { playing } from '../../testing/session.ts';

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

async function reviewed({ backend, view }, id = view().attemptId) {
  backend.lobby.startReview(id);
  await soon(() => view().review.report).toBeDefined();
  return { ...view().review, ...view().review.report };
}

async function imported(fields) {
  const app = await playing();
  await app.backend.attempts.import(writeLines(join(app.folder, 'games.jsonl'), [record(fields)]));
  return app;
}

async function lostAlaska() {
  const app = await playing('alaska', CIRCLING.deal);
  app.move(CIRCLING.move);
  app.intend('giveUp');
  return app;
}

const faceDownIn = ({ piles }) => piles.reduce((sum, { faceDown }) => sum + faceDown, 0);

test('it opens at the move that lost the game, and points to it', async () => {
  const app = await playing('love-a-duck', EARLY_WRONG_TWIN.deal);
  app.move(EARLY_WRONG_TWIN.line);
  app.intend('giveUp');
  const { moves, story, figures } = await reviewed(app);
  const { step, marks } = app.view();
  expect([step, story]).toEqual([2, { kind: 'seen', place: { step: 2 }, worthALook: null }]);
  expect(moves[step].fault).toMatchObject({ chances: [1, 0], reason: { kind: 'wrongTwin' } });
  expect(marks.arrows).toEqual([{ move: '3D>f', bad: true }]);
  expect(figures).toMatchObject({ par: 1, cost: 1, luck: null });
});

test('a player who has begun to step is left where they are', async () => {
  const app = await playing('love-a-duck', EARLY_WRONG_TWIN.deal);
  app.move(EARLY_WRONG_TWIN.line);
  app.intend('giveUp');
  app.backend.lobby.startReview(app.view().attemptId);
  app.intend('redo');
  await soon(() => app.view().review.report).toBeDefined();
  expect(app.view().step).toBe(1);
});

test.each(GAME_IDS)(
  'a won game of %s opens at its closest call, with the figures of the statistics',
  async (game) => {
    const app = await imported({ game, help: 2, hinted: [0, 1] });
    const { figures, moves, story } = await reviewed(app, 'one');
    await app.backend.analyst.catchUp();
    expect(app.backend.attempts.summary('one')).toMatchObject(figures);
    expect(figures.judged).toBe(moves.length - 2);
    expect(moves.at(-1).reached).toBe(1);
    expect(moves.slice(0, 3).map(({ unjudged }) => unjudged)).toEqual(['hint', 'hint', null]);
    expect(story.kind).toMatch(game === 'alaska' ? /^won(Despite|WithSlip)?$/ : /^wonPastTrap$/);
    expect(app.view().step).toBe(story.place.step);
  },
);

test('the better way plays on the table a step at a time, and a step back from it leads onto the game', async () => {
  const app = await playing('love-a-duck', EARLY_WRONG_TWIN.deal);
  app.move(EARLY_WRONG_TWIN.line);
  app.intend('giveUp');
  const { better } = (await reviewed(app)).moves[2].fault;
  const review = app.backend.table.activity;
  app.intend('goTo', { place: { step: 2 }, better: true });
  expect(app.view()).toMatchObject({
    stepCount: 2 + better.steps.length,
    marks: { arrows: [{ move: movesOf(better)[0], bad: false }], named: [] },
  });
  app.intend('jump', { step: app.view().stepCount });
  expect(review.session.state.history.moves.slice(2)).toEqual(movesOf(better));
  app.intend('jump', { step: 1 });
  expect(app.view()).toMatchObject({ step: 1, stepCount: 3, review: { detour: null } });
  for (const [place, better] of [[{ step: 0 }, true], [{ step: 4 }], [{ takenBack: 0 }]])
    expect(() => app.intend('goTo', { place, better })).toThrow();
});

test('no face-down card reaches the page until it is asked for, even at the end of the better line', async () => {
  const app = await lostAlaska();
  const { backend, view, intend } = app;
  const hidden = dealt('alaska', CIRCLING.deal)
    .piles.flat()
    .filter((card) => !isFaceUp(card))
    .map(turnUp);
  // What a foundation wants next says nothing of where that card lies.
  const sent = () => JSON.stringify({ ...view(), foundations: view().foundations.map(({ cards }) => cards) });
  const leaked = () => hidden.filter((card) => new RegExp(`"${card}[">]`, 'i').test(sent()));
  await reviewed(app);
  intend('goTo', { place: { step: 0 }, better: true });
  intend('jump', { step: view().stepCount });
  expect(
    backend.table.session.state.history.position.piles.flat().filter((card) => !isFaceUp(card)),
  ).toHaveLength(20);
  expect(faceDownIn(view())).toBe(21);
  expect(leaked()).toEqual([]);

  intend('goTo', { place: { step: 0 }, better: false });
  intend('showFaceDown', { shown: true });
  expect(view().marks.revealed).toEqual(hidden);
  expect(faceDownIn(view())).toBe(0);
  expect(leaked()).toEqual(hidden);

  intend('retry');
  expect(leaked()).toEqual([]);
  expect(() => intend('showFaceDown', { shown: true })).toThrow();
  backend.lobby.backToGame();
  expect(() => intend('retry')).toThrow();
  expect(leaked()).toEqual([]);
});

test('an earlier try’s better way and face-down cards are help to a game of the same deal, and to no other', async () => {
  const app = await lostAlaska();
  const { backend, view, deal, move } = app;
  const { attemptId } = view();
  expect(await reviewed(app)).toMatchObject({ canPlayOn: false });
  for (const [name, first, helpTally] of [
    [CIRCLING.deal, CIRCLING.move, { earlier: 1, review: 2 }],
    [WINS.alaska.deal, 'AC>f', {}],
  ]) {
    await deal('alaska', name);
    move(first);
    expect(await reviewed(app, attemptId)).toMatchObject({ canPlayOn: false });
    app.intend('showFaceDown', { shown: true });
    backend.lobby.backToGame();
    expect(view()).toMatchObject({ mode: 'game', deal: name });
    expect(view().helpTally).toEqual(helpTally);
  }
});

test('after a turned card is taken back, and played again, the whole game is shown and judged', async () => {
  const app = await playing('alaska', '12');
  const line = WINS.alaska.line.split(' ');
  let played = 0;
  while (faceDownIn(app.view()) === 21) app.move(line[played++]);
  app.intend('undo');
  app.move(line.slice(played - 1).join(' '));
  const { result, length, moves, figures } = await reviewed(app);
  expect([result, length, figures.judged]).toEqual(['won', line.length, line.length]);
  expect(moves.filter(({ unjudged }) => unjudged)).toEqual([]);
});

test('a mistake that was taken back can be put on the table, with its better way', async () => {
  const app = await playing('love-a-duck', EARLY_WRONG_TWIN.deal);
  app.move(EARLY_WRONG_TWIN.line);
  app.intend('undo');
  app.intend('undo');
  app.intend('giveUp');
  const { story, takenBack } = await reviewed(app);
  expect(story).toEqual({ kind: 'stopped', place: { step: 1 }, worthALook: { takenBack: 0 } });
  expect(takenBack).toMatchObject([{ move: '3D>f', step: 2, parting: 1 }]);
  expect(app.view()).toMatchObject({ step: 2, marks: { arrows: [{ move: '3D>f', bad: true }] } });
  app.intend('goTo', { place: { takenBack: 0 }, better: true });
  expect(app.view().marks.arrows).toEqual([{ move: movesOf(takenBack[0].fault.better)[0], bad: false }]);
  app.intend('undo');
  expect(app.view()).toMatchObject({ step: 1, stepCount: 1, review: { detour: null } });
});

test('an old game whose undos were not recorded is shown, and no move of it is judged', async () => {
  const { figures, moves } = await reviewed(await imported({ result: 'lost', undos: 2 }), 'one');
  expect(figures).toMatchObject({ accuracy: null, judged: 0 });
  expect(moves).toHaveLength(3);
});

test('a game left with no move says that it could still be won', async () => {
  const app = await imported({ game: 'love-a-duck', result: 'abandoned', played: 0 });
  expect(await reviewed(app, 'one')).toMatchObject({
    moves: [],
    story: { kind: 'stopped', place: { step: 0 } },
  });
});

test('a review, a retry and a shown win never reach the statistics', async () => {
  const { backend, intend, move, view, attempts } = await playing('alaska', CIRCLING.deal);
  move(CIRCLING.move);
  intend('giveUp');
  const before = (await attempts()).map(({ id, result }) => ({ id, result }));

  backend.lobby.startReview(view().attemptId);
  await soon(() => view().review.report?.hindsight).toMatchObject({
    verdicts: ['winnable', 'lost'],
    turningPoint: { step: 0 },
  });
  expect(() => move(CIRCLING.move)).toThrow(/Retry from here/);
  await backend.lobby.showWin(view().revision);
  const line = backend.table.session.state.history.steps.flat().join(' ');
  intend('jump', { step: view().stepCount });
  expect(view()).toMatchObject({ mode: 'demo', ending: 'won' });

  backend.lobby.stepBack();
  intend('retry');
  move(line);
  expect(view()).toMatchObject({ mode: 'retry', ending: 'won', can: { review: false } });
  expect(await attempts()).toMatchObject(before);
});

test('a win asked for from a lost position, before the analysis is in, starts where one exists', async () => {
  const { backend, intend, move, view } = await playing('alaska', CIRCLING.deal);
  move(CIRCLING.move);
  intend('giveUp');
  backend.lobby.startReview(view().attemptId);
  intend('redo');
  await backend.lobby.showWin(view().revision);
  expect(view()).toMatchObject({ mode: 'demo', step: 0, can: { redo: true } });
});

test('reviewing a dead end is help only to playing on from it', async () => {
  const { backend, intend, move, view, attempts } = await playing('love-a-duck', '4');
  move('AD>f');
  backend.lobby.startReview(view().attemptId);
  expect(view().review.canPlayOn).toBe(true);
  backend.lobby.backToGame();
  expect(await attempts()).toMatchObject([{ help: 0 }]);
  intend('undo');
  move('AD>f');
  expect(await attempts()).toMatchObject([{ help: 1 }]);
});

test('Retry takes back a game that can be played on, as an undo with help, and its win counts', async () => {
  const app = await playing('love-a-duck', WRONG_TWIN.deal);
  const { backend, intend, move, view, attempts } = app;
  move(WRONG_TWIN.line);
  const { attemptId, ending } = view();
  expect(ending).toBe('dead-end');
  await app.deal('alaska', '12');
  await reviewed(app, attemptId);
  intend('goTo', { place: { step: 4 }, better: true });
  intend('redo');
  intend('retry');
  expect(view()).toMatchObject({ mode: 'game', attemptId, moveCount: 5, undos: 1, helpTally: { review: 1 } });
  move(solve('love-a-duck', backend.table.session.state.history.position, {}).line.join(' '));
  expect(await attempts()).toMatchObject([
    { id: attemptId, result: 'won', help: 1, trail: expect.stringContaining(`<9 ${WRONG_TWIN.right}! `) },
  ]);
});
