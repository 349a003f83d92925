// All that a player can do, each done to a real backend and to its model.
import { join } from 'node:path';
import { expect, vi } from 'vitest';
import { addDays, localDay } from '../../../shared/dates.ts';
import { dealName } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { dailyDeal, solve } from '../../solver/index.ts';
import { openBackend } from './open.ts';

export const DUCK = 'love-a-duck';
const HOUR_MS = 3_600_000;
const YEAR_MS = 365 * 24 * HOUR_MS;
const DEALS = [
  [DUCK, '4'],
  [DUCK, 'easy-108'],
  [DUCK, 'easy-7'],
  ['alaska', RULES.alaska.lesson.deal],
];

const always = () => true;
const inPlay = (model) => model.game && model.legalIn(model.game).length > 0;
const isOpen = (model) => model.game && !model.isFinal(model.game);
const hasHistory = (model) => model.rows.length > 0;
const placeOf = (model, game) => String(model.positionOf(game).piles.join('|'));

/** Without the analysis and the other searches that nobody waits for, whose results come at no fixed time. */
export async function openComputer(folder) {
  const opened = await openBackend(folder);
  opened.backend.analyst.stop();
  opened.backend.solver.holdUntil(new Promise(() => {}));
  return { ...opened, folder };
}

function play(model, real, move) {
  const { game } = model;
  real.move(move);
  model.attemptOf(game, real.view().attemptId);
  game.moves = [...game.moves.slice(0, game.step), move];
  model.goTo(game.step + 1);
  if (RULES[game.game].finish === 'automatic' && model.finishOf(game)) model.end(game, 'won');
}

function playOut(model, real) {
  const { line = [] } = solve(model.game.game, model.positionOf(model.game), { positions: 20_000 });
  for (const move of line) if (inPlay(model)) play(model, real, move);
  while (model.game.game === DUCK && inPlay(model)) play(model, real, model.legalIn(model.game)[0]);
}

/** Answers the kinds of help that came of it. */
async function ask(real, questions) {
  for (const question of questions) real.intend(question);
  while (real.view().coach.thinking) await new Promise((done) => setTimeout(done, 2));
  const { hint, verdict } = real.view().coach;
  return [hint?.move && 'hint', verdict && verdict !== 'unknown' && 'check'].filter(Boolean);
}

/** Opens the review of a recent game, does `look` there, and comes back. */
const inReview = (look) => async (model, real, pick) => {
  const row = model.rows.at(-1 - (pick % 2)) ?? model.rows[0];
  real.backend.lobby.startReview(row.id);
  for (const game of model.kept.slots.values())
    if (game.attempt?.id === row.id && !model.isFinal(game)) model.help(row, 'review');
  const shown = await look(real, row, model);
  if (shown) model.help(row, shown);
  if (real.view().mode === 'game') return;
  // The review's own findings may or may not have come in by now.
  real.backend.table.activity.comeBack();
  const { moves = [], takenBack = [] } = real.view().review.report ?? {};
  if ([...moves, ...takenBack].some(({ fault }) => fault)) model.help(row, 'review');
  real.backend.lobby.backToGame();
};

/** From the deal. Answers whether that is only a replay, and has not taken a game back. */
function retry(real, row, model) {
  real.intend('retry');
  const live = [...model.kept.slots].find(([, game]) => game.attempt?.id === row.id && !model.isFinal(game));
  if (!live) return true;
  model.kept.seated = live[0];
  model.goTo(0);
  return false;
}

/** Each is when it can happen, what it does given a random number and the world, and how likely it is. */
export const ACTIONS = {
  move: [
    inPlay,
    (model, real, pick) =>
      play(model, real, model.legalIn(model.game).at(pick % model.legalIn(model.game).length)),
    6,
  ],
  playOut: [inPlay, playOut, 3],
  undo: [
    (model) => isOpen(model) && model.game.step > 0,
    (model, real) => (real.intend('undo'), model.goTo(model.game.step - 1)),
    3,
  ],
  redo: [
    (model) => isOpen(model) && model.game.step < model.game.moves.length,
    (model, real) => (real.intend('redo'), model.goTo(model.game.step + 1)),
    3,
  ],
  giveUp: [
    (model) => inPlay(model) && model.game.attempt,
    (model, real) => (real.intend('giveUp'), model.end(model.game, 'lost')),
    3,
  ],
  askImpatiently: [
    (model) => inPlay(model) && model.game.game === DUCK,
    async (model, real) => {
      const kinds = await ask(real, ['hint', 'check', 'hint']);
      model.attemptOf(model.game, real.view().attemptId);
      for (const kind of kinds) model.help(model.game, `${kind} ${placeOf(model, model.game)}`);
      const { after } = real.view().coach.lock ?? {};
      if (after) model.help(model.game, `lock ${placeOf(model, { ...model.game, step: after - 1 })}`);
    },
  ],
  newGame: [
    always,
    async (model, real, pick) => {
      const [game, deal] = DEALS[pick % DEALS.length];
      await real.deal(game, deal);
      model.open({ game, deal, daily: null });
    },
    4,
  ],
  restart: [
    (model) => model.game,
    async (model, real) => {
      await real.backend.lobby.start(model.game.game, { from: 'restart' }, true);
      model.begin(model.game);
    },
    2,
  ],
  daily: [
    always,
    async (model, real, pick) => {
      const day = addDays(localDay(Date.now()), pick % 3 === 0 ? -1 : 0);
      expect(await real.backend.lobby.start(DUCK, { from: 'daily', day }, false)).toBe('started');
      model.open({ game: DUCK, deal: dealName(dailyDeal(DUCK, day).deal), daily: day });
    },
    2,
  ],
  lesson: [
    always,
    async (model, real) => {
      await real.backend.lobby.startLesson('alaska');
      real.move(real.view().lessonMove);
      real.backend.lobby.backToGame();
      model.help({ game: 'alaska', deal: RULES.alaska.lesson.deal }, 'lesson');
    },
  ],
  missInPractice: [
    always,
    async (model, real) => {
      await real.backend.lobby.startPractice({ game: DUCK, source: 'puzzles' });
      await real.intend('showAnswer');
      model.kept.tries.add(crypto.randomUUID());
      real.backend.lobby.backToGame();
    },
  ],
  retryInReview: [
    hasHistory,
    inReview((real, row, model) => {
      if (!real.view().can.retry || !retry(real, row, model)) return;
      while (row.game === DUCK && real.view().can.move) real.move(`${Object.keys(real.view().targets)[0]}>f`);
    }),
  ],
  hintInReview: [
    hasHistory,
    inReview(async (real, row, model) => {
      const [kind] = retry(real, row, model) && row.game === DUCK ? await ask(real, ['hint']) : [];
      return kind && `hint ${placeOf(model, { ...row, moves: [], step: 0 })}`;
    }),
  ],
  secretsInReview: [
    hasHistory,
    inReview((real, { game, deal }) => {
      if (game !== DUCK) return (real.intend('showFaceDown', { shown: true }), 'faceDown');
      return deal !== '4' && real.showWin().then(() => 'win');
    }),
    2,
  ],
  star: [
    (model) => model.game,
    (model, real) => {
      real.backend.stars.set({ ...model.game, level: null, starred: true });
      model.kept.stars.add(model.game.deal);
    },
  ],
  delete: [
    hasHistory,
    (model, real, pick) => {
      const { id } = model.rows.at(-1 - (pick % 2)) ?? model.rows[0];
      real.backend.attempts.delete(id);
      model.delete(id);
    },
  ],
  reset: [
    (model) => model.rows.length > 3,
    async (model, real) => (
      await real.backend.attempts.reset(),
      model.kept.tries.clear(),
      model.rows.forEach(({ id }) => model.delete(id))
    ),
  ],
  saveProfile: [
    (model) => model.game?.attempt,
    async (model, real, pick, world) => {
      await real.backend.data.call('saveProfile', join(world.folder, 'saved.eider'));
      world.saved = structuredClone(model.kept);
    },
    3,
  ],
  restore: [
    (model, world) => world.saved,
    async (model, real, pick, world) => {
      await real.backend.restoreProfile(join(world.folder, 'saved.eider'));
      model.kept = structuredClone(world.saved);
    },
    2,
  ],
  wait: [
    always,
    (model, real, pick) => vi.setSystemTime(Date.now() + [1, 12, 24, 72][pick % 4] * HOUR_MS),
    2,
  ],
  travel: [
    always,
    (model, real, pick) => vi.stubEnv('TZ', ['Pacific/Kiritimati', 'America/Adak', 'UTC'][pick % 3]),
  ],
  setClock: [
    always,
    (model, real, pick, world) => {
      world.isAhead = !world.isAhead;
      vi.setSystemTime(Date.now() + (world.isAhead ? YEAR_MS : -YEAR_MS));
    },
    2,
  ],
  /** Single steps seldom come to this, since the usual deals have soon had help. */
  winAtSecondTry: [
    always,
    async (model, real, pick, world) => {
      const deal = `easy-${200 + pick}`;
      await real.deal(DUCK, deal);
      model.open({ game: DUCK, deal, daily: null });
      const steps = pick % 2 ? ['setClock', 'move', 'giveUp', 'setClock'] : ['move', 'giveUp'];
      for (const [check, act] of [...steps, 'restart', 'playOut'].map((name) => ACTIONS[name])) {
        vi.setSystemTime(Date.now() + 60_000);
        if (check(model, world)) await act(model, real, pick, world);
      }
    },
  ],
  relaunch: [
    always,
    async (model, real) => {
      await real.backend.close();
      Object.assign(real, await openComputer(real.folder));
    },
  ],
};
