// The app's connection to its profile. Writes that the disk refuses wait, so play never stops for it.
import { EventEmitter } from 'node:events';
import { describeError, InputError } from '../../../shared/errors.ts';
import type { Message } from '../../../shared/messages/index.ts';
import type { SaveTrouble } from '../../../shared/saving.ts';
import { emptyDatabase, type Database } from './database.ts';
import { openForReading, openForWriting } from './open.ts';
import { fileIdentity, rescue } from './rescue.ts';
import { ruinBehind, type Ruin } from './state.ts';
import { troubleBehind, WriteQueue, type Write } from './write-queue.ts';

const CHECK_EVERY_MS = 2000;
/** An import holds the write lock for a few milliseconds at a time. Past this, warn rather than freeze. */
const LOCK_WAIT_MS = 500;

interface ProfileEvents {
  trouble: [SaveTrouble | null];
  /** Sentences to tell the player once. */
  notice: [Message[]];
  /** For the log. */
  failure: [unknown];
  /**
   * The file holds other things than were read from it: it was `found` after a launch without it, or
   * `recovered` after a ruin. What is in memory is newer, and the waiting writes come next.
   */
  changed: ['found' | 'recovered'];
  /** Everything that waited has been saved. */
  connected: [];
}

/** Mends a ruined profile once every other connection has closed, and says what it did. */
export type Recover = (ruin: Ruin) => Promise<Message[]>;

export class Profile extends EventEmitter<ProfileEvents> {
  readonly folder: string;
  private readonly recover: Recover;
  private readonly queue = new WriteQueue();
  private connection: Database | undefined;
  private standIn: Database | undefined;
  /** Of the file that the connection writes to; undefined while it only reads. */
  private identity: string | undefined;
  private currentTrouble: SaveTrouble | null = null;
  private change: ProfileEvents['changed'][0] | undefined;
  private connecting: Promise<void> | undefined;
  private grouping = false;
  private checking: NodeJS.Timeout | undefined;

  constructor(folder: string, recover: Recover) {
    super();
    this.folder = folder;
    this.recover = recover;
  }

  async open(): Promise<void> {
    await this.reconnect();
    if (this.isUnreadable) this.change = 'found';
    this.checking = setInterval(() => void this.check(), CHECK_EVERY_MS).unref();
  }

  /** Whether the file cannot even be read. */
  get isUnreadable(): boolean {
    return this.connection === undefined;
  }

  /** For reading. While the file cannot be read, an empty database stands in for it. */
  get db(): Database {
    return this.connection ?? (this.standIn ??= emptyDatabase());
  }

  get trouble(): SaveTrouble | null {
    return this.currentTrouble;
  }

  isWaiting(key: string): boolean {
    return this.queue.has(key);
  }

  /** Commits before it returns, or keeps the write for later. */
  write(key: string, write: Write): void {
    this.queue.add(key, write);
    if (!this.grouping) this.commit();
  }

  /** Commits all that `work` writes in one transaction. */
  together(work: () => void): void {
    const outer = this.grouping;
    this.grouping = true;
    try {
      work();
    } finally {
      this.grouping = outer;
      if (!outer) this.commit();
    }
  }

  /** Resolves once the file on disk is up to date, or is known not to be. */
  async check(): Promise<void> {
    await this.connecting;
    if (this.trouble || this.hasMoved) await this.reconnect();
  }

  /** Runs `work`. If that meets a ruined database, recovers it and runs `then`, by default the same work again. */
  async withRecovery<Value>(work: () => Value | Promise<Value>, then = work): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (!ruinBehind(error)) throw error;
      await this.reconnect(error);
      return then();
    }
  }

  /** For work that may be half done when it meets a ruined database, and so must not be run again. */
  onceWithRecovery<Value>(action: () => Value | Promise<Value>): Promise<Value> {
    return this.withRecovery(action, () => Promise.reject(new InputError('error.interrupted')));
  }

  close(): void {
    clearInterval(this.checking);
    this.use(undefined);
  }

  private get hasMoved(): boolean {
    return this.identity !== undefined && this.identity !== fileIdentity(this.folder);
  }

  private commit(): void {
    if (this.queue.isEmpty || this.trouble || this.connecting || !this.identity) return;
    if (this.hasMoved) return void this.reconnect();
    try {
      this.flush();
    } catch (error) {
      if (ruinBehind(error)) void this.reconnect(error);
      else this.meetTrouble(error);
    }
  }

  private flush(): void {
    for (const fault of this.queue.flush(this.db)) {
      this.emit('failure', fault);
      this.emit('notice', [{ id: 'store.writeFailed', values: { cause: describeError(fault) } }]);
    }
  }

  private use(connection: Database | undefined): void {
    this.connection?.close();
    [this.connection, this.identity] = [connection, undefined];
  }

  private reconnect(ruinous?: unknown): Promise<void> {
    this.connecting ??= this.connect(ruinous).finally(() => {
      this.connecting = undefined;
      this.commit();
    });
    return this.connecting;
  }

  private async connect(ruinous?: unknown): Promise<void> {
    try {
      if (this.hasMoved) this.emit('notice', await rescue(this.db, this.folder, () => this.use(undefined)));
      else if (ruinous) await this.mend(ruinous);
      // A connection that once found the file read-only stays so, hence a new one for every try.
      this.use(await openForWriting(this.folder));
      this.identity = fileIdentity(this.folder);
      // If the file is locked, the next check tries again, so this one need not wait.
      this.db.pragma('busy_timeout = 0');
      if (this.change) this.emit('changed', this.change);
      this.change = undefined;
      this.flush();
      this.db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
      this.setTrouble(null);
      this.emit('connected');
    } catch (error) {
      if (ruinBehind(error) && !ruinous) return this.connect(error);
      if (this.isUnreadable) this.readWithoutWriting();
      this.meetTrouble(error);
    }
  }

  private async mend(ruinous: unknown): Promise<void> {
    this.emit('failure', ruinous);
    this.use(undefined);
    this.emit('notice', await this.recover(ruinBehind(ruinous)!));
    this.change ??= 'recovered';
  }

  private readWithoutWriting(): void {
    try {
      this.use(openForReading(this.folder));
    } catch {
      // Reading fails for the same reason as writing did, which the caller reports.
    }
  }

  private meetTrouble(error: unknown): void {
    if (!this.trouble) this.emit('failure', error);
    this.setTrouble(troubleBehind(error) ?? 'unreachable');
  }

  private setTrouble(trouble: SaveTrouble | null): void {
    if (trouble === this.currentTrouble) return;
    this.currentTrouble = trouble;
    this.emit('trouble', trouble);
  }
}
