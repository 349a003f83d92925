import { dailyLevel } from '../../../shared/daily.ts';
import { LEVELS, type DealChoice, type GameId, type Level, type Verdict } from '../../../shared/games.ts';
import { dealPosition, type Deal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { mersenneDraw } from '../../engine/random.ts';
import type { Position } from '../../engine/rules.ts';
import type { Cancelled } from '../budget.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { verdictOn, type Tactics } from '../solve.ts';
import { hasDecisions } from '../twins/decisions.ts';
import { drawNumber } from './daily-numbers.ts';
import { FairnessTest } from './fairness.ts';
import { countWins } from './player.ts';
import { dealOfLevel } from './supply.ts';
import { TRIALS, type Trial } from './trials.ts';

export interface DealGrade {
  level: Level | undefined;
  verdict: Verdict;
}

const UNGRADED: DealGrade = { level: undefined, verdict: 'unknown' };
const GRADING_POSITIONS = 300_000;
/** New Game has other deals to try, so it gives up on one sooner. */
const PICKING_POSITIONS = 30_000;
/** Frozen: a deal that the grading player never wins has a level only if these find its win in time. */
const TACTICS: Tactics = { seeksNovelty: false, relaxedTurn: () => 1000 };

/** The level that a deal has if it is winnable, and whether the frozen player showed that it is. */
function tryOut(game: GameId, start: Position, cancelled?: Cancelled): { level?: Level; won: boolean } {
  const { grader, open } = KNOWLEDGE[game];
  const wins = grader && countWins(open(start).board, grader, cancelled);
  if (!grader || wins === undefined) return { won: false };
  return { level: LEVELS.find((level) => wins >= grader.fewestWins[level]), won: wins > 0 };
}

export function gradeDeal(game: GameId, deal: Deal, cancelled?: Cancelled): DealGrade {
  if (deal.level && RULES[game].buildDeck) return { level: deal.level, verdict: 'winnable' };
  const start = dealPosition(RULES[game], deal);
  const { level, won } = tryOut(game, start, cancelled);
  const verdict = won
    ? 'winnable'
    : verdictOn(game, start, { positions: GRADING_POSITIONS, cancelled }, TACTICS).verdict;
  return { level: verdict === 'winnable' ? level : undefined, verdict };
}

function suits(
  game: GameId,
  level: Level,
  start: Position,
  trials: readonly Trial[],
  cancelled?: Cancelled,
): boolean {
  if (RULES[game].buildDeck) return hasDecisions(start, level);
  const fairness = new FairnessTest(game, start, cancelled);
  if (!fairness.passes('glances')) return false;
  const tried = tryOut(game, start, cancelled);
  const budget = { positions: PICKING_POSITIONS, cancelled };
  return (
    tried.level === level &&
    (tried.won || verdictOn(game, start, budget, TACTICS).verdict === 'winnable') &&
    trials.every((trial) => trial === 'glances' || fairness.passes(trial))
  );
}

/**
 * A deal for New Game: of Love a Duck one with decisions, and of Alaska a fair one, which takes some seconds unless
 * fewer `trials` are asked for. If cancelled, it returns a plain shuffle, ungraded.
 */
export function pickDeal(
  game: GameId,
  choice: DealChoice,
  seed: bigint,
  cancelled?: Cancelled,
  trials = TRIALS,
): DealGrade & { deal: Deal } {
  const draw = mersenneDraw(seed);
  for (;;) {
    const number = drawNumber(draw);
    if (choice === 'any' || cancelled?.()) return { deal: { number }, ...UNGRADED };
    const deal = dealOfLevel(game, choice, number);
    if (suits(game, choice, dealPosition(RULES[game], deal), trials, cancelled) && !cancelled?.())
      return { deal, level: choice, verdict: 'winnable' };
  }
}

/** The solver has no say here, so tuning it cannot change a day's deal. `date` is written YYYY-MM-DD. */
export function dailyDeal(game: GameId, date: string): { deal: Deal; level: Level } {
  const day = new Date(`${date}T00:00:00Z`);
  if (day.toJSON()?.slice(0, 10) !== date) throw new RangeError(`Not a date: ${date}`);
  const level = dailyLevel(date);
  const digits = BigInt(date.replaceAll('-', ''));
  if (RULES[game].buildDeck) return { deal: { level, number: digits }, level };
  const draw = mersenneDraw(digits);
  for (;;) {
    const deal = { number: drawNumber(draw) };
    const trial = tryOut(game, dealPosition(RULES[game], deal));
    if (trial.won && trial.level === level) return { deal, level };
  }
}
