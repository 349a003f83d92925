// Every position that a puzzle can reach. It is small enough to list, so whatever is read off it is exact.
import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { PuzzleGoal } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import type { Board } from '../board/board.ts';
import { HOME, landingSlot, MOST_MOVES } from '../board/codes.ts';
import { anyGuess } from '../board/guesses.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { DEAD, type Assess } from '../games/knowledge.ts';
import { isLocked } from './turn.ts';

/** A walk at random goes round in circles, so its chance is approached in passes. */
const PASSES = 30;

interface Node {
  next: Node[];
  /** The fewest steps to the goal: Infinity where it is out of reach. */
  distance: number;
  chance: number;
}

/** A move of the player's, and then any cards that go up by themselves. */
export type Step = [Move, ...Move[]];

export interface Choice {
  step: Step;
  distance: number;
}

export class PuzzleGraph {
  /** False if there were too many positions to list, and then nothing else here means anything. */
  readonly isWhole: boolean;
  private readonly game: GameId;
  private readonly goal: PuzzleGoal;
  private readonly board: Board;
  private readonly assess: Assess;
  private readonly visible: Position;
  private readonly faceDown: number;
  private readonly most: number;
  /** The lines that meet the goal `turn`, one to each position in which they can end. */
  private readonly turns: number[][] = [];
  private readonly nodes = new Map<number, Node>();
  private readonly listed = new Int32Array(MOST_MOVES);

  /** It gives up after `most` positions. */
  constructor(game: GameId, goal: PuzzleGoal, start: Position, most = Infinity) {
    this.most = most;
    this.game = game;
    this.goal = goal;
    this.visible = withhold(start);
    ({ board: this.board, assess: this.assess } = KNOWLEDGE[game].open(anyGuess(start)));
    this.faceDown = this.board.cardsFaceDown;
    this.visit();
    this.isWhole = this.size <= most;
    if (this.isWhole) this.measureDistances();
  }

  get size(): number {
    return this.nodes.size;
  }

  /** The positions that meet the goal `turn`, with `??` for the card that was turned. */
  arrivals(): Position[] {
    return this.at([], () => this.turns.map((line) => this.playAfresh(line)));
  }

  /** The fewest steps to the goal after these moves. */
  distanceAfter(moves: readonly Move[]): number {
    return this.at(moves, () => this.nodeHere()!.distance);
  }

  choicesAfter(moves: readonly Move[]): Choice[] {
    const { board } = this;
    return this.at(moves, () =>
      this.movesHere().map((move) => {
        const { played } = board;
        this.step(move);
        const [line, { distance }] = [board.line(played), this.nodeHere()!];
        board.undoTo(played);
        const step = board.playAndWrite(line) as Step;
        board.undoTo(played);
        return { step, distance };
      }),
    );
  }

  /** After each of these lines: how often a player who picks any legal move at random meets the goal. */
  chancesAtRandom(lines: readonly Move[][]): number[] {
    const live = [...this.nodes.values()].filter(({ distance }) => distance < Infinity);
    live.sort((a, b) => a.distance - b.distance);
    for (let pass = 0; pass < PASSES; pass++) {
      for (const node of live) {
        let sum = 0;
        for (const { chance } of node.next) sum += chance;
        node.chance = node.distance === 0 ? 1 : sum / node.next.length;
      }
    }
    return lines.map((moves) => this.at(moves, () => this.nodeHere()!.chance));
  }

  private at<Answer>(moves: readonly Move[], read: () => Answer): Answer {
    const { board } = this;
    for (const move of moves) board.play(board.read(move));
    const answer = read();
    board.undoTo(0);
    return answer;
  }

  private get key(): number {
    return this.board.hashLow * 2 ** 21 + this.board.hashHigh;
  }

  private nodeHere(): Node | undefined {
    return this.nodes.get(this.key);
  }

  private movesHere(): number[] {
    const moves: number[] = [];
    for (let index = this.board.listMoves(this.listed, 0); index > 0; index--)
      moves.push(this.listed[index - 1]!);
    return moves;
  }

  private step(move: number): void {
    this.board.play(move);
    if (this.goal === 'win') this.board.playSafeMoves();
  }

  private visit(): Node {
    const { board, nodes } = this;
    const known = this.nodeHere();
    if (known) return known;
    const ending = this.goal === 'win' ? this.endOfWin() : this.endOfTurn();
    const node: Node = { next: [], distance: ending === 'met' ? 0 : Infinity, chance: 0 };
    nodes.set(this.key, node);
    const { played } = board;
    for (const move of ending ? [] : this.movesHere()) {
      if (nodes.size > this.most) break;
      this.step(move);
      node.next.push(this.visit());
      board.undoTo(played);
    }
    return node;
  }

  private endOfTurn(): 'met' | 'failed' | undefined {
    const { board } = this;
    if (board.cardsFaceDown === this.faceDown) return undefined;
    const line = board.line();
    // No lock can hold where one guess at the face-down cards leaves hope, and that is far quicker to see.
    if (this.assess() === DEAD && isLocked(RULES[this.game], this.playAfresh(line))) return 'failed';
    this.turns.push(line);
    return 'met';
  }

  /** Leaves the board at the end of the line. */
  private playAfresh(line: readonly number[]): Position {
    this.board.undoTo(0);
    return this.board
      .playAndWrite(line)
      .reduce((at, move) => applyMove(RULES[this.game], at, move), this.visible);
  }

  private endOfWin(): 'met' | 'failed' | undefined {
    if (this.board.isWon()) return 'met';
    if (this.assess() === DEAD) return 'failed';
    // Where the order of going home matters, a game is not over just because one order wins.
    return !RULES[this.game].isSettled && this.winsByGoingHome() ? 'met' : undefined;
  }

  private winsByGoingHome(): boolean {
    const { board } = this;
    const { played } = board;
    for (let before = Infinity; board.cardsLeft < before;) {
      before = board.cardsLeft;
      const end = board.listMoves(this.listed, 0);
      for (let index = 0; index < end; index++) {
        if (landingSlot(this.listed[index]!) === HOME) board.play(this.listed[index]!);
      }
    }
    const wins = board.isWon();
    board.undoTo(played);
    return wins;
  }

  private measureDistances(): void {
    const sources = new Map([...this.nodes.values()].map((node) => [node, [] as Node[]]));
    for (const node of sources.keys()) for (const next of node.next) sources.get(next)!.push(node);
    const queue = [...sources.keys()].filter(({ distance }) => distance === 0);
    for (const node of queue) {
      for (const source of sources.get(node)!) {
        if (source.distance < Infinity) continue;
        source.distance = node.distance + 1;
        queue.push(source);
      }
    }
  }
}
