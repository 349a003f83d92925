// The owner of the record of play in the app. Every change to it passes here, and ends in one event.
import { EventEmitter } from 'node:events';
import { InputError } from '../../../shared/errors.ts';
import type { HelpTally } from '../../../shared/help.ts';
import type { AttemptSummary, DealFacts, ImportCounts } from '../../../shared/statistics.ts';
import { sql } from '../profile/database.ts';
import type { Profile } from '../profile/profile.ts';
import { nextToAnalyse, storeAnalysis, type Analysis, type Backlog } from './analyses.ts';
import { dealRecord } from './cache.ts';
import { helpWith } from './conclusions.ts';
import { fromRow, importsLanded, OWN, rowsOf, toRow } from './copies.ts';
import { digestOf, endingId, type Copy } from './facts.ts';
import { deleteAttempt, saveCopy, saveFindings, saveHelp, type NewHelp } from './recording.ts';
import { attemptOf, findAttempt, findSummary, type Attempt } from './rows.ts';

const LOOK_FOR_IMPORTS_MS = 2000;

/** What touches a whole history, and so runs on another thread. */
export interface BulkWork {
  importFile(path: string): Promise<ImportCounts>;
  resetStatistics(): Promise<void>;
  restoreProfile(path: string): Promise<void>;
}

/** What a write is to store. An `id` with no `copy` is being deleted. */
interface Unsaved {
  id?: string;
  copy?: Copy;
  help?: NewHelp;
}

export class Attempts extends EventEmitter<{ change: [] }> {
  private readonly profile: Profile;
  private readonly bulk: BulkWork;
  /** By the key of its write, for as long as the disk has not taken it. */
  private readonly unsaved = new Map<string, Unsaved>();
  private landed: number | undefined;
  private looking: NodeJS.Timeout | undefined;
  private announcing = false;

  constructor(profile: Profile, bulk: BulkWork) {
    super();
    this.profile = profile;
    this.bulk = bulk;
    profile.on('connected', () => this.changed());
  }

  /** The command line imports from another process, which only the database can tell of. */
  watchForImports(): void {
    const look = (): void => {
      const before = this.landed;
      this.landed = importsLanded(this.profile.db);
      if (before !== undefined && before !== this.landed) this.changed();
    };
    look();
    this.looking = setInterval(() => void this.profile.withRecovery(look), LOOK_FOR_IMPORTS_MS).unref();
  }

  stop(): void {
    clearInterval(this.looking);
  }

  get hasUnsaved(): boolean {
    return this.waiting().length > 0;
  }

  /** The finished copy that stands, or else this record's own if that has ended. */
  find(id: string): Attempt | undefined {
    const standing = this.waiting().some((write) => write.id === id)
      ? undefined
      : findAttempt(this.profile.db, id);
    const own = standing ? undefined : this.ownCopy(id);
    return own?.ending ? attemptOf(toRow(own)) : standing;
  }

  get(id: string): Attempt {
    const attempt = this.find(id);
    if (!attempt) throw new InputError('error.noSuchAttempt');
    return attempt;
  }

  summary(id: string): AttemptSummary | null {
    return findSummary(this.profile.db, id);
  }

  /** The copy that was played on this record. */
  ownCopy(id: string): Copy | undefined {
    const unsaved = this.waiting().findLast((write) => write.id === id);
    if (unsaved) return unsaved.copy;
    const row = rowsOf(this.profile.db, id).find((each) => each.import === OWN);
    return row && fromRow(row);
  }

  /** Whether it was deleted, or has a final result other than its own. Either way, playing on could not count. */
  isOverElsewhere(copy: Copy): boolean {
    if (!this.ownCopy(copy.id)) return true;
    const query = sql<string>(this.profile.db, 'SELECT ending FROM attempts WHERE id = ? AND final').pluck();
    const final = query.get(copy.id);
    return final !== undefined && !(copy.ending?.final && final === endingId(copy));
  }

  helpWith(copy: Copy): HelpTally {
    const record = dealRecord(this.profile.db, copy, [digestOf(copy.game, copy.piles)]);
    const unsaved = this.waiting().flatMap(({ help }) => (help ? { ...help, id: '', follows: [] } : []));
    return helpWith(copy, { ...record, help: [...record.help, ...unsaved] });
  }

  toAnalyse(backlog: Backlog, count: number): Attempt[] {
    return nextToAnalyse(this.profile.db, backlog, count);
  }

  keepAnalyses(analyses: readonly Analysis[]): void {
    this.profile.write('analyses', (db) => analyses.forEach((analysis) => storeAnalysis(db, analysis)));
    this.changed();
  }

  save(copy: Copy): void {
    const [{ id, ending }, now] = [copy, Date.now()];
    // An ending is a write of its own, so that those which wait for the disk keep their order.
    const key = `attempt ${id} ${ending?.endedAt} ${ending?.final}`;
    this.hold(key, { id, copy });
    this.profile.write(key, (db) => saveCopy(db, copy, now) && this.changed());
  }

  learn(id: string, facts: DealFacts): void {
    this.profile.write(`findings ${id}`, (db) => saveFindings(db, id, facts) && this.changed());
  }

  /** Help that the record holds already, under no later date, would add nothing. */
  noteHelp(shown: Omit<NewHelp, 'at'>): void {
    const help = { ...shown, at: Date.now() };
    const held = sql(
      this.profile.db,
      `SELECT 1 FROM help_shown
       WHERE cards = @cards AND attempt IS @attempt AND kind = @kind AND about = @about AND at <= @at`,
    );
    const key = `help ${JSON.stringify(shown)}`;
    if (this.profile.isWaiting(key) || held.get(help)) return;
    this.hold(key, { help });
    this.profile.write(key, (db) => saveHelp(db, help));
  }

  delete(id: string): void {
    const own = this.ownCopy(id);
    this.hold(`delete ${id}`, { id, copy: own?.ending ? undefined : own });
    this.profile.write(`delete ${id}`, (db) => deleteAttempt(db, id));
    this.changed();
  }

  import(path: string): Promise<ImportCounts> {
    return this.bulk.importFile(path).finally(() => this.changed());
  }

  reset(): Promise<void> {
    return this.bulk.resetStatistics().finally(() => this.changed());
  }

  /** `reload` lets the owners of the profile's other contents read them afresh, before anyone is told. */
  async restore(path: string, reload: () => void): Promise<void> {
    await this.bulk.restoreProfile(path);
    reload();
    this.changed();
  }

  private hold(key: string, write: Unsaved): void {
    this.waiting();
    this.unsaved.delete(key);
    this.unsaved.set(key, write);
  }

  /** The oldest first. */
  private waiting(): Unsaved[] {
    for (const key of this.unsaved.keys()) if (!this.profile.isWaiting(key)) this.unsaved.delete(key);
    return [...this.unsaved.values()];
  }

  /** Once, after the commit that the change is part of. */
  private changed(): void {
    if (this.announcing) return;
    this.announcing = true;
    queueMicrotask(() => {
      this.announcing = false;
      this.emit('change');
    });
  }
}
