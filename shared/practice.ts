// Positions to solve. See docs/practice.md.
import type { Card } from './cards.ts';
import type { Day } from './dates.ts';
import type { GameId } from './games.ts';
import type { Idea } from './ideas.ts';
import type { LockProof } from './locks.ts';
import type { FaultyMove, MistakeKind } from './mistakes.ts';

export const ROUND_LENGTH = 5;

/** Of players and of puzzles alike. */
export const RATINGS = { lowest: 600, first: 1000, highest: 2400 } as const;

export function clampRating(rating: number): number {
  return Math.min(RATINGS.highest, Math.max(RATINGS.lowest, rating));
}

/** To turn up a card without making a lock, or to win. */
export type PuzzleGoal = 'turn' | 'win';

/** `improve` is for a mistake from a real game: to play nearly as well as the coach. */
export type Goal = PuzzleGoal | 'improve';

/** How a first try went. `unsure` is for a move that the solver could not judge, which counts neither way. */
export const OUTCOMES = ['right', 'wrong', 'shown', 'skipped', 'unsure'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The kinds of mistake that each game has. Each has a strategy page. */
export const KINDS_OF: Record<GameId, readonly MistakeKind[]> = {
  alaska: ['homeTooSoon', 'takenPlace', 'buried', 'emptyColumn', 'weakTurn'],
  'love-a-duck': ['wrongTwin'],
  'love-a-duck-classic': ['homeTooSoon', 'takenPlace', 'buried', 'emptyColumn'],
};

/** Without a kind, it takes in every position of the game. */
export interface PracticeTopic {
  game: GameId;
  kind?: MistakeKind;
  /** Only the position of that kind's strategy page. */
  example?: boolean;
}

export interface PracticeCounts {
  /** From the player's own games, and never tried. */
  own: number;
  /** Missed once, and ready to be tried again. */
  due: number;
  solved: number;
  total: number;
}

export interface PracticeSummary {
  all: PracticeCounts;
  byKind: Partial<Record<MistakeKind, PracticeCounts>>;
}

export interface PracticeAnswer {
  /** `unsure` is for a move that the solver could not judge, which counts neither way. */
  outcome: 'right' | 'wrong' | 'shown' | 'unsure';
  /** The player's mistake after a wrong answer; otherwise the one that the position invites. */
  fault: FaultyMove | null;
  /** What the fault leads to, where its reason is not known but that is. */
  lock?: LockProof | undefined;
  /** How many moves come before the fault. */
  step: number;
  /** Set if the position is to come back. */
  returnsInDays?: number | null;
}

/** The first stage of a hint. Where an idea would give the move away, it is only the card to look at. */
export type Clue = Idea | { card: Card };

export interface QuestionView {
  /** The date of the player's game that it comes from. Null for a position from the coach's games. */
  ownDay: Day | null;
  /** What is to be found: the way to turn up a card, or else a good move. */
  task: 'turn' | 'move';
  /** How many of the moves on the table have been found good. */
  approved: number;
  answer?: PracticeAnswer;
}

export interface PracticeView extends QuestionView {
  topic: PracticeTopic;
  /** From 1. */
  number: number;
  /** One for each position of the round: how its first try went, or null until then, or if it was skipped. */
  outcomes: (PracticeAnswer['outcome'] | null)[];
  /** Whether the round is over, and shows its summary. */
  finished: boolean;
  /** How many of its positions are to come back. */
  returning: number;
}
