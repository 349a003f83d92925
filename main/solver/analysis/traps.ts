import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { keyOf } from '../board/guesses.ts';
import type { Planner } from '../coach/planner.ts';
import { verdictOn } from '../solve.ts';

const MOVE_POSITIONS = 4000;
const GAME_POSITIONS = 150_000;

/** What the searches of one game have shown. One that was cancelled leaves no trace here. */
export class KnownTraps {
  readonly byPosition = new Map<string, Move[]>();
  positionsLeft = GAME_POSITIONS;
}

/** Finds the moves that lose a position that can be won, with every card in view. It searches little, and may miss some. */
export class Traps {
  private readonly planner: Planner;
  private readonly known: KnownTraps;

  constructor(planner: Planner, known: KnownTraps) {
    this.planner = planner;
    this.known = known;
  }

  /** A losing move often stays on offer for several turns. It is avoided by the move that does away with it. */
  avoidedBy(position: Position, move: Move): Move[] {
    const [before, after] = [this.in(position), this.in(this.planner.after(position, move))];
    return before && after ? before.filter((trap) => !after.includes(trap)) : [];
  }

  /** The losing moves of a position. Undefined once this game's budget of positions is spent. */
  private in(position: Position): Move[] | undefined {
    const { planner, known } = this;
    const key = keyOf(position);
    if (known.byPosition.has(key) || known.positionsLeft <= 0) return known.byPosition.get(key);
    const legal = legalMoves(RULES[planner.game], position);
    const risky = legal.length > 1 ? legal.filter((move) => !planner.isReversible(position, move)) : [];
    const budget = { positions: MOVE_POSITIONS, cancelled: planner.cancelled };
    const answers = risky.map((move) => verdictOn(planner.game, planner.after(position, move), budget));
    if (planner.isCancelled()) return undefined;
    const traps = risky.filter((_, index) => answers[index]!.verdict === 'lost');
    known.byPosition.set(key, traps);
    known.positionsLeft -= answers.reduce((sum, { positions }) => sum + positions, 0);
    return traps;
  }
}
