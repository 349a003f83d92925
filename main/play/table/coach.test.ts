import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../shared/games.ts';
import { t } from '../../../shared/messages/index.ts';
import { movesOf } from '../../../shared/plans.ts';
import { CIRCLING, WINS } from '../../engine/testing/games.ts';
import { advise } from '../../solver/index.ts';
import { playing } from '../testing/session.ts';
import { Coach } from './coach.ts';

const soon = (read) => expect.poll(read, { timeout: 20_000, interval: 5 });

/** The last move lays the 2 of spades on its Ace, which lies over the 3. */
const LOCKED = { deal: '20434392', line: '5D>5 KD>1 QH>5 6H>2 3C>0 6D>5 9C>0 4D>6 2S>5' };

async function asked({ intend, view }, question = 'hint') {
  intend(question);
  await soon(() => view().coach.thinking).toBeUndefined();
  return view().coach;
}

test('a shown hint begins the attempt and counts once', async () => {
  const { intend, view, attempts } = await playing('love-a-duck', 'easy-108');
  intend('hint');
  expect(view().attemptId).toBeNull();
  await soon(() => view().coach.hint).toHaveProperty('move');
  intend('hint');
  intend('giveUp');
  expect(await attempts()).toMatchObject([{ help: 1, moves: '' }]);
});

test('a hint gives its idea first and its move second, as one help', async () => {
  const app = await playing('alaska', '12');
  const { hint } = await asked(app);
  expect(hint.idea).toEqual({ aim: hint.plan.aim });
  for (let press = 0; press < 2; press++) expect((await asked(app)).hint).toEqual({ ...hint, idea: null });
  expect(app.view().helpTally).toEqual({ hint: 1 });
});

test('in Love a Duck the idea is the pair of twins, and a move that is no decision is shown at once', async () => {
  const app = await playing('love-a-duck', 'expert-93071656');
  for (let played = 0; played < 3; played++) {
    const { hint } = await asked(app);
    expect(hint.idea).toBeNull();
    app.move(hint.move);
  }
  expect((await asked(app)).hint).toMatchObject({ idea: { twins: ['2C', '2S'] }, move: '3S>f' });
});

test('a lock gets no move but its reason, and the way back to before it is the same help', async () => {
  const app = await playing('alaska', LOCKED.deal);
  app.move(LOCKED.line);
  app.move(app.backend.table.session.state.history.legal[0]);
  expect(await asked(app)).toEqual({
    impasse: 'locked',
    lock: { after: 9, proof: expect.objectContaining({ card: 'AS', blocker: '2S' }) },
  });
  expect(await asked(app, 'unlock')).toMatchObject({ ledToLock: { moves: ['2S>5'], onto: 'AS' } });
  expect(app.view()).toMatchObject({ moveCount: 8, undos: 1 });
  expect(app.view().helpTally).toEqual({ lock: 1 });
  expect(await asked(app, 'unlock')).not.toHaveProperty('impasse');
});

test('ten moves after a lock the table says so, which is no help, and the game ends there as lost', async () => {
  const app = await playing('alaska', LOCKED.deal);
  const { view, move, intend, attempts } = app;
  const playOn = () => move(advise('alaska', app.backend.table.session.state.history.position).line[0]);
  move(LOCKED.line);
  while (view().moveCount < 18) playOn();
  const { history } = app.backend.table.session.state;
  expect(await new Coach(app.backend.table.solver, history).thinkAhead()).toBeUndefined();
  playOn();
  await soon(() => view().coach).toEqual({ impasse: 'locked' });
  playOn();
  expect(view().coach).toEqual({ impasse: 'locked' });
  intend('jump', { step: 8 });
  expect(view().coach).toEqual({});
  intend('jump', { step: 20 });
  await soon(() => view().coach.impasse).toBe('locked');
  intend('giveUp');
  expect(await attempts()).toMatchObject([{ help: 0, result: 'lost', reason: 'locked' }]);
});

test('a game that is left after it was called locked is lost, and not abandoned', async () => {
  const app = await playing('alaska', LOCKED.deal);
  app.move(LOCKED.line);
  await asked(app);
  expect(await app.backend.lobby.start('alaska', { from: 'restart' }, false)).toBe('started');
  expect(await app.attempts()).toMatchObject([{ result: 'lost', reason: 'locked' }]);
});

test('to hear that a deal was locked from the start is no help, and begins no attempt', async () => {
  const app = await playing('love-a-duck', '4');
  expect(await asked(app)).toMatchObject({ lock: { after: 0 } });
  expect(app.view().attemptId).toBeNull();
});

test('a hint keeps to its plan while that is followed, as one help, and goes when the player strays', async () => {
  const { backend, intend, move, view } = await playing('alaska', '5');
  const hint = () => view().coach.hint;
  for (;;) {
    intend('hint');
    await soon(() => view().coach.thinking).toBeUndefined();
    if (hint().plan.steps.length > 2) break;
    for (const next of movesOf(hint().plan)) move(next);
  }
  const [{ aim, steps }, { help }] = [hint().plan, view()];
  for (const next of steps[0].moves) move(next);
  expect(hint()).toMatchObject({ move: steps[1].moves[0], plan: { aim, steps: steps.slice(1) }, done: 1 });
  expect(view().help).toBe(help);
  move(backend.table.session.state.history.legal.find((other) => other !== hint().move));
  expect(hint()).toBeUndefined();
});

test('one aim follows another along one win, so what each gains is used', async () => {
  const app = await playing('love-a-duck-classic', '159761511');
  const history = () => app.backend.table.session.state.history;
  const { line } = advise('love-a-duck-classic', history().position);
  for (let aims = 0; aims < 8; aims++) app.move(movesOf((await asked(app)).hint.plan).join(' '));
  expect(history().moves).toEqual(line.slice(0, history().moves.length));
});

test('a position gets the same hint in play and in a retry', async () => {
  const { backend, intend, move, view } = await playing('alaska', '5');
  const hint = async () => {
    intend('hint');
    await soon(() => view().coach.hint).toHaveProperty('move');
    return view().coach.hint.move;
  };
  for (let played = 0; played < 10; played++) move(await hint());
  const inPlay = await hint();
  intend('giveUp');
  await backend.lobby.startReview(view().attemptId);
  intend('jump', { step: 10 });
  intend('retry');
  expect(view()).toMatchObject({ mode: 'retry', moveCount: 10 });
  expect(await hint()).toBe(inPlay);
});

test('with warnings on, a costly move is held back once, and the game counts as helped', async () => {
  const { backend, intend, view } = await playing('love-a-duck', 'hard-1');
  backend.settings.set('warnCostly', true);
  const outcome = (move) => Promise.resolve(intend('move', { move })).catch((error) => error.code);
  expect(await outcome('KS>f')).toMatch(/^refusal\.(?!costly)/);
  expect(view().help).toBe(0);

  let move;
  do move = backend.table.session.state.history.legal.at(-1);
  while ((await outcome(move)) === undefined);
  const { step } = view();
  expect(view()).toMatchObject({ coach: { warning: { move, chances: [1, 0] } }, help: step > 0 ? 2 : 1 });
  expect(await outcome(move)).toBeUndefined();
  expect(view().step).toBe(step + 1);
  expect(view().coach.warning).toBeUndefined();
});

test('help asked for again while the coach is thinking counts once', async () => {
  const { intend, view, attempts } = await playing('alaska', '12');
  for (const question of ['hint', 'check', 'hint', 'check']) intend(question);
  await soon(() => view().coach).toMatchObject({ hint: {}, verdict: 'winnable', thinking: undefined });
  intend('giveUp');
  expect(await attempts()).toMatchObject([{ help: 2 }]);
});

test('a hint that was never shown is not help, nor is word that no move gets anywhere', async () => {
  const { intend, move, view, attempts } = await playing('alaska', CIRCLING.deal);
  intend('hint');
  move(CIRCLING.move);
  await soon(() => view().coach).toEqual({ impasse: 'circling' });
  intend('giveUp');
  expect(await attempts()).toMatchObject([{ help: 0, result: 'lost', reason: 'circling' }]);
});

test.each(['love-a-duck', 'love-a-duck-classic'])('following hints one at a time wins %s', async (game) => {
  const { intend, move, view } = await playing(game, WINS[game].deal);
  while (!view().ending) {
    intend('hint');
    await soon(() => view().coach.hint).toHaveProperty('move');
    move(view().coach.hint.move);
  }
  expect(view().ending).toBe('won');
});

test('a lost position is proved so, and the last winnable one is found', async () => {
  const { intend, move, view } = await playing('alaska', CIRCLING.deal);
  move(CIRCLING.move);
  intend('check');
  await soon(() => view().coach.verdict).toBe('lost');
  intend('rewind');
  await soon(() => view().coach).toMatchObject({ verdict: 'winnable' });
  expect(view()).toMatchObject({ step: 0, can: { redo: true } });
  expect(view().helpTally).toEqual({ check: 1, rewind: 1 });
});

test('the always-on check waits for the first move, and for the player to be at the table', async () => {
  const { backend, move, view } = await playing('alaska', '12');
  backend.settings.set('alwaysCheck', true);
  backend.table.setAbsent('elsewhere', true);
  backend.table.setAbsent('elsewhere', false);
  expect(view().coach).toEqual({});
  backend.table.setAbsent('elsewhere', true);
  move('AC>f');
  expect(view().coach).toEqual({});
  backend.table.setAbsent('elsewhere', false);
  await soon(() => view().coach.verdict).toBe('winnable');
});

test('a deal that could never be won is told apart from bad play', async () => {
  const { intend, move, view } = await playing('alaska', '1');
  await soon(() => view().winnable).toBe(false);
  move('8C>4');
  intend('rewind');
  await soon(() => view().coach.rewindFailed).toBe('lost');
});

test('a typed number is graded in the background, even if its game ends first', async () => {
  const { move, intend, attempts } = await playing('alaska', '12');
  move('AC>f');
  intend('giveUp');
  await soon(attempts).toMatchObject([{ level: expect.any(String), winnable: true }]);
});

test('New Game deals a winnable deal of the level asked for', async () => {
  const { backend, intend, view } = await playing();
  for (const game of GAME_IDS) {
    await backend.lobby.open(game);
    expect(view()).toMatchObject({ game, level: 'easy', winnable: true });
    intend('check');
    await soon(() => view().coach.verdict).toBe('winnable');
  }
});

test.each(GAME_IDS)('the lesson of %s has a text for each move, and records nothing', async (game) => {
  const { backend, move, view, attempts } = await playing();
  await backend.lobby.startLesson(game);
  expect(() => move({ alaska: 'AH>f', 'love-a-duck': 'AC>f' }[game] ?? 'AD>f')).toThrow(/Follow the arrow/);
  while (view().lessonMove) move(view().lessonMove);
  expect(t(`${game}.lesson`).split('\n')).toHaveLength(view().step + 1);
  await backend.lobby.open(game);
  expect(await attempts()).toEqual([]);
});

test('a move that goes against a hint or a warning is the player’s own', async () => {
  const app = await playing('love-a-duck', 'expert-674202063');
  const { backend, move, intend, view } = app;
  move('AH AC AS 2S 3D AD 4S 5H 6C 2C 3H 2D 3C 2H 3S 4D 5C 6H'.replace(/\b(?= |$)/g, '>f'));
  expect((await asked(app)).hint.move).not.toBe('7D>f');
  move('7D>f');
  intend('undo');
  const { hint } = await asked(app);
  move(hint.move);
  intend('undo');
  backend.settings.set('warnCostly', true);
  await expect(intend('move', { move: '7D>f' })).rejects.toThrow(/costly/);
  move('7D>f');
  intend('giveUp');
  await backend.analyst.catchUp();
  expect(backend.attempts.get(view().attemptId).trail).toMatch(
    new RegExp(`6H>f 7D>f <1 ${hint.move}! <1 7D>f$`),
  );
  const { trapsMet, trapsAvoided } = backend.attempts.summary(view().attemptId);
  expect(trapsMet).toBeGreaterThan(trapsAvoided);
});
