// What the renderer is told of a game. A face-down card is only ever a count.
import type { Card } from './cards.ts';
import type { Verdict } from './games.ts';
import type { HelpTally } from './help.ts';
import type { Idea } from './ideas.ts';
import type { LockProof } from './locks.ts';
import type { FaultyMove } from './mistakes.ts';
import type { Move, PileId } from './moves.ts';
import type { NamedMoves, Plan } from './plans.ts';
import type { PracticeView } from './practice.ts';
import type { ReviewPlace, ReviewView } from './review.ts';
import type { DealFacts, EndReason } from './statistics.ts';

export const COACH_QUESTIONS = ['hint', 'check', 'rewind', 'unlock'] as const;
export type CoachQuestion = (typeof COACH_QUESTIONS)[number];

export const PLAIN_INTENTS = [
  'undo',
  'redo',
  'playSafe',
  'finish',
  'giveUp',
  'setBookmark',
  'toBookmark',
] as const;

export const PRACTICE_INTENTS = ['next', 'again', 'clue', 'showAnswer'] as const;

export const ABILITIES = [
  ...PLAIN_INTENTS,
  ...COACH_QUESTIONS,
  ...(['move', 'warn', 'jump', 'pause', 'restart', 'review', 'retry', 'showWin'] as const),
];
export type Ability = (typeof ABILITIES)[number];

export interface PileView {
  faceDown: number;
  cards: Card[];
  /** The piles that lie over this one now. */
  coveredBy: number[];
}

export interface FoundationView {
  cards: readonly Card[];
  wants: readonly Card[];
}

export interface Hint {
  /** The first move of its plan. */
  move: Move;
  /** What is left of it. */
  plan: Plan;
  /** How many of its steps have been played. */
  done: number;
  /** While there is one, it is shown in place of the move. */
  idea: Idea | null;
}

/** A move that was held back because it costs much. */
export interface Warning extends FaultyMove {
  /** The move itself, or the turning over that it is part of. Asking for this again plays it. */
  asked: Move;
}

/** Why the coach has no move: the game is proved lost, no move gets anywhere, or it has found none that helps. */
export type Impasse = 'locked' | 'circling' | 'noHint';

export interface CoachAnswers {
  hint?: Hint;
  impasse?: Impasse;
  /** Why the game is locked, once that has been asked. It has been since `after` moves, which is 0 if dealt so. */
  lock?: { proof: LockProof; after: number };
  /** Having gone back to before a lock, what was played from here. */
  ledToLock?: NamedMoves;
  warning?: Warning;
  verdict?: Verdict;
  /** Set when there was no winnable position to go back to. */
  rewindFailed?: Exclude<Verdict, 'winnable'>;
}

export interface CoachView extends CoachAnswers {
  thinking?: CoachQuestion | 'warn';
}

/** What a review or practice points out on the table. */
export interface TableMarks {
  /** The cards to think about. */
  named?: readonly Card[];
  arrows?: readonly { move: Move; bad: boolean }[];
  /** Cards that lie face down, but are drawn face up at the player's asking. */
  revealed?: readonly Card[];
}

/** One row of the move list. */
export interface ListedStep extends NamedMoves {
  /** How many cards the app sent home after the player's own moves. */
  alsoHome: number;
}

/** What every view has, whatever the cards are on the table for. */
export interface CardsView extends DealFacts {
  /** Rises with each new position. An intent names the revision that it was made on. */
  revision: number;
  /** The revision at which these cards were put on the table. */
  sitting: number;
  /** The revision at which the list of moves last changed. Undo and redo leave it as it is. */
  line: number;
  /** What the player may do now. */
  can: Record<Ability, boolean>;
  piles: PileView[];
  foundations: FoundationView[];
  /** The legal targets of each card that has any, even where the position is only being looked at. */
  targets: Partial<Record<Card, PileId[]>>;
  /** What can be asked for besides: each turns the cards from its lead onwards over onto its pile, one by one. */
  turnOvers: Move[];
  /** Likewise, each sends home the cards that lie on its lead, and then the lead, to the foundation that it names. */
  rowsHome: Move[];
  /** How the position came about. */
  change: { kind: 'deal' | 'resume' | 'move' | 'undo' | 'redo' | 'jump'; moves: readonly Move[] };
  ending: EndReason | null;
  moveCount: number;
  step: number;
  stepCount: number;
  coach: CoachView;
  marks?: TableMarks;
}

/** Only a `game` is stored, timed and counted. A retry and a demo come from a review. */
export type ModeView =
  | {
      mode: 'game';
      /** Null until the first move or the first help. */
      attemptId: string | null;
      undos: number;
      help: number;
      helpTally: HelpTally;
      clock: { ms: number; running: boolean; paused: boolean };
    }
  /** `lessonMove` is the move that it asks for next, until it is complete. */
  | { mode: 'lesson'; lessonMove: Move | undefined }
  | { mode: 'review'; review: ReviewView }
  /** `retried` is the attempt that it replays, which is over. */
  | { mode: 'retry'; retried: string }
  | { mode: 'demo' }
  | { mode: 'practice'; practice: PracticeView };

export type Mode = ModeView['mode'];
export type View<Of extends Mode = Mode> = CardsView & Extract<ModeView, { mode: Of }>;

export type SessionIntent =
  { type: 'move'; move: Move } | { type: 'jump'; step: number } | { type: (typeof PLAIN_INTENTS)[number] };

/** Each is meant for one kind of activity, and any other refuses it. */
export type ActivityIntent =
  | { type: 'pause'; paused: boolean }
  /** With `better`, a review takes the better way from that move. */
  | { type: 'goTo'; place: ReviewPlace; better: boolean }
  | { type: 'showFaceDown'; shown: boolean }
  | { type: 'retry' | (typeof PRACTICE_INTENTS)[number] };

export type Intent = SessionIntent | ActivityIntent | { type: CoachQuestion };

export function isCoachIntent(intent: Intent): intent is { type: CoachQuestion } {
  return COACH_QUESTIONS.some((question) => question === intent.type);
}

export function isSessionIntent(intent: Intent): intent is SessionIntent {
  return ['move', 'jump', ...PLAIN_INTENTS].includes(intent.type);
}

/** Whether the game on the table is stepped through rather than played. */
export function isWatched({ mode }: View): boolean {
  return mode === 'review' || mode === 'demo';
}

export function isPaused(view: View): boolean {
  return view.mode === 'game' && view.clock.paused;
}

/** The attempt that the statistics have of the cards on the table, if they count. */
export function attemptIdOf(view: View): string | null {
  return view.mode === 'game' ? view.attemptId : null;
}
