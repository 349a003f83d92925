// The one map of what the renderer may ask of main, and of what main tells it.
import type { KeptSheet } from './card-sheet.ts';
import type { Command } from './commands.ts';
import type { DailyRecord } from './daily.ts';
import type { Day } from './dates.ts';
import type { DealChoice, GameId } from './games.ts';
import type { Translation } from './messages/index.ts';
import type { Player } from './players.ts';
import type { PracticeSummary, PracticeTopic, RatingHistory, RoundRequest } from './practice.ts';
import type { SaveTrouble } from './saving.ts';
import type { Settings } from './settings.ts';
import type * as stats from './statistics.ts';
import type { GameTraits } from './traits.ts';
import type { Intent, ListedStep, View } from './view.ts';

export type DealSource =
  | { from: 'choice'; choice: DealChoice }
  /** A `linked` deal was chosen by someone else, so leaving a game for it is always asked about. */
  | { from: 'name'; deal: string; linked?: boolean }
  | { from: 'daily'; day: Day }
  | { from: 'history'; id: string }
  | { from: 'restart' };

export interface Boot {
  platform: string;
  translation: Translation;
  settings: Settings;
  traits: Record<GameId, GameTraits>;
  today: Day;
  trouble: SaveTrouble | null;
  notices: string[];
  players: Player[];
  /** The one whose page this is. */
  player: number;
  isAfterSwitch: boolean;
}

/**
 * How a request for the table ended. With `confirm` it did nothing, since it would leave a started game unasked.
 * It is `cancelled` by the player, or by any later request.
 */
export type RequestOutcome = 'started' | 'confirm' | 'cancelled';

/** The calls that put other cards on the table. Only the latest is ever in hand. */
export interface TableRequests {
  openGame(game: GameId): RequestOutcome;
  start(request: { game: GameId; source: DealSource; confirmed: boolean }): RequestOutcome;
  startLesson(game: GameId): RequestOutcome;
  startPractice(request: RoundRequest): RequestOutcome;
  review(attemptId: string): RequestOutcome;
  /** From the review's position at this revision. */
  showWin(revision: number): RequestOutcome;
}

export interface PlayerCalls {
  /** Loads the page anew, for that player. */
  switchPlayer(id: number): void;
  addPlayer(name: string): Player[];
  renamePlayer(change: { id: number; name: string }): Player[];
  removePlayer(id: number): Player[];
  bringBackPlayer(id: number): Player[];
  gamesOfPlayer(id: number): number;
}

/** Replies and events can overtake each other, so each view is numbered as it is sent. */
export type SentView = (View & { serial: number }) | null;

export interface GameInProgress extends stats.DealFacts {
  /** Null while its cards have only been looked at. */
  attemptId: string | null;
  /** At a dead end, which can still be undone. */
  lost: boolean;
  moveCount: number;
  activeMs: number;
}

/** A file that awaits the player's yes. Main keeps its path, and the page knows it only by its ticket. */
export type FileOffer = ProfileOffer | { kind: 'export'; ticket: number; name: string };
export type ProfileOffer = { kind: 'profile'; ticket: number; name: string; games: number };

/** Calls that open a native file dialog answer null when it is cancelled. */
export interface Calls extends TableRequests, PlayerCalls {
  boot(): Boot;
  setSetting(change: { key: keyof Settings; value: unknown }): void;

  cancelRequest(): void;
  /** From a retry or a shown win to its review, and from anything else to the real game. */
  stepBack(): void;
  backToGame(): void;
  intend(request: { revision: number; intent: Intent }): void;
  setAtTable(atTable: boolean): void;
  /** The commands that can run now, for the menus. */
  enableCommands(commands: Command[]): void;
  moveList(): ListedStep[];
  copyText(text: string): void;
  gamesInProgress(): GameInProgress[];

  practiceSummary(topic: PracticeTopic): PracticeSummary;
  /** Of the games in which puzzles were tried. Only the filter's game and period apply. */
  ratingHistories(filter: stats.Filter): Partial<Record<GameId, RatingHistory>>;

  statistics(filter: stats.Filter): stats.Statistics;
  skill(filter: stats.Filter): Record<GameId, stats.Skill>;
  /** Has every game analysed, and not only the newest. */
  analyseAll(): void;
  isAnalysing(): boolean;
  dailyRecord(game: GameId): DailyRecord;
  /** Of the last three games, the latest first. */
  latestResults(game: GameId): stats.Result[];
  personalBests(attemptId: string): stats.PersonalBest[];
  /** The keys of all matching attempts, in order, for `historyRows` to fetch a screenful at a time. */
  historyKeys(query: stats.HistoryQuery): number[];
  historyRows(keys: number[]): (stats.AttemptSummary | null)[];
  /** Its figures are null until the analysis has been through it, which the `attempts` event tells. */
  attemptSummary(attemptId: string): stats.AttemptSummary | null;
  deleteAttempt(attemptId: string): void;
  dealList(query: stats.DealListQuery): stats.DealList;
  isStarred(deal: stats.NamedDeal): boolean;
  setStar(change: stats.StarChange): void;

  exportGames(format: 'jsonl' | 'csv'): number | null;
  /** A profile is not imported until the player has chosen between merging it and replacing. */
  importGames(): stats.ImportCounts | ProfileOffer | null;
  saveProfile(): true | null;
  chooseProfile(): ProfileOffer | null;
  restoreOffered(ticket: number): void;
  importOffered(ticket: number): stats.ImportCounts;
  backups(): stats.BackupSummary[];
  chooseBackup(name: string): ProfileOffer;
  resetStatistics(): void;

  about(): Record<'app' | 'electron' | 'chromium' | 'node' | 'sqlite' | 'dataFolder', string>;
  openFolder(folder: 'data' | 'logs'): void;
  leaveFullScreen(): void;
  keptSheet(): KeptSheet | null;
  keepSheet(sheet: { name: string; png: Uint8Array }): void;
  reportError(details: string): void;
}

export interface Events {
  view: SentView;
  command: Command;
  /** An `eider:` link that the system passed on, unchecked. */
  link: string;
  offer: FileOffer;
  settings: Settings;
  translation: Translation;
  /** Something to tell the player once. */
  notice: string;
  /** Set for as long as moves cannot be saved. */
  trouble: SaveTrouble | null;
  /** The finished attempts or the stars have changed, so whatever shows them asks again. */
  attempts: null;
  today: Day;
  /** Of an import, from 0 to 1. */
  progress: number;
}

export type CallName = keyof Calls;
export type Argument<Name extends CallName> = Parameters<Calls[Name]>[0];
export type Answer<Name extends CallName> = ReturnType<Calls[Name]>;

export interface Reply<Value> {
  value?: Value;
  error?: { code: string; message: string };
  /** Present when the call changed the table, which saves the move a second message. */
  view?: SentView;
}

export const CALL_CHANNEL = 'eider:call';
export const EVENT_CHANNEL = 'eider:event';
/** The preload script's own, for the paths of dropped files. The page cannot send on it. */
export const DROP_CHANNEL = 'eider:drop';

/**
 * What the preload script exposes as `window.eider`. Replies and events cross as JSON text, which the
 * context bridge copies several times faster than a tree of objects.
 */
export interface Bridge {
  call<Name extends CallName>(name: Name, argument: Argument<Name>): Promise<string>;
  listen(listener: (name: keyof Events, payload: string) => void): void;
}
