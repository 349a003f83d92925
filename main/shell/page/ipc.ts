// Carries calls from the page, and events to it.
import { isAbsolute } from 'node:path';
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { excerpt, InputError } from '../../../shared/errors.ts';
import { CALL_CHANNEL, DROP_CHANNEL, EVENT_CHANNEL } from '../../../shared/ipc.ts';
import type { Answer, Argument, Boot, CallName, Events, Reply } from '../../../shared/ipc.ts';
import { joinSentences, wordMessage, type Message } from '../../../shared/messages/index.ts';
import { checked } from '../../store/validation.ts';
import { ARGUMENTS } from '../calls/arguments.ts';
import type { Household, Seat } from '../household.ts';
import { logError } from '../log.ts';
import { PAGE_URL } from './origin.ts';

export type Handlers = {
  [Name in CallName]: (argument: Argument<Name>) => Answer<Name> | Promise<Answer<Name>>;
};

/** The calls that only read the record. No other is made again after a recovery, since it may have taken effect. */
const QUERIES: ReadonlySet<string> = new Set<CallName>([
  'gamesInProgress',
  'practiceSummary',
  'ratingHistories',
  'statistics',
  'skill',
  'dailyRecord',
  'latestResults',
  'personalBests',
  'historyKeys',
  'historyRows',
  'attemptSummary',
  'dealList',
  'isStarred',
]);

const wordNotice = (sentences: Message[]): string => joinSentences(sentences.map(wordMessage));

function reasonFor(error: unknown): Message {
  if (error instanceof InputError) return error.reason;
  void logError(error);
  return { id: 'error.unexpected' };
}

/** A page is one player's for as long as it lives, so nothing that it asks for can reach another's record. */
export class PageLink {
  private readonly firstMount = Promise.withResolvers<undefined>();
  private readonly household: Household;
  private page: WebContents | undefined;
  /** The player for whom the page booted. */
  private seat: Seat | undefined;
  /** A page listens once it has booted, and can act on a request once it is mounted. */
  private stage: 'loading' | 'booted' | 'mounted' = 'loading';
  private pagesGone = 0;
  private viewChanged = false;
  private viewsSent = 0;
  private heldRequests: (() => void)[] = [];
  /** Not yet in words, since they may come before the language is known. One with a seat waits for that player. */
  private notices: { sentences: Message[]; seat?: Seat }[] = [];

  constructor(household: Household) {
    this.household = household;
    household.on('seat', (seat) => this.follow(seat));
    household.on('turn', () => {
      this.losePage();
      if (this.page?.isDestroyed() === false) this.page.reload();
    });
  }

  attach(page: WebContents): void {
    this.page = page;
    page.on('did-start-navigation', ({ url, isMainFrame }) => {
      if (isMainFrame && url === PAGE_URL) this.losePage();
    });
    page.on('render-process-gone', () => this.losePage()).on('destroyed', () => this.losePage());
  }

  /** Called when the page boots. Tells it what it missed. */
  greet(): Pick<Boot, 'notices' | 'isAfterSwitch'> {
    const [before, seat] = [this.seat, this.household.current];
    const isAfterSwitch = before !== undefined && before !== seat;
    if (isAfterSwitch) {
      before.backend.table.setAbsent('elsewhere', true);
      before.backend.lobby.backToGame();
    }
    this.seat = seat;
    if (this.stage === 'loading') this.stage = 'booted';
    this.viewChanged = true;
    const due = this.notices.filter((notice) => (notice.seat ?? seat) === seat);
    this.notices = this.notices.filter((notice) => !due.includes(notice));
    return { isAfterSwitch, notices: due.map(({ sentences }) => wordNotice(sentences)) };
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
    if (this.stage === 'loading') return;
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

  notify(sentences: Message[], seat?: Seat): void {
    if (this.stage === 'loading' || (seat && seat !== this.seat)) this.notices.push({ sentences, seat });
    else this.send('notice', wordNotice(sentences));
  }

  /** Tells the player of any error; one that was not their doing is logged too. */
  report(error: unknown): void {
    this.notify([reasonFor(error)]);
  }

  /** Calls wait for `ready`, so the page can load while the profile is still being opened. */
  serve(handlersFor: (seat: Seat) => Handlers, ready: Promise<unknown>): void {
    const handlers = new Map<Seat, Handlers>();
    ipcMain.handle(CALL_CHANNEL, async (event, name: unknown, argument: unknown): Promise<string> => {
      if (!this.isFromPage(event)) {
        return JSON.stringify({ error: this.describe(new InputError('error.sender')) });
      }
      await ready;
      const seat = (name !== 'boot' && this.seat) || this.household.current;
      if (!handlers.has(seat)) handlers.set(seat, handlersFor(seat));
      const { pagesGone } = this;
      const reply: Reply<unknown> = {};
      try {
        reply.value = await this.dispatch(handlers.get(seat)!, seat, name, argument);
      } catch (error) {
        // An import may fail after its page has made way for another player's.
        if (pagesGone !== this.pagesGone) this.notify([reasonFor(error)], seat);
        else reply.error = this.describe(error);
      }
      if (this.viewChanged && pagesGone === this.pagesGone) reply.view = this.takeView();
      return JSON.stringify(reply);
    });
  }

  private follow(seat: Seat): void {
    const { backend } = seat;
    const send: PageLink['send'] = (name, payload) => void (seat === this.seat && this.send(name, payload));
    backend.on('failure', logError).on('notice', (notice) => this.notify(notice, seat));
    backend.bulk.on('progress', (fraction) => send('progress', fraction));
    backend.profile.on('trouble', (trouble) => send('trouble', trouble));
    backend.settings.on('change', (settings) => send('settings', settings));
    backend.attempts.on('change', () => send('attempts', null));
    backend.stars.on('change', () => send('attempts', null));
    backend.calendar.on('change', (today) => send('today', today));
    backend.table.on('change', () => {
      if (this.viewChanged || seat !== this.seat) return;
      this.viewChanged = true;
      // Deferred, so that a call which made the change can carry the view in its reply instead.
      setImmediate(() => this.viewChanged && this.send('view', this.takeView()));
    });
  }

  private losePage(): void {
    this.stage = 'loading';
    this.pagesGone++;
  }

  private isFromPage({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean {
    return sender === this.page && senderFrame === sender.mainFrame && senderFrame.url === PAGE_URL;
  }

  private dispatch(handlers: Handlers, seat: Seat, name: unknown, argument: unknown): Promise<unknown> {
    if (typeof name !== 'string' || !Object.hasOwn(ARGUMENTS, name)) {
      throw new InputError('error.call', { name: excerpt(String(name)) });
    }
    const handler = handlers[name as CallName] as (argument: unknown) => unknown;
    const valid = checked(ARGUMENTS[name as CallName], argument, name);
    const { profile } = seat.backend;
    const work = (): unknown => handler(valid);
    return QUERIES.has(name) ? profile.withRecovery(work) : profile.onceWithRecovery(work);
  }

  private takeView(): Events['view'] {
    this.viewChanged = false;
    const view = this.seat!.backend.table.view();
    return view && { ...view, serial: ++this.viewsSent };
  }

  private describe(error: unknown): NonNullable<Reply<unknown>['error']> {
    const reason = reasonFor(error);
    return { code: reason.id, message: wordMessage(reason) };
  }
}
