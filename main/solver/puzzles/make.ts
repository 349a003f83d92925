// Makes a puzzle from a seed: it draws a position, and swaps cards for as long as that brings it nearer to what was asked.
import type { GameId } from '../../../shared/games.ts';
import type { MistakeKind } from '../../../shared/mistakes.ts';
import { goesHome, targetOf, type Move } from '../../../shared/moves.ts';
import { RATINGS, type PuzzleGoal } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { safeMoves } from '../../engine/automatic.ts';
import { hasFaceDown } from '../../engine/moves.ts';
import { replay } from '../../engine/notation.ts';
import { mersenneDraw, type Draw } from '../../engine/random.ts';
import type { Position } from '../../engine/rules.ts';
import { anyGuess } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { ratingsAlong } from './difficulty.ts';
import { DRAFTERS, varied } from './drafts.ts';
import { PuzzleGraph } from './graph.ts';
import type { Problem } from './problem.ts';
import { reasonAgainst, solutionOf } from './solution.ts';
import { mayBeWon } from './turn.ts';

export interface PuzzleRequest {
  game: GameId;
  rating: number;
  /** Of its tempting wrong move. */
  kind?: MistakeKind | undefined;
}

export interface Puzzle extends Problem {
  goal: PuzzleGoal;
  rating: number;
  kind: MistakeKind;
  /** One of the shortest ways to the goal. */
  line: Move[];
}

/** How far a rating may be from the one asked for. It widens once a search has cost `PATIENCE`, so every search ends. */
const TOLERANCE = 30;
/** In positions listed: about half a second. A budget of time would give other puzzles on other machines. */
const PATIENCE = 150_000;
const [COST_OF_A_TRY, COST_OF_A_STEP, COST_OF_A_CHECK] = [20, 20, 500];
/** No puzzle reaches more positions, so each of its moves is judged in a moment. */
const MOST_POSITIONS: Record<PuzzleGoal, number> = { turn: 150, win: 700 };
/** A draft that this many swaps in a row have not improved is dropped. */
const MOST_IDLE_SWAPS = 120;

/** A position with a move that fails it. It is not yet known whether that move is tempting. */
interface Candidate extends Pick<Puzzle, 'start' | 'goal' | 'rating' | 'line'> {
  traps: Move[];
}

/** A reason takes a search, but these kinds show in the move itself, and so can guide the swaps. */
const LOOKS_LIKE: Partial<Record<MistakeKind, (move: Move, position: Position) => boolean>> = {
  homeTooSoon: goesHome,
  weakTurn: (move, position) => hasFaceDown(position) && !goesHome(move),
  emptyColumn: (move, { piles }) => piles[Number(targetOf(move))]?.length === 0,
};

class Maker {
  private readonly request: PuzzleRequest;
  private readonly draw: Draw;
  private readonly cancelled: Cancelled | undefined;
  private cost = 0;
  private best: Puzzle | undefined;

  constructor(request: PuzzleRequest, seed: bigint, cancelled?: Cancelled) {
    this.request = request;
    this.draw = mersenneDraw(seed);
    this.cancelled = cancelled;
  }

  make(): Puzzle | undefined {
    const { game, rating, kind } = this.request;
    const drafters = Object.entries(DRAFTERS[game]);
    // A small ending has spaces to spare, so none can be misused.
    const size =
      kind === 'emptyColumn' ? 0.7 : (rating - RATINGS.lowest) / (RATINGS.highest - RATINGS.lowest);
    const chosen = this.draw(drafters.length);
    for (let drafts = 0; !this.isDone; drafts++) {
      // Some kinds of mistake belong to one goal, so a search for a kind tries both, as does one that drags on.
      const [goal, draft] =
        drafters[(chosen + (kind || this.cost > PATIENCE / 2 ? drafts : 0)) % drafters.length]!;
      this.improve(goal as PuzzleGoal, draft(RULES[game], size, this.draw));
    }
    return this.cancelled?.() ? undefined : this.best;
  }

  private get tolerance(): number {
    return TOLERANCE * Math.max(1, this.cost / PATIENCE) ** 3;
  }

  private get isDone(): boolean {
    return this.gapOf(this.best) <= this.tolerance || !!this.cancelled?.();
  }

  private gapOf(found: { rating: number } | undefined): number {
    return found ? Math.abs(found.rating - this.request.rating) : Infinity;
  }

  private improve(goal: PuzzleGoal, draft: Position): void {
    let [position, found] = [draft, this.candidateIn(goal, draft)];
    if (!found) return;
    for (let idle = 0; idle < MOST_IDLE_SWAPS && !this.isDone; idle++) {
      const swapped = varied(position, this.draw);
      const next = this.candidateIn(goal, swapped);
      if (!next || this.gapOf(next) > Math.max(this.gapOf(found), this.tolerance)) continue;
      if (this.gapOf(next) < this.gapOf(found) && this.gapOf(found) > this.tolerance) idle = 0;
      [position, found] = [swapped, next];
      if (this.gapOf(found) <= this.tolerance) this.consider(found);
    }
    this.consider(found);
  }

  /** Of the places on the shortest way where the player can go wrong, it begins at the one that suits best. */
  private candidateIn(goal: PuzzleGoal, draft: Position): Candidate | undefined {
    const { game, kind } = this.request;
    const position = goal === 'win' ? replay(RULES[game], draft, safeMoves(RULES[game], draft)) : draft;
    const graph = new PuzzleGraph(game, goal, position, MOST_POSITIONS[goal]);
    this.cost += COST_OF_A_TRY + graph.size;
    if (!graph.isWhole || graph.distanceAfter([]) === Infinity) return undefined;
    const { stops, line } = solutionOf(game, graph, position);
    this.cost += COST_OF_A_STEP * stops.reduce((sum, { traps }) => sum + 1 + traps.length, 0);
    const ratings = ratingsAlong(game, graph, stops);
    return stops
      .map(({ position: start, played, traps }, index) => ({
        start,
        goal,
        rating: ratings[index]!,
        traps: traps.filter((trap) => (kind && LOOKS_LIKE[kind]?.(trap, start)) ?? true),
        line: line.slice(played.length),
      }))
      .filter(({ traps }) => traps.length > 0)
      .sort((a, b) => this.gapOf(a) - this.gapOf(b))[0];
  }

  private consider({ traps, ...candidate }: Candidate): void {
    if (this.gapOf(candidate) >= this.gapOf(this.best)) return;
    const { game, kind: asked } = this.request;
    const { start, goal, line } = candidate;
    this.cost += COST_OF_A_CHECK;
    for (const trap of this.tempting(start, traps, line[0]!)) {
      const kind = reasonAgainst(game, start, trap, line)?.kind;
      if (!kind || kind !== (asked ?? kind)) continue;
      const arrivals = goal === 'turn' ? new PuzzleGraph(game, goal, start).arrivals() : [];
      if (arrivals.every((arrival) => mayBeWon(RULES[game], arrival)))
        this.best = { ...candidate, game, trap, kind };
      return;
    }
  }

  /** The traps that a player by rule of thumb likes, the best liked first. */
  private tempting(start: Position, traps: Move[], right: Move): Move[] {
    const { grader, open } = KNOWLEDGE[this.request.game];
    const { board } = open(anyGuess(start));
    const appeal = (move: Move): number => grader?.appeal(board, board.read(move)) ?? 0;
    return traps.filter((trap) => 3 * appeal(trap) >= appeal(right)).sort((a, b) => appeal(b) - appeal(a));
  }
}

/** The same request and seed give the same puzzle. Its rating is the nearest that was found. Undefined if cancelled. */
export function makePuzzle(request: PuzzleRequest, seed: bigint, cancelled?: Cancelled): Puzzle | undefined {
  return new Maker(request, seed, cancelled).make();
}
