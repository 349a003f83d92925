import type { Day } from './dates.ts';
import type { DealChoice, GameId, Level } from './games.ts';
import type { MistakeKind } from './mistakes.ts';

export const RESULTS = ['won', 'lost', 'abandoned'] as const;
export type Result = (typeof RESULTS)[number];

/** Why an attempt ended, and the result that each reason gives. */
export const RESULT_OF_REASON = {
  won: 'won',
  'dead-end': 'lost',
  circling: 'lost',
  locked: 'lost',
  'gave-up': 'lost',
  'new-game': 'abandoned',
  restart: 'abandoned',
} as const satisfies Record<string, Result>;
export type EndReason = keyof typeof RESULT_OF_REASON;
export const END_REASONS = Object.keys(RESULT_OF_REASON) as EndReason[];

/** What is known of a deal, apart from its cards. */
export interface DealFacts {
  game: GameId;
  deal: string;
  level: Level | null;
  /** The date whose daily deal this is. */
  daily: Day | null;
  /** Null until it is proved either way. */
  winnable: boolean | null;
  /**
   * Whether good play wins it from the cards in view. Null until that has been tried, and for good where there is
   * nothing to guess, or the deal was a plain shuffle.
   */
  fair: boolean | null;
}

export type DealGrading = Pick<DealFacts, 'level' | 'winnable'>;
/** What may be learnt of a deal after it is dealt. */
export type DealFindings = Partial<DealGrading & Pick<DealFacts, 'fair'>>;

/** A finished attempt, less its cards and moves. Times are milliseconds since 1970. */
export interface AttemptFacts extends DealFacts {
  id: string;
  result: Result;
  reason: EndReason;
  startedAt: number;
  endedAt: number;
  /** The local dates on which it began and ended. */
  startDay: Day;
  day: Day;
  /** Null in an imported game that does not say. */
  activeMs: number | null;
  undos: number;
  help: number;
  moveCount: number;
  cardsHome: number;
  /** Whether it was begun by "Any shuffle". Every other deal was chosen, by Eider or by the player. */
  shuffled: boolean;
}

/** What the analysis made of an attempt's judged moves. A figure that is not known, or does not apply, is null. */
export interface SkillFigures {
  /** The version of the evaluation that gave them; null until the game has been analysed. */
  evaluation: number | null;
  par: number | null;
  /** Of the line as first played, and only for a game begun by "Any shuffle". */
  luck: number | null;
  cost: number | null;
  accuracy: number | null;
  /** The result less the luck. Its mean is the win rate with luck taken out. */
  resultLessLuck: number | null;
  /** How many moves were judged, those taken back among them. */
  judged: number | null;
  /** The game's `Pool`, which gives its accuracy and its weight among others. */
  stake: number | null;
  lapses: number | null;
  /** Only in a game with every card in view. */
  trapsMet: number | null;
  trapsAvoided: number | null;
}

export const NO_FIGURES: SkillFigures = {
  evaluation: null,
  par: null,
  luck: null,
  cost: null,
  accuracy: null,
  resultLessLuck: null,
  judged: null,
  stake: null,
  lapses: null,
  trapsMet: null,
  trapsAvoided: null,
};

export interface AttemptSummary extends AttemptFacts, SkillFigures {
  /** False for a game from before first lines were recorded, if it had an undo or help. It gets only `par`. */
  hasFirstLine: boolean;
  /** Won at the first try of its deal, with no undo and no help. */
  clean: boolean;
  /** Whether its deal has a star. */
  starred: boolean;
}

/** `clean` is the first try at a deal with no undo and no help, however it ended. */
export const PLAY_STYLES = ['clean', 'unhelped', 'helped', 'noUndo', 'undone'] as const;
export type PlayStyle = (typeof PLAY_STYLES)[number];

export const DEAL_GROUPS = ['daily', 'ordinary', 'starred'] as const;
export type DealGroup = (typeof DEAL_GROUPS)[number];

export interface Filter {
  game?: GameId;
  /** `any` selects the deals that have no level. */
  level?: DealChoice;
  from?: Day;
  style?: PlayStyle;
  group?: DealGroup;
}

/** Best time and fewest moves come from first tries alone. */
export interface Records {
  won: number;
  bestMs: number | null;
  fewestMoves: number | null;
}

export interface Totals {
  played: number;
  won: number;
  lost: number;
  abandoned: number;
  streak: number;
  bestStreak: number;
  cleanWins: number;
  /** Attempts at deals known to be winnable. Every win is one. */
  winnablePlayed: number;
  bestMs: number | null;
  medianMs: number | null;
  fewestMoves: number | null;
  playedMs: number;
  /** The records that the screens show. Here a win with help ends a streak. */
  unhelped: Records & { bestStreak: number };
  helped: Records;
  /** Dates whose daily deal was played, and won. */
  daily: Tally;
}

export interface Tally {
  played: number;
  won: number;
}

/** With fewer games than this, a trend or an estimate would be noise. */
export const ENOUGH_GAMES = 10;

/** The mean over a moving window of games, at evenly spaced games. No points until there are enough. */
export interface Trend {
  window: number;
  points: { game: number; mean: number }[];
}

export interface Statistics {
  totals: Totals;
  games: Record<GameId, Totals>;
  levels: Record<GameId, Record<DealChoice, Tally>>;
  /** Of the win rate. */
  trends: Record<GameId, Trend>;
}

/** A rate, with its 95% interval. */
export interface RateEstimate {
  rate: number;
  low: number;
  high: number;
}

export interface MistakeTally {
  /** Null where no reason is known. */
  kind: MistakeKind | null;
  count: number;
  /** The chances given away, which add up to wins. */
  cost: number;
}

export interface Standing {
  /** The last that the player chose. */
  level: Level;
  /** What their recent play wins there, with no undo. */
  winsInTen: number;
  /** Null until there are games enough to compare. */
  trend: 'rising' | 'steady' | 'falling' | null;
  /** Null unless they are ready for it. */
  nextLevel: Level | null;
}

/** Its figures pool the first try at each deal. */
export interface Skill {
  played: number;
  analysed: number;
  /** Still to be analysed by the present evaluation. */
  waiting: number;
  /** Old games that lack their first line, and so can never have figures. */
  unrecorded: number;
  /** Of all games. Null where too little was at stake, and with every card in view. */
  accuracy: number | null;
  /** Of accuracy. */
  trend: Trend;
  /** The newest games, on which the standing rests. */
  recent: { games: number; accuracy: number | null; traps: { met: number; avoided: number } | null };
  standing: Standing | null;
  /** How many more games, played to their end, a standing needs. */
  gamesToGo: number;
  /** The games begun by "Any shuffle". The estimate is their win rate without luck, once it says something. */
  shuffles: { games: number; par: number | null; estimate: RateEstimate | null };
  /** The costliest kind first. */
  mistakes: MistakeTally[];
}

export type NamedDeal = Pick<DealFacts, 'game' | 'deal'>;

export interface StarChange extends NamedDeal {
  level: Level | null;
  starred: boolean;
}

/** `unbeaten` is the winnable deals that were lost or abandoned, and never won. */
export const DEAL_LISTS = ['starred', 'unbeaten'] as const;

export interface DealListQuery extends Pick<Filter, 'game' | 'level'> {
  list: (typeof DEAL_LISTS)[number];
  limit: number;
}

export interface ListedDeal extends StarChange, Tally {
  /** These are null for a deal with no finished attempt. */
  daily: Day | null;
  furthest: number | null;
  lastPlayedAt: number | null;
  lastAttemptId: string | null;
}

export interface DealList {
  /** Of the whole list. */
  count: number;
  deals: ListedDeal[];
}

export const HISTORY_SORTS = [
  'endedAt',
  'game',
  'level',
  'result',
  'accuracy',
  'activeMs',
  'moveCount',
  'cardsHome',
] as const;

export interface HistoryQuery extends Filter {
  result?: Result;
  /** Part of a deal's name. */
  deal?: string;
  sort: (typeof HISTORY_SORTS)[number];
  descending: boolean;
}

export type PersonalBest = 'first' | 'firstUnhelped' | 'time' | 'moves' | 'streak';

export interface ImportCounts {
  added: number;
  updated: number;
  known: number;
  /** From a profile: how many stars it added, and how many positions in practice gained a try. */
  stars?: number;
  practice?: number;
  /** The games in progress that it brought a final result for, if any. */
  ended?: NamedDeal[];
}

export const BACKUP_KINDS = ['automatic', 'merge', 'migration', 'reset', 'restore'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export interface Backup {
  name: string;
  kind: BackupKind;
  takenAt: number;
  bytes: number;
}

export interface BackupSummary extends Backup {
  /** How many finished games it holds; null if it cannot be read. */
  games: number | null;
}
