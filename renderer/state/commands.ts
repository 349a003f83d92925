// What each command does, whether it came from a menu, a key or a button.
import type { Command } from '../../shared/commands.ts';
import { dealLink } from '../../shared/deal-link.ts';
import { fullDealName } from '../../shared/deal-name.ts';
import { t } from '../../shared/messages/index.ts';
import { ZOOM_STEPS } from '../../shared/settings.ts';
import {
  attemptIdOf,
  isPaused,
  type Ability,
  type ActivityIntent,
  type Intent,
  type View,
} from '../../shared/view.ts';
import { openPractice } from '../practice/open.ts';
import {
  backToGame,
  dismissDialog,
  intend,
  leaveTableFor,
  newGame,
  review,
  start,
  startLesson,
} from './actions.ts';
import { app, type Dialog, type Screen, type Section } from './app.svelte.ts';
import { call, setSetting } from './bridge.ts';

interface Action {
  /** For a command that acts on the table: whether it can now. */
  needs?: (view: View) => boolean;
  run(view: View): unknown;
}

function asks(
  type: Exclude<Intent['type'] & Ability, 'move' | 'jump' | ActivityIntent['type']>,
  needs: Action['needs'] = (view) => view.can[type],
): Action {
  return { needs, run: () => intend({ type }) };
}

function shows(screen: Screen, section?: Section): Action {
  return {
    run() {
      if (section) app.section = section;
      leaveTableFor(screen);
    },
  };
}

function opens(dialog: () => Dialog): Action {
  return { run: () => (app.dialog = dialog()) };
}

function zooms(steps: number): Action {
  return {
    run: () =>
      setSetting('zoom', ZOOM_STEPS[ZOOM_STEPS.indexOf(app.settings.zoom) + steps] ?? app.settings.zoom),
  };
}

async function giveUp(): Promise<void> {
  const question = { title: t('giveUp.title'), text: t('giveUp.text'), action: t('giveUp.action') };
  if (await app.confirm(question)) await intend({ type: 'giveUp' });
}

function restart({ can, game }: View): Promise<unknown> {
  return can.restart ? start(game, { from: 'restart' }) : intend({ type: 'jump', step: 0 });
}

async function toggleStar({ game, deal, level }: View): Promise<void> {
  const starred = !(await call('isStarred', { game, deal }));
  await call('setStar', { game, deal, level, starred });
  app.say(t(starred ? 'star.added' : 'star.removed', { deal }));
}

/** A position that was made for practice comes from none. */
const hasDeal = ({ deal }: View): boolean => deal !== '';

const ACTIONS: Record<Command, Action> = {
  newGame: { run: () => app.request?.name === 'start' || newGame(app.game) },
  chooseGame: opens(() => ({ name: 'chooseGame' })),
  restart: { needs: (view) => view.can.restart || view.can.undo, run: restart },
  enterDeal: opens(() => ({ name: 'enterDeal', text: '' })),
  daily: opens(() => ({ name: 'daily', game: app.game })),
  copyDeal: {
    needs: hasDeal,
    async run(view) {
      const deal = fullDealName(view);
      await call('copyText', deal);
      app.say(t('table.copied', { deal }));
    },
  },
  copyLink: {
    needs: hasDeal,
    run: (view) => call('copyText', dealLink(view)).then(() => app.say(t('link.copied'))),
  },
  star: { needs: hasDeal, run: toggleStar },
  pause: {
    needs: (view) => view.can.pause,
    run: (view) => intend({ type: 'pause', paused: !isPaused(view) }),
  },
  giveUp: { needs: (view) => view.can.giveUp, run: giveUp },
  // Always sent, since the view that would allow it may still be on its way.
  undo: asks('undo', (view) => view.can.undo || !view.ending),
  redo: asks('redo', (view) => view.can.redo || !view.ending),
  // Sent even when no card is safe, so that main says why nothing moves.
  playSafe: asks('playSafe', (view) => !view.ending && (view.mode === 'game' || view.mode === 'retry')),
  finish: asks('finish'),
  setBookmark: {
    needs: (view) => view.can.setBookmark,
    run: async () => (await intend({ type: 'setBookmark' })) && app.say(t('table.bookmarked')),
  },
  toBookmark: asks('toBookmark'),
  moveList: { needs: () => true, run: () => (app.showMoves = !app.showMoves) },
  hint: {
    needs: (view) => view.can.hint,
    run: ({ mode }) => intend({ type: mode === 'practice' ? 'clue' : 'hint' }),
  },
  check: asks('check'),
  rewind: asks('rewind'),
  review: {
    needs: (view) => view.mode === 'game',
    run(view) {
      const attemptId = view.can.review && attemptIdOf(view);
      return attemptId ? review(attemptId) : app.say(t('table.noReview'));
    },
  },
  home: shows('home'),
  table: { run: backToGame },
  statistics: shows('statistics', 'overview'),
  practice: { run: () => openPractice() },
  data: shows('statistics', 'data'),
  settings: shows('settings'),
  mute: {
    run() {
      setSetting('sound', !app.settings.sound);
      app.say(t('table.sound', { on: String(app.settings.sound) }));
    },
  },
  zoomIn: zooms(1),
  zoomOut: zooms(-1),
  zoomReset: { run: () => setSetting('zoom', 1) },
  rules: shows('rules'),
  lesson: { run: () => startLesson(app.game) },
  shortcuts: opens(() => ({ name: 'shortcuts' })),
  about: opens(() => ({ name: 'about' })),
};

export function canRun(command: Command): boolean {
  const { needs } = ACTIONS[command];
  return !needs || (app.screen === 'table' && app.view !== null && needs(app.view));
}

export function isUndoOrRedo(command: Command): boolean {
  return command === 'undo' || command === 'redo';
}

export function isTyping(): boolean {
  return document.activeElement?.matches('input[type="text"], select') ?? false;
}

export function runCommand(command: Command): void {
  // On macOS a text field's undo arrives through the menu.
  if (isTyping() && isUndoOrRedo(command)) return void document.execCommand(command);
  if (!canRun(command)) return;
  if (!command.startsWith('zoom')) dismissDialog();
  void ACTIONS[command].run(app.view!);
}
