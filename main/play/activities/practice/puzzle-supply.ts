// Puzzles made ahead of need, so that the next one is there at once.
import { RULES } from '../../../engine/games/index.ts';
import { writeCards } from '../../../engine/notation.ts';
import type { Puzzle, PuzzleRequest } from '../../../solver/puzzles/index.ts';
import type { Exercise } from '../../../store/practice.ts';
import { PRIORITY, type SolverQueue, type Urgency } from '../../workers/solver-queue.ts';

interface Order {
  urgency: Urgency;
  puzzle: Promise<Puzzle | undefined>;
}

const nameOf = ({ game, kind, rating }: PuzzleRequest): string => `${game} ${kind} ${rating}`;

export class PuzzleSupply {
  private readonly solver: SolverQueue;
  private readonly orders = new Map<string, Order>();

  constructor(solver: SolverQueue) {
    this.solver = solver;
  }

  /** Has it made while the solver has nothing more urgent to do. */
  order(request: PuzzleRequest): Order {
    const known = this.orders.get(nameOf(request));
    if (known) return known;
    const urgency = { priority: PRIORITY.thisDeal };
    const order = { urgency, puzzle: this.solver.ask('makePuzzle', [request], urgency) };
    // A failure is for whoever takes the puzzle to hear of.
    order.puzzle.catch(() => {});
    this.orders.set(nameOf(request), order);
    return order;
  }

  async take(request: PuzzleRequest): Promise<Exercise> {
    const { urgency, puzzle } = this.order(request);
    this.orders.delete(nameOf(request));
    this.solver.hurry(urgency);
    const { game, start, trap, kind, rating } = (await puzzle)!;
    return { game, cards: writeCards(RULES[game], start), trap, kind, rating, attempt: null, step: null };
  }
}
