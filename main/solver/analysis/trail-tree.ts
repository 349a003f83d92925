// The moves of a trail as a tree, with the reason why any of them says nothing of the player's skill.
import type { Unjudged } from '../../../shared/analysis.ts';
import { isFaceUp } from '../../../shared/cards.ts';
import type { Move } from '../../../shared/moves.ts';
import type { Position } from '../../engine/rules.ts';
import type { TrailEntry } from '../../engine/trail.ts';
import { hasSecrets } from '../board/guesses.ts';
import type { Planner } from '../coach/planner.ts';

export interface TrailNode {
  move: Move;
  parent: number | null;
  before: Position;
  after: Position;
  unjudged: Unjudged | null;
}

export interface TrailTree {
  nodes: TrailNode[];
  /** The line that stood before each take-back, and then the one that stands at the end. */
  lines: number[][];
}

function faceDownByPile({ piles }: Position): number[] {
  return piles.map((pile) => pile.filter((card) => !isFaceUp(card)).length);
}

export function trailTree(planner: Planner, start: Position, trail: readonly TrailEntry[]): TrailTree {
  const nodes: TrailNode[] = [];
  const lines: number[][] = [];
  const line: number[] = [];
  const tried = new Set<string>();
  let neverSeen = faceDownByPile(start);
  let wasShown = false;

  /** The same whichever empty piles were used. */
  function hashOf(position: Position): string {
    const board = planner.boardOf(position);
    return `${board.hashLow} ${board.hashHigh}`;
  }

  function whyUnjudged(position: Position, advised: boolean): Unjudged | null {
    if (advised) return 'hint';
    if (wasShown) return 'shown';
    if (tried.size === 0) return null;
    if (tried.has(hashOf(position))) return 'secondTry';
    const knowsCard = faceDownByPile(position).some((count, pile) => count > neverSeen[pile]!);
    return knowsCard && hasSecrets(position) ? 'knewCard' : null;
  }

  /** Undoing moves that another move could have reversed does not make the next ones second tries. */
  function takeBack(count: number): void {
    lines.push([...line]);
    const undone = line.splice(-count).map((index) => nodes[index]!);
    const lastTry = undone.findLastIndex(({ before, move }) => !planner.isReversible(before, move));
    for (const { before } of undone.slice(0, lastTry + 1)) tried.add(hashOf(before));
  }

  for (const entry of trail) {
    if ('shown' in entry) wasShown = true;
    else if ('back' in entry) takeBack(entry.back);
    else {
      const parent = line.at(-1) ?? null;
      const before = parent === null ? start : nodes[parent]!.after;
      const after = planner.after(before, entry.move);
      const unjudged = whyUnjudged(before, entry.advised);
      line.push(nodes.push({ move: entry.move, parent, before, after, unjudged }) - 1);
      neverSeen = faceDownByPile(after).map((count, pile) => Math.min(count, neverSeen[pile]!));
    }
  }
  return { nodes, lines: [...lines, line] };
}
