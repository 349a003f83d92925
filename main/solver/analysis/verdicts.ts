import type { Move } from '../../../shared/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { anyGuess, keyOf } from '../board/guesses.ts';
import { WINNING_POSITIONS, type Planner } from '../coach/planner.ts';
import { winsWithRest } from '../search/shorten.ts';
import { solve } from '../solve.ts';

const LEAST_POSITIONS = 5000;

/** What the searches of one game have shown. One that was cancelled leaves no trace here. */
export class KnownVerdicts {
  readonly byPosition = new Map<string, Pick<RunningVerdict, 'chance' | 'win'>>();
  /** Each search may use half of these, so one hard stretch cannot make a game's analysis endless. */
  positionsLeft = 2 * WINNING_POSITIONS;
}

/**
 * The solver's verdict on each position of a game with every card known, move by move. It learns from earlier positions
 * only, so no verdict depends on what was played after it.
 */
export class RunningVerdict {
  /** 1 if the position can be won, 0 if it is lost, and null if the solver is not sure. */
  chance: 0 | 1 | null = null;
  /** A win from the position, where one is known. */
  win: Move[] = [];
  private position: Position;
  private readonly planner: Planner;
  private readonly known: KnownVerdicts;

  constructor(planner: Planner, position: Position, known = new KnownVerdicts()) {
    this.planner = planner;
    this.known = known;
    this.position = anyGuess(position);
    if (!this.recall()) this.search();
    this.remember();
  }

  play(move: Move): void {
    const { planner, position } = this;
    this.position = planner.after(position, move);
    const kept = this.chance === 1 ? this.winAfter(position, move) : undefined;
    if (kept) this.win = kept;
    else if (this.chance !== 0 && !this.recall()) this.search();
    this.remember();
  }

  private remember(): void {
    if (this.planner.isCancelled()) return;
    this.known.byPosition.set(keyOf(this.position), { chance: this.chance, win: this.win });
  }

  private recall(): boolean {
    const known = this.known.byPosition.get(keyOf(this.position));
    if (known) [this.chance, this.win] = [known.chance, known.win];
    return known !== undefined;
  }

  /** Most moves leave the known win intact, or can be taken back. */
  private winAfter(position: Position, move: Move): Move[] | undefined {
    const board = this.planner.boardOf(position);
    const played = board.read(move);
    const takeBack = board.isReversible(played) ? [board.reverseOf(played)] : [];
    for (const written of this.win) board.play(board.read(written));
    const win = board.line();
    for (const line of [win, [...takeBack, ...win]]) {
      board.undoTo(0);
      board.play(played);
      if (!winsWithRest(board, line, 0)) continue;
      const rest = board.line(1);
      board.undoTo(1);
      return board.playAndWrite(rest);
    }
    return undefined;
  }

  private search(): void {
    const { game, cancelled } = this.planner;
    const allowed = Math.max(LEAST_POSITIONS, Math.floor(this.known.positionsLeft / 2));
    const { verdict, line = [], positions } = solve(game, this.position, { positions: allowed, cancelled });
    if (!this.planner.isCancelled()) this.known.positionsLeft -= positions;
    this.chance = verdict === 'unknown' ? null : verdict === 'winnable' ? 1 : 0;
    this.win = line;
  }
}
