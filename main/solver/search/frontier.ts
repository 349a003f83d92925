import { NO_NODE, type Tree } from './tree.ts';

const STAGES = 128;
const COSTS = 256;

/**
 * The nodes still to expand, by stage and cost; a stage is the number of moves from the root. Taking the cheapest of each stage in turn dives
 * for a win on every round, yet never sinks all the effort below one early mistake.
 */
export class Frontier {
  /** The stage of the node last taken. */
  stage = -1;
  private size = 0;
  /** For each stage in use, the newest node of each cost. */
  private readonly heads: (Int32Array | undefined)[] = new Array(STAGES).fill(undefined);
  private readonly counts = new Int32Array(STAGES);
  private readonly cheapest = new Int32Array(STAGES).fill(COSTS);
  private readonly tree: Tree;

  constructor(tree: Tree) {
    this.tree = tree;
  }

  push(node: number, stage: number, cost: number): void {
    stage = Math.min(stage, STAGES - 1);
    cost = Math.min(cost, COSTS - 1);
    const heads = (this.heads[stage] ??= new Int32Array(COSTS).fill(NO_NODE));
    this.tree.setLink(node, heads[cost]!);
    heads[cost] = node;
    if (cost < this.cheapest[stage]!) this.cheapest[stage] = cost;
    this.counts[stage]!++;
    this.size++;
  }

  /** The next node, or NO_NODE. */
  take(): number {
    if (this.size === 0) return NO_NODE;
    let stage = this.stage;
    do stage = (stage + 1) % STAGES;
    while (this.counts[stage] === 0);
    const heads = this.heads[stage]!;
    let cost = this.cheapest[stage]!;
    while (heads[cost] === NO_NODE) cost++;
    const node = heads[cost]!;
    heads[cost] = this.tree.linkOf(node);
    this.cheapest[stage] = cost;
    this.stage = stage;
    this.counts[stage]!--;
    this.size--;
    return node;
  }
}
