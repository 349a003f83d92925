import type { Board } from '../board/board.ts';
import { MOVE_BITS, MOVE_MASK } from '../board/codes.ts';
import type { Meter } from '../budget.ts';

export const ROOT = 0;
export const NO_NODE = -1;

const FIELDS = 3;
const [PARENT, MOVE_AND_DEPTH, LINK] = [0, 1, 2];
const CHUNK_BITS = 10;
const CHUNK_MASK = (1 << CHUNK_BITS) - 1;

/**
 * The positions that a search has reached, each as its parent and one move. The board is walked from one to
 * another, which takes a fifth of the memory that keeping their cards would.
 */
export class Tree {
  /** Set once a node did not fit in memory. */
  overflowed = false;
  size = 0;
  private chunks: Int32Array[] = [];
  /** The nodes from the root to where the board is, and how many moves it had played at each. */
  private readonly path: number[] = [ROOT];
  private readonly playedAt: number[];
  private pathDepth = 0;
  private readonly board: Board;
  private readonly meter: Meter;
  private readonly playsSafeMoves: boolean;

  /** With `playsSafeMoves`, each node stands for its move and the safe moves that follow. */
  constructor(board: Board, meter: Meter, playsSafeMoves: boolean) {
    this.board = board;
    this.meter = meter;
    this.playsSafeMoves = playsSafeMoves;
    if (playsSafeMoves) board.playSafeMoves();
    this.playedAt = [board.played];
    this.add(NO_NODE, 0);
  }

  /** The new node, or NO_NODE if memory is full. */
  add(parent: number, move: number): number {
    if (this.size >> CHUNK_BITS === this.chunks.length) {
      const chunk = this.meter.allocate(FIELDS << CHUNK_BITS);
      this.overflowed ||= !chunk;
      if (!chunk) return NO_NODE;
      this.chunks.push(chunk);
    }
    const node = this.size++;
    const depth = parent === NO_NODE ? 0 : this.depthOf(parent) + 1;
    this.write(node, PARENT, parent);
    this.write(node, MOVE_AND_DEPTH, move | (depth << MOVE_BITS));
    return node;
  }

  /** A spare field, by which a queue chains its nodes. */
  linkOf(node: number): number {
    return this.read(node, LINK);
  }

  setLink(node: number, next: number): void {
    this.write(node, LINK, next);
  }

  /** Puts the board in a node's position, by way of the last ancestor that it shares with the one before. */
  goTo(node: number): void {
    const { path, playedAt, board } = this;
    const depth = this.depthOf(node);
    while (path.length <= depth) {
      path.push(NO_NODE);
      playedAt.push(0);
    }
    let shared = depth;
    for (let ancestor = node; shared > this.pathDepth || path[shared] !== ancestor; shared--) {
      path[shared] = ancestor;
      ancestor = this.read(ancestor, PARENT);
    }
    board.undoTo(playedAt[shared]!);
    while (shared++ < depth) {
      board.play(this.read(path[shared]!, MOVE_AND_DEPTH) & MOVE_MASK);
      if (this.playsSafeMoves) board.playSafeMoves();
      playedAt[shared] = board.played;
    }
    this.pathDepth = depth;
  }

  release(): void {
    for (const chunk of this.chunks) this.meter.release(chunk);
    this.chunks = [];
  }

  private depthOf(node: number): number {
    return this.read(node, MOVE_AND_DEPTH) >> MOVE_BITS;
  }

  private read(node: number, field: number): number {
    return this.chunks[node >> CHUNK_BITS]![(node & CHUNK_MASK) * FIELDS + field]!;
  }

  private write(node: number, field: number, value: number): void {
    this.chunks[node >> CHUNK_BITS]![(node & CHUNK_MASK) * FIELDS + field] = value;
  }
}
