// Carries calls from the page, and events to it.
import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { excerpt, InputError } from '../../../shared/errors.ts';
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL } from '../../../shared/ipc.ts';
import type { Answer, Argument, CallName, Events, Reply } from '../../../shared/ipc.ts';
import { joinSentences, wordMessage, type Message } from '../../../shared/messages/index.ts';
import type { Backend } from '../../play/backend.ts';
import { checked } from '../../store/validation.ts';
import { ARGUMENTS } from '../calls/arguments.ts';
import { logError } from '../log.ts';
import { PAGE_URL } from './origin.ts';

export type Handlers = {
  [Name in CallName]: (argument: Argument<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

const wordNotice = (sentences: Message[]): string => joinSentences(sentences.map(wordMessage));

function reasonFor(error: unknown): Message {
  if (error instanceof InputError) return error.reason;
  void logError(error);
  return { id: 'error.unexpected' };
}

export class PageLink {
  private readonly firstMount = Promise.withResolvers<undefined>();
  private readonly backend: Backend;
  private page: WebContents | undefined;
  /** A page listens once it has booted, and can act on a request once it is mounted. */
  private stage: 'loading' | 'booted' | 'mounted' = 'loading';
  private viewChanged = false;
  private viewsSent = 0;
  private heldRequests: (() => void)[] = [];
  /** Not yet in words, since they may come before the language is known. */
  private notices: Message[][] = [];

  constructor(backend: Backend) {
    this.backend = backend;
    backend.table.on('change', () => {
      if (this.viewChanged) return;
      this.viewChanged = true;
      // Deferred, so that a call which made the change can carry the view in its reply instead.
      setImmediate(() => this.viewChanged && this.send('view', this.takeView()));
    });
  }

  attach(page: WebContents): void {
    this.page = page;
    this.stage = 'loading';
    page.on('did-start-navigation', ({ url, isMainFrame }) => {
      if (isMainFrame && url === PAGE_URL) this.stage = 'loading';
    });
    page.on('render-process-gone', () => (this.stage = 'loading'));
    page.on('destroyed', () => (this.stage = 'loading'));
  }

  /** Called when the page boots. Returns what it missed. */
  greet(): string[] {
    if (this.stage === 'loading') this.stage = 'booted';
    this.viewChanged = true;
    return this.notices.splice(0).map(wordNotice);
  }

  send<Name extends keyof Events>(name: Name, payload: Events[Name]): void {
    if (this.stage !== 'loading') this.page?.send(EVENT_CHANNEL, name, JSON.stringify(payload));
  }

  /** A request may have to wait for its page: it started the app, or on macOS came with no window open. */
  request<Name extends 'command' | 'link' | 'offer'>(name: Name, payload: Events[Name]): void {
    if (this.stage === 'mounted') this.send(name, payload);
    else this.heldRequests.push(() => this.send(name, payload));
  }

  mounted(): void {
    this.stage = 'mounted';
    this.firstMount.resolve(undefined);
    for (const send of this.heldRequests.splice(0)) send();
  }

  whenMounted(): Promise<void> {
    return this.firstMount.promise;
  }

  onDrop(open: (path: string) => void): void {
    ipcMain.on(DROP_CHANNEL, (event, path: unknown) => {
      if (this.isFromPage(event) && typeof path === 'string' && isAbsolute(path)) open(path);
    });
  }

  notify(notice: Message[]): void {
    if (this.stage !== 'loading') this.send('notice', wordNotice(notice));
    else this.notices.push(notice);
  }

  /** Tells the player of any error; one that was not their doing is logged too. */
  report(error: unknown): void {
    this.notify([reasonFor(error)]);
  }

  /** Calls wait for `ready`, so the page can load while the profile is still being opened. */
  serve(handlers: Handlers, ready: Promise<unknown>): void {
    ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, argument: unknown): Promise<string> => {
      if (!this.isFromPage(event)) {
        return JSON.stringify({ error: this.describe(new InputError('error.sender')) });
      }
      await ready;
      const reply: Reply<unknown> = {};
      try {
        reply.value = await this.dispatch(handlers, name, argument);
      } catch (error) {
        reply.error = this.describe(error);
      }
      if (this.viewChanged) reply.view = this.takeView();
      return JSON.stringify(reply);
    });
  }

  private isFromPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return sender === this.page && senderFrame === sender.mainFrame && senderFrame.url === PAGE_URL;
  }

  private dispatch(handlers: Handlers, name: unknown, argument: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) {
      throw new InputError('error.call', { name: excerpt(String(name)) });
    }
    const handler = handlers[name as CallName] as (argument: unknown) => unknown;
    const valid = checked(ARGUMENTS[name as CallName], argument, name);
    return this.backend.profile.withRecovery(() => handler(valid));
  }

  private takeView(): Events['view'] {
    this.viewChanged = false;
    const view = this.backend.table.view();
    return view && { ...view, serial: ++this.viewsSent };
  }

  private describe(error: unknown): NonNullable<Reply<unknown>['error']> {
    const reason = reasonFor(error);
    return { code: reason.id, message: wordMessage(reason) };
  }
}
