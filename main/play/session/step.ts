// From the move that a player asks for to the step that is played.
import { InputError } from '../../../shared/errors.ts';
import { goesHome, leadOf, makeMove, targetOf, type Move } from '../../../shared/moves.ts';
import type { Settings } from '../../../shared/settings.ts';
import { finishingMoves, safeMoves } from '../../engine/automatic.ts';
import { applyMove, foundationFor, legalMoves, refuse } from '../../engine/moves.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { movesUpTo } from '../../engine/turning-over.ts';
import type { Step } from './history.ts';

/** What the app plays for the player after a move. */
export type Automation = Pick<Settings, 'autoPlay' | 'autoFinish'>;

/** A run is turned over, or a row sent home, by naming its deepest card and where its last card goes. */
export function singleMoves(rules: Rules, position: Position, asked: Move): Move[] {
  return movesUpTo(rules, position, listed(asked)) ?? [asked];
}

export function requireLegal(rules: Rules, position: Position, move: Move): void {
  const refusal = refuse(rules, position, move);
  if (!refusal || movesUpTo(rules, position, listed(move))) return;
  const card = leadOf(move);
  // A click asks for plain `f` when it knows of no target at all.
  const stuck =
    targetOf(move) === 'f' &&
    refusal !== 'refusal.covered' &&
    !legalMoves(rules, position).some((legal) => leadOf(legal) === card);
  throw new InputError(stuck ? 'refusal.nowhere' : refusal, { card: { card } });
}

/** As the lists of legal moves write it, with plain `f` for any foundation. */
export function listed(move: Move): Move {
  return goesHome(move) ? makeMove(leadOf(move), 'f') : move;
}

/** What was asked for, with the moves that the app adds. A foundation is named only where `f` would mean another. */
export function stepFor(rules: Rules, start: Position, move: Move, automation: Automation): Step {
  const isLeftmost =
    goesHome(move) && foundationFor(rules, start, move) === foundationFor(rules, start, listed(move));
  return withAutomatic(rules, start, singleMoves(rules, start, isLeftmost ? listed(move) : move), automation);
}

export function safeStep(rules: Rules, start: Position, automation: Automation): Step {
  return withAutomatic(rules, start, safeMoves(rules, start), automation);
}

function withAutomatic(
  rules: Rules,
  start: Position,
  own: readonly Move[],
  { autoPlay, autoFinish }: Automation,
): Step {
  const step = [...own];
  const reached = (): Position => step.reduce((position, next) => applyMove(rules, position, next), start);
  if (autoPlay) step.push(...safeMoves(rules, reached()));
  if (autoFinish && rules.finish === 'automatic') step.push(...(finishingMoves(rules, reached()) ?? []));
  return step;
}
