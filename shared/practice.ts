// Positions to solve. See docs/practice.md.
import type { Card } from './cards.ts';
import type { Day } from './dates.ts';
import type { GameId } from './games.ts';
import { cardsOfIdea, type Idea } from './ideas.ts';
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

/** A mistake from a real game is put right by the best way to turn up a card, or with no secrets by a good move. */
export type Goal = PuzzleGoal | 'bestTurn' | 'goodMove';

/** How a first try went. `unsure` is for a move that the solver could not judge, which counts neither way. */
export const OUTCOMES = ['right', 'wrong', 'shown', 'skipped', 'unsure'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The kinds of mistake that each game has. Each has a strategy page. */
export const KINDS_OF: Record<GameId, readonly MistakeKind[]> = {
  alaska: ['homeTooSoon', 'takenPlace', 'buried', 'emptyColumn', 'weakTurn'],
  'love-a-duck': ['wrongTwin'],
  'love-a-duck-classic': ['homeTooSoon', 'takenPlace', 'buried', 'emptyColumn'],
};

/** An `example` is the one position of a strategy page. */
export const PRACTICE_SOURCES = ['puzzles', 'mistakes', 'example'] as const;

/** Without a kind, it takes in every kind of mistake. */
export interface PracticeTopic {
  game: GameId;
  kind?: MistakeKind | undefined;
}

export interface RoundRequest extends PracticeTopic {
  source: (typeof PRACTICE_SOURCES)[number];
}

export interface PracticeSummary {
  rating: number;
  /** How many missed positions have come back. */
  due: number;
  /** Whether the player's games have mistakes that are still to be tried. */
  hasUntried: boolean;
  /** For a round that was left part of the way through: how many of its positions are behind the player. */
  left: Partial<Record<RoundRequest['source'], number>>;
}

/** The rating at first, after each round's worth of puzzles, and now. */
export type RatingHistory = { puzzles: number; day: Day; rating: number }[];

export interface PracticeAnswer {
  outcome: Exclude<Outcome, 'skipped'>;
  /** The player's mistake after a wrong answer; otherwise the one that the position invites. */
  fault: FaultyMove | null;
  /** What the fault leads to, where its reason is not known but that is. */
  lock?: LockProof | undefined;
  /** How many moves come before the fault. */
  step: number;
}

/** What came of the first try at a position of a round. */
export interface TryResult {
  outcome: Outcome;
  helped: boolean;
  /** What it did to the rating. */
  points: number;
  /** Set if the position is to come back. */
  returnsInDays: number | null;
}

/** The first stage of a hint. Where an idea would give the move away, it is only the card to look at. */
export type Clue = Idea | { card: Card };

export function cardsOfClue(clue: Clue): Card[] {
  return 'card' in clue ? [clue.card] : cardsOfIdea(clue);
}

export interface PracticeView {
  request: RoundRequest;
  /** Of the position on the table, from 0. It equals `length` once the round is over. */
  place: number;
  length: number;
  results: readonly TryResult[];
  /** The player's. */
  rating: number;
  goal: Goal;
  /** Null unless it is a puzzle. */
  puzzleRating: number | null;
  /** The date of the player's game that it comes from, if it does. */
  ownDay: Day | null;
  /** Whether a move is still to be judged. */
  isJudging: boolean;
  clue: Clue | undefined;
  /** `faultStep` is the step of the table's line at which the fault can be played. */
  answer: (PracticeAnswer & { faultStep: number }) | undefined;
}
