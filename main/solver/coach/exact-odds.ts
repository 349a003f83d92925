// With few cards face down the chance is counted: the most arrangements of them that one way of playing wins.
import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, locate } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { arrangements, countFaceDown, hasSecrets, keyOf } from '../board/guesses.ts';
import type { Meter } from '../budget.ts';
import type { Estimator, TurningLine } from '../games/knowledge.ts';
import { solve, verdictOn } from '../solve.ts';

export const MOST_COUNTED = 4;
/** An ending that has shown no win by then is counted as lost. */
const ENDING_POSITIONS = 5000;
/** In positions searched. Past this the best line so far stands, since proving that none is better may take minutes. */
const MOST_WORK = 30_000;
/** What setting up a search is reckoned at, in positions. */
const SETTING_UP = 50;

interface Count {
  readonly line: Move[];
  readonly wins: number;
  /** Charged again whenever the count is reused, so that no answer depends on what was asked before. */
  readonly work: number;
}

/** The arrangements in which a line turns one card, as they then lie. */
type Outcomes = Map<Card, Position[]>;

export class ExactOdds {
  private readonly game: GameId;
  private readonly estimator: Estimator;
  private readonly meter: Meter;
  private readonly counts = new Map<string, Count>();
  private work = 0;

  constructor(game: GameId, estimator: Estimator, meter: Meter) {
    this.game = game;
    this.estimator = estimator;
    this.meter = meter;
  }

  /** Its line is empty if no card can be turned. */
  bestLine(position: Position): TurningLine {
    const { line, wins } = this.count(position);
    return { line, chance: wins / arrangements(position).length };
  }

  /** The plainest and likeliest lines, each with its chance. */
  firstLines(position: Position, most: number): TurningLine[] {
    const all = arrangements(position);
    const lines: TurningLine[] = [];
    for (const line of this.estimator.everyLine(position)) {
      if (lines.push({ line, chance: this.winsOf(line, all, 0) / all.length }) === most) break;
    }
    return lines;
  }

  /** For each card that the line may turn. */
  chanceByCard(position: Position, line: readonly Move[]): Map<Card, number> {
    const outcomes = [...this.outcomes(arrangements(position), line)];
    return new Map(outcomes.map(([card, ways]) => [card, this.count(ways[0]!).wins / ways.length]));
  }

  private count(position: Position): Count {
    const key = keyOf(position);
    const before = this.work;
    let count = this.counts.get(key);
    if (!count) {
      const found = hasSecrets(position)
        ? this.search(position)
        : { line: [], wins: Number(this.isWinnable(position)) };
      this.counts.set(key, (count = { ...found, work: this.work - before }));
    }
    this.work = before + count.work;
    return count;
  }

  /** Tries lines until one wins every arrangement that can be won. Those are only counted if the first line loses any. */
  private search(position: Position): Omit<Count, 'work'> {
    const all = arrangements(position);
    const lines = this.estimator.everyLine(position);
    const first = lines.next().value;
    if (!first) return { line: [], wins: 0 };
    let best = { line: first, wins: this.winsOf(first, all, 0) };
    if (best.wins === all.length) return best;

    const winnable = all.filter((arrangement) => this.isWinnable(arrangement));
    for (const more of [lines, this.solversLines(winnable)]) {
      const stopAt = this.work + MOST_WORK;
      while (best.wins < winnable.length && this.work < stopAt && !this.meter.stopped) {
        const line = more.next().value;
        if (!line) break;
        const wins = this.winsOf(line, winnable, best.wins);
        if (wins > best.wins) best = { line, wins };
      }
    }
    return best;
  }

  /** Gives up, with too low a count, once it cannot pass `toBeat`. */
  private winsOf(line: readonly Move[], ways: readonly Position[], toBeat: number): number {
    let [wins, open] = [0, ways.length];
    for (const alike of this.outcomes(ways, line).values()) {
      if (wins + open <= toBeat) break;
      wins += this.count(alike[0]!).wins;
      open -= alike.length;
    }
    return wins;
  }

  private outcomes(ways: readonly Position[], line: readonly Move[]): Outcomes {
    const rules = RULES[this.game];
    const outcomes: Outcomes = new Map();
    for (const way of ways) {
      const before = line.slice(0, -1).reduce((at, move) => applyMove(rules, at, move), way);
      const after = applyMove(rules, before, line.at(-1)!);
      const card = after.piles[locate(before, leadOf(line.at(-1)!))!.pile]!.at(-1) as Card;
      outcomes.set(card, [...(outcomes.get(card) ?? []), after]);
    }
    return outcomes;
  }

  /** A win may need more preparation than the estimator's lines allow. */
  private *solversLines(ways: readonly Position[]): Generator<Move[], undefined> {
    for (const way of ways) {
      const { line = [], positions } = solve(this.game, way, this.budget());
      this.charge(positions);
      let at = way;
      const turn = line.findIndex(
        (move) => countFaceDown((at = applyMove(RULES[this.game], at, move))) < countFaceDown(way),
      );
      if (turn >= 0) yield line.slice(0, turn + 1);
    }
  }

  private isWinnable(position: Position): boolean {
    const { verdict, positions } = verdictOn(this.game, position, this.budget());
    this.charge(positions);
    return verdict === 'winnable';
  }

  private charge(positions: number): void {
    this.meter.positions += positions;
    this.work += positions + SETTING_UP;
  }

  private budget(): { positions: number; cancelled: () => boolean } {
    return { positions: ENDING_POSITIONS, cancelled: () => this.meter.poll() };
  }
}
