import type { Day } from './dates.ts';
import { GAME_IDS, type DealChoice, type GameId } from './games.ts';
import type { LanguageChoice } from './languages.ts';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export const TABLES = ['sea', 'kelp', 'midnight', 'driftwood'] as const;
export const BACKS = ['eider', 'waves', 'aurora', 'compass'] as const;
export const SPEEDS = ['slow', 'normal', 'fast'] as const;
export const LOUDEST = 100;
export const ZOOM_STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const;

export interface WindowState {
  x: number;
  y: number;
  width: number;
  height: number;
  maximized: boolean;
}

export const SWITCH_DEFAULTS = {
  fourColour: false,
  largeIndex: false,
  sound: true,
  reduceMotion: false,
  markRelated: true,
  markMovable: false,
  autoPlay: false,
  autoFinish: true,
  alwaysCheck: false,
  warnCostly: false,
  confirmLeaving: true,
  showClock: true,
  oneClick: true,
  slowHands: false,
  foundationsLeft: false,
};
export type Switch = keyof typeof SWITCH_DEFAULTS;

export interface Settings
  extends
    Record<Switch, boolean>,
    Record<`level.${GameId}`, DealChoice>,
    Record<`lessonSeen.${GameId}`, boolean> {
  language: LanguageChoice;
  theme: (typeof THEMES)[number];
  table: (typeof TABLES)[number];
  back: (typeof BACKS)[number];
  zoom: (typeof ZOOM_STEPS)[number];
  speed: (typeof SPEEDS)[number];
  /** From 0 to `LOUDEST`. */
  volume: number;
  lastGame: GameId | null;
  /** Set if what was last on the table was that game's daily deal of this date. */
  lastDaily: Day | null;
  window: WindowState | null;
}

/** One entry for each game, keyed `prefix.game`. */
export function forEachGame<Prefix extends string, Value>(
  prefix: Prefix,
  value: Value,
): Record<`${Prefix}.${GameId}`, Value> {
  const entries = GAME_IDS.map((game) => [`${prefix}.${game}`, value]);
  return Object.fromEntries(entries) as Record<`${Prefix}.${GameId}`, Value>;
}

/** What "Back to defaults" resets. The other settings are what the app remembers by itself. */
export const DEFAULT_PREFERENCES = {
  ...SWITCH_DEFAULTS,
  language: 'system',
  theme: 'system',
  table: 'sea',
  back: 'eider',
  zoom: 1,
  speed: 'normal',
  volume: 50,
} as const satisfies Partial<Settings>;

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  ...DEFAULT_PREFERENCES,
  ...forEachGame('level', 'easy' as const),
  ...forEachGame('lessonSeen', false),
  lastGame: null,
  lastDaily: null,
  window: null,
};
