// The owner of whose turn it is, and of each player's backend.
import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { FIRST_PLAYER } from '../../shared/players.ts';
import type { Settings } from '../../shared/settings.ts';
import { Backend } from '../play/backend.ts';
import { ODDS_VERSION } from '../solver/analysis/version.ts';
import { Players } from '../store/players.ts';
import { ReadyDeals } from '../store/ready-deals.ts';
import { logError } from './log.ts';
import { FileOffers } from './opening/file-offers.ts';

const SCRIPTS = { solver: join(__dirname, 'solver-worker.cjs'), data: join(__dirname, 'data-worker.cjs') };

/** All that is one player's while the app runs. */
export interface Seat {
  player: number;
  backend: Backend;
  offers: FileOffers;
  opened: Promise<void>;
}

interface HouseholdEvents {
  /** Comes before the seat's profile has opened, so that a listener misses nothing. */
  seat: [Seat];
  turn: [];
  /** Those of the player whose turn it is. */
  settings: [Settings];
}

/** A backend stays open until the app quits, so a switch cuts short neither an import nor a write that waits for the disk. */
export class Household extends EventEmitter<HouseholdEvents> {
  readonly players: Players;
  readonly seats: Seat[] = [];
  private readonly readyDeals: ReadyDeals;
  private seated: Seat | undefined;
  private onBattery = false;

  constructor(dataFolder: string) {
    super();
    this.players = new Players(dataFolder);
    this.readyDeals = new ReadyDeals(dataFolder, ODDS_VERSION);
  }

  /** Only after the first `switchTo`. */
  get current(): Seat {
    return this.seated!;
  }

  async switchTo(player: number): Promise<void> {
    const seat = this.seats.find((one) => one.player === player) ?? this.open(player);
    await seat.opened;
    if (seat === this.seated) return;
    this.seated = seat;
    this.emit('settings', seat.backend.settings.values);
    this.emit('turn');
    // A full disk must not keep anyone from their game.
    if (this.players.last() !== player) await this.players.setLast(player).catch(logError);
  }

  async remove(player: number): Promise<void> {
    await this.players.remove(player);
    if (this.current.player === player) await this.switchTo(FIRST_PLAYER);
  }

  setOnBattery(onBattery: boolean): void {
    this.onBattery = onBattery;
    for (const { backend } of this.seats) backend.analyst.setOnBattery(onBattery);
  }

  private open(player: number): Seat {
    const backend = new Backend(this.players.folderOf(player), SCRIPTS, this.readyDeals);
    if (this.onBattery) backend.analyst.setOnBattery(true);
    const seat = { player, backend, offers: new FileOffers(backend), opened: backend.open() };
    backend.settings.on('change', (settings) => seat === this.seated && this.emit('settings', settings));
    this.seats.push(seat);
    this.emit('seat', seat);
    return seat;
  }
}
