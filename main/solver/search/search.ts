import type { Board } from '../board/board.ts';
import { MOST_MOVES, movedCard, NONE } from '../board/codes.ts';
import type { Meter } from '../budget.ts';
import { DEAD, type Assess } from '../games/knowledge.ts';
import { Frontier } from './frontier.ts';
import { PositionSet } from './position-set.ts';
import { NO_NODE, ROOT, Tree } from './tree.ts';

/**
 * `complete` tries every move, so running out of positions proves a loss. `purposeful` makes a reversible
 * move only to allow the next one: it finds wins far sooner, and may miss some.
 */
export type Style = 'complete' | 'purposeful';
export type Outcome = 'won' | 'exhausted' | 'overflowed' | 'paused';

const LONGEST_PREPARATION = 8;

export function isListed(moves: Int32Array, start: number, end: number, move: number): boolean {
  for (let index = start; index < end; index++) if (moves[index] === move) return true;
  return false;
}

/** A best-first search that can be paused. After `won`, the board has played the winning line. */
export class Search {
  readonly board: Board;
  private readonly assess: Assess;
  private readonly style: Style;
  private readonly meter: Meter;
  private readonly tree: Tree;
  private readonly seen: PositionSet;
  private readonly frontier: Frontier;
  private readonly moves = new Int32Array(MOST_MOVES * (LONGEST_PREPARATION + 1));

  constructor(board: Board, assess: Assess, style: Style, meter: Meter) {
    this.board = board;
    this.assess = assess;
    this.style = style;
    this.meter = meter;
    this.tree = new Tree(board, meter, true);
    this.seen = new PositionSet(meter);
    this.frontier = new Frontier(this.tree);
    if (!this.seen.add(board.hashLow, board.hashHigh) || this.tree.overflowed) return;
    const cost = assess();
    if (cost !== DEAD) this.frontier.push(ROOT, 0, cost);
  }

  /** Searches about this many more positions. */
  run(positions: number): Outcome {
    const { meter, tree } = this;
    if (this.board.cardsLeft === 0) return 'won';
    const pauseAt = meter.positions + positions;
    while (!meter.stopped && meter.positions < pauseAt) {
      if (tree.overflowed || this.seen.overflowed) return 'overflowed';
      const node = this.frontier.take();
      if (node === NO_NODE) return 'exhausted';
      tree.goTo(node);
      if (this.expand(node, 0, 0, 0, NONE)) return 'won';
    }
    return 'paused';
  }

  release(): void {
    this.tree.release();
    this.seen.release();
  }

  /**
   * Queues the positions that follow, and tells whether one is won. After `prepared` reversible moves, the
   * last of `shifted`, the moves from `before` to `start` are those that were legal without it.
   */
  private expand(node: number, prepared: number, before: number, start: number, shifted: number): boolean {
    const { board, moves, tree, frontier, meter } = this;
    const end = board.listMoves(moves, start);
    const played = board.played;
    for (let index = start; index < end && !meter.stopped; index++) {
      const move = moves[index]!;
      if (movedCard(move) === shifted || isListed(moves, before, start, move)) continue;
      const reversible = board.isReversible(move);
      board.play(move);
      board.playSafeMoves();
      if (board.cardsLeft === 0) return true;
      const onlyShifts = reversible && board.played === played + 1;

      if (onlyShifts && this.style === 'purposeful') {
        const child = prepared < LONGEST_PREPARATION ? tree.add(node, move) : NO_NODE;
        if (child !== NO_NODE) {
          meter.spend();
          if (this.expand(child, prepared + 1, start, end, movedCard(move))) return true;
          if (tree.size === child + 1) tree.size--;
        }
      } else if (this.seen.add(board.hashLow, board.hashHigh)) {
        meter.spend();
        // A reversible move leaves the position exactly as winnable as it was.
        const cost = onlyShifts ? frontier.cost + 1 : this.assess();
        const child = cost === DEAD ? NO_NODE : tree.add(node, move);
        if (child !== NO_NODE) frontier.push(child, frontier.stage + (onlyShifts ? 0 : 1), cost);
      }
      board.undoTo(played);
    }
    return false;
  }
}
