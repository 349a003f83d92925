// Everything behind the window, put together. It knows nothing of Electron.
import { EventEmitter } from 'node:events';
import { InputError } from '../../shared/errors.ts';
import type { Message } from '../../shared/messages/index.ts';
import { Attempts } from '../store/attempts/attempts.ts';
import { Profile } from '../store/profile/profile.ts';
import type { ReadyDeals } from '../store/ready-deals.ts';
import { SettingsStore } from '../store/settings-store.ts';
import { Stars } from '../store/stars.ts';
import { Analyst } from './background/analyst.ts';
import { AutomaticBackups } from './background/automatic-backups.ts';
import { Calendar } from './calendar.ts';
import { Dealer } from './lobby/dealer.ts';
import { Lobby } from './lobby/lobby.ts';
import { Stock } from './lobby/stock.ts';
import { GamesInProgress } from './activities/game/games-in-progress.ts';
import { Practice } from './activities/practice/practice.ts';
import { Table } from './table/table.ts';
import type { DataTasks } from './workers/data-worker.ts';
import { WorkerLink } from './workers/link.ts';
import { SolverQueue } from './workers/solver-queue.ts';

export interface WorkerScripts {
  solver: string | URL;
  data: string | URL;
}

/** A `notice` is sentences to tell the player once, and a `failure` is for the log. */
export class Backend extends EventEmitter<{ notice: [Message[]]; failure: [unknown] }> {
  readonly profile: Profile;
  readonly settings: SettingsStore;
  readonly attempts: Attempts;
  readonly stars: Stars;
  readonly games: GamesInProgress;
  readonly table: Table;
  readonly solver: SolverQueue;
  readonly data: WorkerLink<DataTasks>;
  /** A second thread for imports, resets and restores, so that Statistics is answered meanwhile. */
  readonly bulk: WorkerLink<DataTasks>;
  readonly lobby: Lobby;
  readonly practice: Practice;
  readonly calendar = new Calendar();
  readonly analyst: Analyst;
  private readonly backups: AutomaticBackups;

  constructor(folder: string, scripts: WorkerScripts, readyDeals: ReadyDeals) {
    super();
    this.solver = new SolverQueue(scripts.solver);
    this.data = new WorkerLink(scripts.data, folder);
    this.bulk = new WorkerLink(scripts.data, folder);
    this.profile = new Profile(folder, async (ruin) => {
      // Windows cannot rename a file that is open, and a worker's connections close as its tasks end.
      await Promise.all([this.data.settled(), this.bulk.settled()]);
      return this.data.call('recover', ruin);
    });
    this.settings = new SettingsStore(this.profile);
    const stock = new Stock(this.profile, this.solver, readyDeals);
    const forgetting = <Value>(work: () => Promise<Value>): Promise<Value> => {
      stock.dropBegun();
      return this.whileSaving(work);
    };
    this.attempts = new Attempts(this.profile, {
      importFile: (path) => this.whileSaving(() => this.bulk.call('importFile', path)),
      resetStatistics: () => forgetting(() => this.bulk.call('resetStatistics')),
      restoreProfile: (path) => forgetting(() => this.bulk.call('restoreProfile', path)),
    });
    this.stars = new Stars(this.profile);
    this.games = new GamesInProgress(this.profile, this.attempts);
    this.table = new Table(this.settings, this.solver);
    const { profile, settings, attempts, games, table, solver, data, calendar } = this;
    const fail = (error: unknown): void => void this.emit('failure', error);
    const dealer = new Dealer(stock, solver, calendar, fail);
    const practice = (this.practice = new Practice({ profile, attempts, games, solver, calendar }, fail));
    this.lobby = new Lobby({ profile, settings, attempts, games, practice, table, dealer, solver });
    this.analyst = new Analyst({ profile, attempts, table, solver }, fail);
    this.backups = new AutomaticBackups({ profile, table, data }, fail);

    this.profile.on('notice', (notice) => this.emit('notice', notice));
    this.profile.on('failure', fail);
    this.games.on('unreadable', (game, error) => {
      fail(error);
      this.emit('notice', [{ id: 'store.savedGameUnreadable', values: { game: { id: `${game}.name` } } }]);
    });
  }

  async open(): Promise<void> {
    await this.profile.open();
    await this.profile.withRecovery(() => {
      this.settings.load();
      this.lobby.resume();
      this.attempts.watchForImports();
    });
    this.calendar.start();
    this.backups.start();
    this.analyst.start();
  }

  /** Work that goes to the file itself would miss moves that are waiting for the disk. */
  async whileSaving<Value>(work: () => Promise<Value>): Promise<Value> {
    await this.profile.check();
    if (this.profile.trouble) throw new InputError('error.notSaving');
    return work();
  }

  async restoreProfile(path: string): Promise<void> {
    this.lobby.stop();
    try {
      await this.attempts.restore(path, () => {
        this.games.forget();
        this.settings.load({ window: this.settings.values.window });
      });
    } finally {
      this.lobby.resume();
    }
  }

  /** Whether, after one more try at the disk, closing would lose a move or a result. */
  async wouldLoseMoves(): Promise<boolean> {
    await this.profile.check();
    return this.attempts.hasUnsaved;
  }

  async close(): Promise<void> {
    for (const part of [this.analyst, this.backups, this.calendar, this.attempts, this.lobby]) part.stop();
    await this.profile.check();
    await Promise.all([this.solver.stop(), this.data.stop(), this.bulk.stop()]);
    this.profile.close();
  }
}
