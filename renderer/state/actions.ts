// What the player asks of the game.
import { parseDealLink } from '../../shared/deal-link.ts';
import { excerpt } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games.ts';
import type { Calls, DealSource, RequestOutcome, TableRequests } from '../../shared/ipc.ts';
import { t } from '../../shared/messages/index.ts';
import type { RoundRequest } from '../../shared/practice.ts';
import type { Intent } from '../../shared/view.ts';
import { topic } from '../practice/topic.svelte.ts';
import { playSound } from '../table/feedback/sound.ts';
import { app, type Screen } from './app.svelte.ts';
import { call, Refused, showError } from './bridge.ts';

let lastIntent: Promise<unknown> = Promise.resolve();

/**
 * Intents go one at a time, each on the view that the last one produced, so a fast player's next move is
 * never stale. One that was made on other cards is dropped. Resolves to whether it was carried out.
 */
export function intend(intent: Intent): Promise<boolean> {
  const sitting = app.view?.sitting;
  const outcome = lastIntent.then(async () => {
    if (!app.view || app.view.sitting !== sitting) return false;
    try {
      await call('intend', { revision: app.view.revision, intent });
      return true;
    } catch (error) {
      if (!(error instanceof Refused && error.code.startsWith('refusal.'))) showError(error);
      else if (error.code !== 'refusal.stale') {
        // The coach's warning is on the table already.
        if (error.code !== 'refusal.costly') app.say(error.message);
        playSound('refuse');
      }
      return false;
    }
  });
  lastIntent = outcome;
  return outcome;
}

/** Asks main to put other cards on the table, and goes there, unless the player has asked for something else since. */
export async function request<Name extends keyof TableRequests>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<RequestOutcome> {
  const token = (app.request = { name });
  try {
    const outcome = await call(name, ...args);
    if (app.request !== token) return 'cancelled';
    if (outcome === 'started') {
      if (name !== 'startPractice') topic.game = undefined;
      app.closeDialog();
      app.screen = 'table';
    }
    return outcome;
  } finally {
    if (app.request === token) app.request = undefined;
  }
}

/** Closes the dialog unanswered, which also calls off any deal that it asked for. */
export function dismissDialog(): void {
  if (app.dialog && app.request) void call('cancelRequest');
  app.closeDialog();
}

/** Neither a review nor a request for the table waits for a player who has gone elsewhere. */
export function leaveTableFor(screen: Screen): Promise<void> {
  app.screen = screen;
  app.request = undefined;
  return call('backToGame');
}

export async function start(game: GameId, source: DealSource): Promise<void> {
  if ((await request('start', { game, source, confirmed: false })) !== 'confirm') return;
  const linked = source.from === 'name' && source.linked;
  const [latest] = await call('latestResults', game);
  const confirmed = await app.confirm({
    title: linked ? t('link.leaveTitle', { deal: excerpt(source.deal) }) : t('leave.title'),
    text: t(latest === 'won' ? 'leave.streak' : 'leave.text', { game: { id: `${game}.name` } }),
    action: t(source.from === 'restart' ? 'leave.restart' : 'leave.newGame'),
    optional: !linked,
  });
  if (confirmed) await request('start', { game, source, confirmed: true });
}

export async function openLink(text: string): Promise<void> {
  const link = parseDealLink(text);
  await start(
    link.game,
    'daily' in link ? { from: 'daily', day: link.daily } : { from: 'name', deal: link.deal, linked: true },
  );
}

export function newGame(game: GameId): Promise<void> {
  return start(game, { from: 'choice', choice: app.settings[`level.${game}`] });
}

export function openGame(game: GameId): Promise<unknown> {
  return request('openGame', game);
}

export function startLesson(game: GameId): Promise<unknown> {
  app.reviewedFrom = 'table';
  return request('startLesson', game);
}

export function startPractice(round: RoundRequest): Promise<unknown> {
  topic.game = round.game;
  return request('startPractice', round);
}

export function review(attemptId: string): Promise<unknown> {
  app.reviewedFrom = app.screen;
  return request('review', attemptId);
}

/** To the game, from another screen or from whatever has borrowed the table. */
export async function backToGame(): Promise<void> {
  await leaveTableFor(app.screen);
  if (app.view) app.screen = 'table';
  else await openGame(app.game);
}

export async function stepBack(): Promise<void> {
  await call('stepBack');
  if (app.view?.mode !== 'review') app.screen = app.reviewedFrom;
}
