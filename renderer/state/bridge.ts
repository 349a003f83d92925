// The page's end of the typed IPC.
import { describeError, InputError } from '../../shared/errors.ts';
import type { Answer, Bridge, CallName, Calls, Events, Reply, SentView } from '../../shared/ipc.ts';
import { wording } from '../../shared/messages/formats.ts';
import { setTranslation, t, wordMessage } from '../../shared/messages/index.ts';
import type { Settings } from '../../shared/settings.ts';
import { app } from './app.svelte.ts';

declare const eider: Bridge;

/** Main turned a call down. Its message is meant for the player. */
export class Refused extends Error {
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(message);
    this.code = code;
  }
}

let latestSerial = 0;

function showView(view: SentView): void {
  if (view && view.serial < latestSerial) return;
  latestSerial = view?.serial ?? latestSerial;
  app.viewTime = performance.now();
  app.view = view;
  if (!view && app.screen === 'table') app.screen = 'home';
}

export async function call<Name extends CallName>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Answer<Name>> {
  const { value, error, view }: Reply<Answer<Name>> = JSON.parse(await eider.call(name, args[0]));
  if (view !== undefined) showView(view);
  if (error) throw new Refused(error);
  return value as Answer<Name>;
}

export function setSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): void {
  app.settings = { ...app.settings, [key]: value };
  void call('setSetting', { key, value });
}

/** What to tell the player, if the error is theirs to put right. */
export function refusalIn(error: unknown): string | undefined {
  if (error instanceof InputError) return wordMessage(error.reason);
  return error instanceof Refused ? error.message : undefined;
}

/** Whatever no caller dealt with reaches the player here. */
export function showError(error: unknown): void {
  const refusal = refusalIn(error);
  if (refusal) return app.notify(refusal);
  app.notify(t('error.unexpected'));
  logQuietly(error);
}

export function logQuietly(error: unknown): void {
  const details = error instanceof Error && error.stack ? error.stack : describeError(error);
  call('reportError', details.slice(0, 4000)).catch(console.error);
}

function speak(translation: Events['translation']): void {
  setTranslation(translation);
  document.documentElement.lang = translation.language;
  app.translations++;
}

const listeners: { [Name in keyof Events]: (payload: Events[Name]) => void } = {
  view: showView,
  command: () => {},
  link: () => {},
  offer: () => {},
  settings: (settings) => (app.settings = settings),
  translation: speak,
  notice: (text) => app.notify(text),
  trouble: (trouble) => (app.trouble = trouble),
  attempts: () => app.attemptsVersion++,
  today: (today) => (app.today = today),
  progress: (fraction) => (app.importProgress = fraction),
};

export function onRequests(requests: Pick<typeof listeners, 'command' | 'link' | 'offer'>): void {
  Object.assign(listeners, requests);
}

export async function boot(): Promise<void> {
  addEventListener('unhandledrejection', (event) => showError(event.reason));
  // An event without an error is only the browser's note that it put off a resize.
  addEventListener('error', (event) => event.error && showError(event.error));
  eider.listen((name, payload) => void listeners[name](JSON.parse(payload) as never));
  const { translation, isAfterSwitch, ...state } = await call('boot');
  wording.onUse = () => void app.translations;
  speak(translation);
  Object.assign(app, state);
  if (app.view && !isAfterSwitch) app.screen = 'table';
}
