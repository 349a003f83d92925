import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, hasFaceDown } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import type { Board } from '../board/board.ts';
import { anyGuess, hasSecrets, keyOf } from '../board/guesses.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { nearest } from '../search/nearest.ts';
import { solve } from '../solve.ts';
import { Odds } from './odds.ts';

export const WINNING_POSITIONS = 1_000_000;
const HOMING_POSITIONS = 50_000;

export interface Outlook {
  /** Up to the next card turned, or to the win. Empty if there is nothing worth doing. */
  readonly line: Move[];
  readonly chance: number | null;
}

/**
 * Makes a plan for a position from its visible cards. One planner serves one question, and remembers its plans
 * only to save work: each is the same whatever was asked before.
 */
export class Planner {
  readonly game: GameId;
  readonly cancelled: Cancelled | undefined;
  private readonly meter: Meter;
  private readonly plans = new Map<string, Outlook>();
  private madeOdds: Odds | undefined;
  private solved = 0;

  constructor(game: GameId, cancelled?: Cancelled) {
    this.game = game;
    this.cancelled = cancelled;
    this.meter = new Meter({ cancelled });
  }

  /** For positions with two or more cards face down. */
  get odds(): Odds {
    const { game, meter } = this;
    return (this.madeOdds ??= new Odds(game, KNOWLEDGE[game].oddsmaker!(meter), meter));
  }

  /** How many positions have been searched so far. */
  get positions(): number {
    return this.meter.positions + this.solved;
  }

  /** Whatever a cancelled planner answers must be thrown away. */
  isCancelled(): boolean {
    return this.meter.poll();
  }

  after(position: Position, move: Move): Position {
    return applyMove(RULES[this.game], position, move);
  }

  boardOf(position: Position): Board {
    return KNOWLEDGE[this.game].open(anyGuess(position)).board;
  }

  /** Whether another move can take this one back. */
  isReversible(position: Position, move: Move): boolean {
    const board = this.boardOf(position);
    return board.isReversible(board.read(move));
  }

  /** Of a winning line, the part that a player may be shown: up to the last face-down card, if there is one. */
  upToTurn(position: Position, line: Move[]): Move[] {
    if (!hasFaceDown(position)) return line;
    let at = anyGuess(position);
    return line.slice(0, line.findIndex((move) => !hasFaceDown((at = this.after(at, move)))) + 1);
  }

  plan(position: Position): Outlook {
    const key = keyOf(position);
    const plan =
      this.plans.get(key) ??
      (hasSecrets(position) ? this.odds.bestLine(position) : this.planWin(anyGuess(position)));
    this.plans.set(key, plan);
    return plan;
  }

  /** A win. Failing that, the shortest way to the last face-down card; or if the solver is not sure, to a card home. */
  private planWin(position: Position): Outlook {
    const { game, cancelled } = this;
    const { verdict, line, positions } = solve(game, position, { positions: WINNING_POSITIONS, cancelled });
    this.solved += positions;
    if (line) return { line: this.upToTurn(position, line), chance: 1 };
    const chance = verdict === 'lost' ? 0 : null;
    if (verdict === 'lost' && !hasFaceDown(position)) return { line: [], chance };
    const board = this.boardOf(position);
    const toDo = hasFaceDown(position) ? () => board.cardsFaceDown : () => board.cardsLeft;
    const before = toDo();
    const meter = new Meter({ positions: HOMING_POSITIONS, cancelled });
    const way = nearest(board, () => toDo() < before, meter);
    this.solved += meter.positions;
    return { line: typeof way === 'string' ? [] : board.playAndWrite(way), chance };
  }
}
