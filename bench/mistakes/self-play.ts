// Plays well, and tries other moves on the way to see what they would have cost.
import { finishingMoves } from '../../main/engine/automatic.ts';
import { dealName, dealPosition } from '../../main/engine/deals.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { isWon, legalMoves } from '../../main/engine/moves.ts';
import type { Position } from '../../main/engine/rules.ts';
import { explainFault } from '../../main/solver/analysis/fault.ts';
import { judgeWithSecrets } from '../../main/solver/analysis/judge-move.ts';
import { hasSecrets } from '../../main/solver/board/guesses.ts';
import { Planner } from '../../main/solver/coach/planner.ts';
import { steadyLine } from '../../main/solver/coach/steady-line.ts';
import { judgeMove, solve } from '../../main/solver/index.ts';
import { verdictOn } from '../../main/solver/solve.ts';
import { playedMove, type PlayedMove } from '../../main/solver/mistakes/traits.ts';
import { quickDraw, shuffled } from '../../main/solver/random.ts';
import type { MoveJudgement } from '../../shared/analysis.ts';
import { LEVELS, type GameId } from '../../shared/games.ts';
import { COSTLY, type FaultyMove, type MistakeReason } from '../../shared/mistakes.ts';
import { FIRST_DEAL } from '../solver/figures.ts';

const BENCH_DEALS: Record<GameId, number> = { alaska: 150, 'love-a-duck': 100, 'love-a-duck-classic': 400 };
const TRIES_A_POSITION = 2;
const VERDICT = { positions: 10_000 };
/** With less than this to lose, no move can be costly enough to learn from. */
const LEAST_CHANCE = 0.2;

export interface Trial extends Pick<MoveJudgement, 'chance' | 'playedChance' | 'cost' | 'best'> {
  deal: string;
  play: PlayedMove;
}

type ExplainedTrial = Trial & Pick<FaultyMove, 'reason' | 'better'>;

/** Nothing where the solver is not sure. */
function costOf(
  planner: Planner,
  { before, move, after }: PlayedMove,
): Omit<Trial, 'deal' | 'play'> | undefined {
  if (hasSecrets(before)) return judgeWithSecrets(planner, before, move);
  const { verdict } = verdictOn(planner.game, after, VERDICT);
  if (verdict === 'winnable') return { chance: 1, playedChance: 1, cost: 0, best: null };
  const judged = verdict === 'lost' ? judgeMove(planner.game, before, move) : undefined;
  return judged?.cost ? judged : undefined;
}

/** The positions on the coach's way through a deal, while there is anything to lose. */
function* coachedPositions(planner: Planner, start: Position): Generator<Position> {
  const { game } = planner;
  for (let position = start; !isWon(position);) {
    const { line, chance } = hasSecrets(position)
      ? steadyLine(planner, position)
      : { line: solve(game, position, VERDICT).line ?? [], chance: 1 };
    if (line.length === 0 || (chance ?? 0) < LEAST_CHANCE) return;
    for (const move of line) {
      if (finishingMoves(RULES[game], position)) return;
      yield position;
      position = planner.after(position, move);
    }
  }
}

/** In each position that offers a choice, a few moves drawn evenly from those that cannot be taken back. */
function* trials(game: GameId, firstDeal: number, deals: number): Generator<Trial> {
  const rules = RULES[game];
  for (let number = firstDeal; number < firstDeal + deals; number++) {
    const deal = { level: rules.buildDeck && LEVELS[number % LEVELS.length], number: BigInt(number) };
    const planner = new Planner(game);
    const draw = quickDraw(number);
    for (const position of coachedPositions(planner, dealPosition(rules, deal))) {
      const legal = legalMoves(rules, position);
      const lasting = legal.filter((move) => legal.length > 1 && !planner.isReversible(position, move));
      for (const move of shuffled(lasting, draw).slice(0, TRIES_A_POSITION)) {
        const play = playedMove(rules, position, move);
        const judged = costOf(planner, play);
        if (judged) yield { ...judged, deal: dealName(deal), play };
      }
    }
  }
}

export function benchTrials(game: GameId): Trial[] {
  return [...trials(game, FIRST_DEAL, BENCH_DEALS[game])];
}

/** The costly ones. */
export function explained(all: Iterable<Trial>): ExplainedTrial[] {
  return Iterator.from(all)
    .filter(({ cost, best }) => cost! >= COSTLY && best?.length)
    .map((trial) => {
      const { rules, before, move } = trial.play;
      const { reason, better } = explainFault(new Planner(rules.id), before, move, trial)!;
      return { ...trial, reason, better };
    })
    .toArray();
}

/** Whether it ends with a card that can never go home. */
export function provesLoss({ claims }: MistakeReason): boolean {
  return claims[0]!.id === 'chain.takes' || claims.at(-1)!.cards.blocker !== undefined;
}
