import type { Card } from '../../../shared/cards.ts';
import type { Level } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Draw } from '../../engine/random.ts';
import type { Position } from '../../engine/rules.ts';
import type { Board } from '../board/board.ts';
import type { Meter } from '../budget.ts';

export const DEAD = -1;

/** DEAD if the board's position is provably lost; otherwise a cost from 0 to 255, lower for a likelier win. */
export type Assess = () => number;

export type SearchStatus = 'won' | 'exhausted' | 'overflowed' | 'paused';

/** A search that can be paused. */
export interface PausableSearch {
  /** Searches about this many more positions. */
  run(positions: number): SearchStatus;
  /** Gives its memory back. */
  release(): void;
}

/** The imperfect player by whom deals are graded. Levels and daily deals rest on it, so it never changes. */
export interface Grader {
  /** How much the player likes a legal move, judging by face-up cards. Chance adds up to 100. */
  appeal(board: Board, move: number): number;
  /** The fewest wins out of `GRADING_GAMES` for each level. */
  readonly fewestWins: Readonly<Record<Level, number>>;
}

/** A line that ends by turning a card, and the chance of winning, as a mean over the cards that it may be. */
export interface TurningLine {
  readonly line: Move[];
  readonly chance: number;
}

/**
 * Estimates the chances of positions with two or more cards face down, without reading those. What it answers never
 * depends on what it was asked before.
 */
export interface Estimator {
  /** The best ways to turn a card, its choice first. Given `most`, it takes in poorer ones, all in order of chance. */
  turningLines(position: Position, most?: number): TurningLine[];
  /** All the ways that it knows, the plainest and likeliest first. */
  everyLine(position: Position): Generator<Move[], undefined>;
  /** For each card that a move may turn. */
  chanceByCard(position: Position, move: Move): Map<Card, number>;
}

/** All that the solver knows of one game. */
export interface Knowledge {
  open(position: Position): { board: Board; assess: Assess };
  /** Searches of easier games, the cheapest first. If any is exhausted, the position is lost. */
  relaxations?(position: Position, meter: Meter): Iterable<PausableSearch>;
  /** Left out where the rules build deals by level. */
  readonly grader?: Grader;
  oddsmaker?(meter: Meter): Estimator;
  /** Plays one game on rough chances, by any line that `isSound` beside the best. It screens deals for fairness. */
  winsAtAGlance?(
    start: Position,
    isSound: (best: number, chance: number) => boolean,
    draw: Draw,
    meter: Meter,
  ): boolean;
}

/** Of a game that deals any card face down. */
export type KnowledgeWithOdds = Knowledge & Required<Pick<Knowledge, 'oddsmaker' | 'winsAtAGlance'>>;
