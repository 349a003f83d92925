// What the page knows: the latest from main, and which screen and dialog are open.
import { MediaQuery } from 'svelte/reactivity';
import type { Day } from '../../shared/dates.ts';
import { GAME_IDS, type GameId } from '../../shared/games.ts';
import type { Boot, TableRequests } from '../../shared/ipc.ts';
import { FIRST_PLAYER, type Player } from '../../shared/players.ts';
import type { SaveTrouble } from '../../shared/saving.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../shared/settings.ts';
import type { View } from '../../shared/view.ts';

export type Screen = 'home' | 'table' | 'statistics' | 'practice' | 'settings' | 'rules';
export type Section = 'overview' | 'skill' | 'history' | 'deals' | 'data';

export interface Confirmation {
  title: string;
  text: string;
  action: string;
  /** A second way to go on, offered after `action`. */
  other?: string;
  /** Offers to stop asking before leaving a game. */
  optional?: boolean;
}

export type Consent = boolean | 'other';

export type Dialog =
  | { name: 'confirm'; confirmation: Confirmation; answer(confirmed: Consent): void }
  | { name: 'chooseGame'; game?: GameId }
  | { name: 'shortcuts' | 'about' | 'players' }
  | { name: 'enterDeal'; text: string }
  | { name: 'daily'; game: GameId; day?: Day };

const prefersDark = new MediaQuery('prefers-color-scheme: dark');
const prefersContrast = new MediaQuery('(prefers-contrast: more), (forced-colors: active)');
const prefersStill = new MediaQuery('prefers-reduced-motion: reduce');

class AppState {
  platform = '';
  traits!: Boot['traits'];
  view: View | null = $state.raw(null);
  /** When the view arrived, by this page's clock, for the game's clock to run on from. */
  viewTime = 0;
  settings: Settings = $state.raw(DEFAULT_SETTINGS);
  player: number = FIRST_PLAYER;
  players: Player[] = $state.raw([]);
  trouble: SaveTrouble | null = $state(null);
  today: Day = $state('');
  /** Rises whenever the finished attempts change. */
  attemptsVersion: number = $state(0);
  /** Rises with each change of language. Whatever words anything reads it. */
  translations: number = $state(0);
  notices: string[] = $state.raw([]);
  importProgress: number = $state(0);
  screen: Screen = $state('home');
  section: Section = $state('overview');
  /** Where closing a review leads. */
  reviewedFrom: Screen = 'table';
  dialog: Dialog | undefined = $state.raw();
  /** False for the first frames, which have only the cards: words need fonts and locale data that are slow to load. */
  worded: boolean = $state(false);
  showMoves: boolean = $state(false);
  /** The request for the table whose answer is awaited. The object is its token: any other's answer is ignored. */
  request: { name: keyof TableRequests } | undefined = $state.raw();
  /** A few words that fade by themselves. It is an object so that the same words can be said twice. */
  remark: { text: string } | undefined = $state.raw();
  announcement: { text: string } | undefined = $state.raw();

  readonly game: GameId = $derived(this.view?.game ?? this.settings.lastGame ?? GAME_IDS[0]);
  /** Undefined for someone who plays alone. */
  readonly playerName: string | undefined = $derived.by(() => {
    const present = this.players.filter(({ keptUntil }) => keptUntil === null);
    return present.length > 1 ? present.find(({ id }) => id === this.player)?.name : undefined;
  });
  readonly still: boolean = $derived(this.settings.reduceMotion || prefersStill.current);
  readonly theme: 'light' | 'dark' | 'contrast' = $derived.by(() => {
    if (this.settings.theme !== 'system') return this.settings.theme;
    if (prefersContrast.current) return 'contrast';
    return prefersDark.current ? 'dark' : 'light';
  });

  say(text: string): void {
    this.remark = { text };
    this.announce(text);
  }

  /** For screen readers alone. */
  announce(text: string): void {
    this.announcement = { text };
  }

  /** Stays until it is dismissed. */
  notify(text: string): void {
    if (!this.notices.includes(text)) this.notices = [...this.notices, text];
  }

  confirm(confirmation: Confirmation): Promise<Consent> {
    this.closeDialog();
    return new Promise((answer) => (this.dialog = { name: 'confirm', confirmation, answer }));
  }

  closeDialog(confirmed: Consent = false): void {
    if (this.dialog?.name === 'confirm') this.dialog.answer(confirmed);
    this.dialog = undefined;
  }
}

export const app = new AppState();
