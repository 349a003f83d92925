// A deal is fair if hints win it, and a sound player nearly always does: one who takes, at random, any line that
// gives away less than a slip. The trials are seeded, so a deal is fair or not alike on every machine.
import type { GameId, Verdict } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { SLIP } from '../../../shared/review.ts';
import type { Draw } from '../../engine/random.ts';
import type { Position } from '../../engine/rules.ts';
import { hasSecrets, keyOf } from '../board/guesses.ts';
import { Meter, type Cancelled } from '../budget.ts';
import { costOfKeeping, doubtedGap } from '../coach/cost.ts';
import { isCounted } from '../coach/odds.ts';
import { Planner } from '../coach/planner.ts';
import { steadyLine } from '../coach/steady-line.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { quickDraw } from '../random.ts';
import { verdictOn } from '../solve.ts';
import { canBeUnfair, type Trial } from './trials.ts';

const GLANCES = { games: 10, mostLost: 2, firstToWin: 2 };
const ENDING_POSITIONS = 30_000;
/** A loss that takes longer to prove is found later in the game. */
const TRAP_POSITIONS = 300;

function anyOf(lines: readonly Move[][], draw: Draw): Move[] {
  return lines.length > 0 ? lines[draw(lines.length)]! : [];
}

/** Plays one deal in several ways, and shares the coach's work between them. */
export class FairnessTest {
  private readonly start: Position;
  private readonly planner: Planner;
  private readonly soundLines = new Map<string, Move[][]>();

  constructor(game: GameId, start: Position, cancelled?: Cancelled) {
    this.start = start;
    this.planner = new Planner(game, cancelled);
  }

  /** Once cancelled, the answer means nothing. */
  passes(trial: Trial): boolean {
    if (!canBeUnfair(this.planner.game)) return true;
    if (trial === 'glances') return this.glancesWin();
    if (trial === 'hints') return this.wins((position) => steadyLine(this.planner, position).line);
    return this.meetsNoTrap(trial);
  }

  soundPlayWins(seed: number): boolean {
    const draw = quickDraw(seed);
    return this.wins((position) => anyOf(this.soundLinesFrom(position), draw));
  }

  /** A sound game that also fails if any sound line that it passes by would have lost. That tells more than a win. */
  private meetsNoTrap(seed: number): boolean {
    const draw = quickDraw(seed);
    return this.wins((position) => {
      const lines = this.soundLinesFrom(position);
      const loses = (line: Move[]): boolean =>
        this.verdict(this.after(position, line), TRAP_POSITIONS) === 'lost';
      return lines.length > 1 && lines.some(loses) ? [] : anyOf(lines, draw);
    });
  }

  /** A hundred times quicker than a sound game, and most deals fail at the first. */
  private glancesWin(): boolean {
    const meter = new Meter({ cancelled: this.planner.cancelled });
    const isSound = (best: number, chance: number): boolean => doubtedGap(best, chance) < SLIP;
    for (let [seed, lost] = [0, 0]; seed < GLANCES.games; seed++) {
      if (KNOWLEDGE[this.planner.game].winsAtAGlance!(this.start, isSound, quickDraw(seed), meter)) continue;
      if (seed < GLANCES.firstToWin || ++lost > GLANCES.mostLost) return false;
    }
    return true;
  }

  private soundLinesFrom(position: Position): Move[][] {
    const { planner, soundLines } = this;
    const key = keyOf(position);
    if (!soundLines.has(key)) {
      // A count may find a better line than any of the usual choices.
      const counted = isCounted(position) ? [planner.odds.bestLine(position)] : [];
      const choices = counted[0]?.chance === 1 ? counted : [...counted, ...planner.odds.choices(position)];
      const best = Math.max(...choices.map(({ chance }) => chance));
      const sound = choices.filter(({ chance }) => costOfKeeping(position, best, chance) < SLIP);
      soundLines.set(key, [...new Map(sound.map(({ line }) => [String(line), line])).values()]);
    }
    return soundLines.get(key)!;
  }

  /** With no secrets left, only a move that loses gives anything away. */
  private wins(lineFrom: (position: Position) => Move[]): boolean {
    let at = this.start;
    while (hasSecrets(at)) {
      const line = lineFrom(at);
      if (line.length === 0 || this.planner.isCancelled()) return false;
      at = this.after(at, line);
    }
    return this.verdict(at, ENDING_POSITIONS) === 'winnable';
  }

  private after(position: Position, line: readonly Move[]): Position {
    return line.reduce((before, move) => this.planner.after(before, move), position);
  }

  private verdict(position: Position, positions: number): Verdict {
    return verdictOn(this.planner.game, position, { positions, cancelled: this.planner.cancelled }).verdict;
  }
}
