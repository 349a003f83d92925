// A costly move as a warning, a review and practice all tell it: why, and the simplest thing to do instead.
import type { MoveJudgement } from '../../../shared/analysis.ts';
import { NEARLY_BEST, type FaultyMove } from '../../../shared/mistakes.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { hasFaceDown } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { hasSecrets } from '../board/guesses.ts';
import { costOfKeeping } from '../coach/cost.ts';
import type { Planner } from '../coach/planner.ts';
import { planOf, stepsOf } from '../coach/plans.ts';
import { steadyLine } from '../coach/steady-line.ts';
import { explainMistake } from '../mistakes/explain.ts';
import { playedMove } from '../mistakes/traits.ts';

/** A simpler line must save at least this share of what the move gave away. */
const SAVED = 2 / 3;

/** What a line that ends by turning a card gives away. Only where it arrives matters. */
export function costOfArriving(planner: Planner, start: Position, line: readonly Move[]): number {
  const before = line.slice(0, -1).reduce((at, move) => planner.after(at, move), start);
  return costOfKeeping(
    start,
    steadyLine(planner, start).chance ?? 0,
    planner.odds.chanceOfTurn(before, line.at(-1)!),
  );
}

/** The ways to turn a card that take fewer steps than the best and that practice accepts, the simplest first. */
function* simplerLines(
  planner: Planner,
  position: Position,
  move: Move,
  cost: number,
  best: Move[],
): Generator<Move[]> {
  const stepsIn = (line: Move[]): number => stepsOf(RULES[planner.game], position, line).length;
  if (!hasSecrets(position) || stepsIn(best) === 1) return;
  const allowed = Math.min(NEARLY_BEST, cost * (1 - SAVED));
  const rough = planner.plan(position).chance!;
  const lines = planner.odds
    .choices(position)
    .filter(({ chance }) => costOfKeeping(position, rough, chance) < allowed)
    .map(({ line }) => line)
    .filter((line) => line[0] !== move && stepsIn(line) < stepsIn(best))
    .sort((a, b) => stepsIn(a) - stepsIn(b));
  for (const line of lines) if (costOfArriving(planner, position, line) < allowed) yield line;
}

/** With every card in view, a winning line is told as far as the move that matters. */
function lengthToTell(
  planner: Planner,
  start: Position,
  line: readonly Move[],
  keyMove: Move | null,
): number {
  if (hasFaceDown(start)) return line.length;
  if (keyMove) return line.indexOf(keyMove) + 1;
  let position = start;
  const lasting = line.findIndex((move) => {
    const isLasting = !planner.isReversible(position, move);
    position = planner.after(position, move);
    return isLasting;
  });
  return lasting + 1;
}

/** Null if the move cost nothing. It rests on the visible cards alone. */
export function explainFault(
  planner: Planner,
  position: Position,
  move: Move,
  judged: Pick<MoveJudgement, 'cost' | 'best' | 'chance' | 'playedChance'>,
): FaultyMove | null {
  const { cost, best, chance, playedChance } = judged;
  if (!cost || !best?.length) return null;
  const [{ game, cancelled }, rules, visible] = [planner, RULES[planner.game], withhold(position)];
  const explain = (line: Move[]): FaultyMove['reason'] =>
    explainMistake(game, visible, move, { cost, best: line }, cancelled);
  // The reason is read off the better line, so a simpler line is no use without one.
  let reason: FaultyMove['reason'] = null;
  for (const simpler of simplerLines(planner, visible, move, cost, best))
    if ((reason = explain(simpler))) break;
  reason ??= explain(best);
  const { better: line = best, keyMove = null } = reason ?? {};
  return {
    move,
    onto: playedMove(rules, visible, move).base ?? null,
    chances: [chance!, playedChance!],
    reason,
    better: planOf(
      rules,
      visible,
      { line, length: lengthToTell(planner, visible, line, keyMove), keyMove },
      cancelled,
    ),
  };
}
