import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { anyGuess, countFaceDown, keyOf } from '../board/guesses.ts';
import type { Meter } from '../budget.ts';
import type { Estimator, TurningLine } from '../games/knowledge.ts';
import { ExactOdds, MOST_COUNTED } from './exact-odds.ts';
import { withinWinnableShare } from './winnable-share.ts';

const MOST_CHOICES = 12;
/** In choosing a line, the solver only checks that it can be won at least this often, which is quick. */
const FORLORN = 0.1;

function mean(chances: Map<Card, number>): number {
  return [...chances.values()].reduce((sum, chance) => sum + chance) / chances.size;
}

export function isCounted(position: Position): boolean {
  return countFaceDown(position) <= MOST_COUNTED;
}

/**
 * The one source of every chance with two or more cards face down: counted where they are few, and otherwise the
 * game's estimate, held to what the solver can win. It never reads those cards. It remembers its work, but what it
 * answers never depends on what it was asked before.
 */
export class Odds {
  private readonly game: GameId;
  private readonly estimator: Estimator;
  private readonly exact: ExactOdds;
  private readonly meter: Meter;
  private readonly bounded = new Map<string, number>();

  constructor(game: GameId, estimator: Estimator, meter: Meter) {
    this.game = game;
    this.estimator = estimator;
    this.exact = new ExactOdds(game, estimator, meter);
    this.meter = meter;
  }

  /** The coach's way to turn a card, with a rough chance. Its line is empty if there is none. */
  bestLine(position: Position): TurningLine {
    if (isCounted(position)) return this.exact.bestLine(position);
    let best: TurningLine | undefined;
    for (const estimated of this.estimator.turningLines(position)) {
      if (best && estimated.chance <= best.chance) continue;
      const line = this.screen(position, estimated);
      if (!best || line.chance > best.chance) best = line;
      // The estimator's order stands unless the solver overrules it.
      if (line.chance === estimated.chance) break;
    }
    return best ?? { line: [], chance: 0 };
  }

  /** The best ways to turn a card, poorer ones among them, in order of their rough chances. */
  choices(position: Position): TurningLine[] {
    const lines = isCounted(position)
      ? this.exact.firstLines(position, MOST_CHOICES)
      : this.estimator.turningLines(position, MOST_CHOICES).map((line) => this.screen(position, line));
    return lines.sort((a, b) => b.chance - a.chance);
  }

  /** The chance after a move that turns a card, before that card is seen. */
  chanceOfTurn(position: Position, move: Move): number {
    if (isCounted(position)) return mean(this.exact.chanceByCard(position, [move]));
    const chance = mean(this.estimator.chanceByCard(position, move));
    return this.bound(position, [move], chance);
  }

  /** The chance with the card that a move turned, less the mean over all that it could have been. */
  luckOfTurn(position: Position, move: Move, turned: Card): number {
    const chances = isCounted(position)
      ? this.exact.chanceByCard(position, [move])
      : this.estimator.chanceByCard(position, move);
    const expected = mean(chances);
    // Where the solver lowers the mean, each card's chance is lowered in proportion.
    return expected && ((chances.get(turned)! - expected) * this.chanceOfTurn(position, move)) / expected;
  }

  private screen(position: Position, { line, chance }: TurningLine): TurningLine {
    const least = Math.min(chance, FORLORN);
    const bounded = this.bound(position, line, least);
    return { line, chance: bounded < least ? bounded : chance };
  }

  private bound(position: Position, line: readonly Move[], chance: number): number {
    const { game, meter } = this;
    const play = (at: Position, move: Move): Position => applyMove(RULES[game], at, move);
    const before = line.slice(0, -1).reduce(play, anyGuess(position));
    const turn = line.at(-1)!;
    const key = `${keyOf(before)} ${turn} ${chance}`;
    const bounded =
      this.bounded.get(key) ?? withinWinnableShare(game, before, (guess) => play(guess, turn), chance, meter);
    this.bounded.set(key, bounded);
    return bounded;
  }
}
