// Sums the moves of a game into its figures.
import { roundChance, type MoveAnalysis, type TrailMove } from '../../../shared/analysis.ts';
import { accuracyOf, type Pool } from '../../../shared/skill.ts';

export type SummedMove = Pick<
  TrailMove,
  'parent' | 'unjudged' | 'chance' | 'playedChance' | 'cost' | 'stake' | 'turned'
>;

export function sumLuck(steps: readonly MoveAnalysis[]): number | null {
  if (steps.some(({ luck }) => luck === null)) return null;
  return roundChance(steps.reduce((sum, { luck }) => sum + luck!, 0));
}

/** The moves towards one turned card: the stake where they began, and whether that is pooled. */
interface Decision {
  stake: number;
  isPooled: boolean;
}

/**
 * All the moves up to a turned card are one decision, however often they are taken back. Its stake counts once the
 * player has turned the card or given something away, so a line that is begun and left earns nothing. A lapse is the
 * whole fall in the chance, and not its doubted cost: one small fall may be the evaluation's error, but many of them
 * tell players apart.
 */
export function poolOf(moves: readonly SummedMove[]): Pool {
  const pool = { stake: 0, lapses: 0 };
  const fresh = (): Decision => ({ stake: 0, isPooled: false });
  const first = fresh();
  const decisionAfter: Decision[] = [];
  for (const move of moves) {
    const decision = move.parent === null ? first : decisionAfter[move.parent]!;
    decisionAfter.push(move.turned ? fresh() : decision);
    if (move.unjudged) continue;
    decision.stake ||= move.stake;
    const lapse = move.playedChance === null ? 0 : move.chance! - move.playedChance;
    if (decision.stake === 0 || !(move.turned || lapse > 0)) continue;
    if (!decision.isPooled) pool.stake += decision.stake;
    decision.isPooled = true;
    pool.lapses += lapse;
  }
  return { stake: roundChance(pool.stake), lapses: roundChance(pool.lapses) };
}

/** A move whose cost is not known cost nothing if the game could certainly still be won after it. */
function isEveryCostKnown(moves: readonly SummedMove[], winning: number | undefined): boolean {
  const leadsToWin = new Set([winning]);
  for (const [index, { parent, chance }] of [...moves.entries()].reverse()) {
    if (parent !== null && (chance === 1 || leadsToWin.has(index))) leadsToWin.add(parent);
  }
  return moves.every(({ cost, unjudged }, index) => cost !== null || unjudged || leadsToWin.has(index));
}

/** `winning` is the move that won the game, if one did. */
export function sumCosts(
  moves: readonly SummedMove[],
  winning: number | undefined,
): Pool & { cost: number | null; accuracy: number | null } {
  const pool = poolOf(moves);
  if (!isEveryCostKnown(moves, winning)) return { ...pool, cost: null, accuracy: null };
  const cost = moves.reduce((sum, move) => sum + (move.unjudged ? 0 : (move.cost ?? 0)), 0);
  return { ...pool, cost: roundChance(cost), accuracy: accuracyOf(pool) };
}
