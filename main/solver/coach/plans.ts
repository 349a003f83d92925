// Tells a line of moves as a plan.
import { goesHome, type Move } from '../../../shared/moves.ts';
import type { Aim, NamedMoves, Plan } from '../../../shared/plans.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { turnOverLength } from '../../engine/turning-over.ts';
import type { Cancelled } from '../budget.ts';
import { playedLine, turnsUp } from '../mistakes/traits.ts';
import { firstLegOf } from './aims.ts';
import type { LineStep } from './gains.ts';
import { purposeOf, restates } from './reasons.ts';

/** How many moves at the start of a line go home. */
function rowLength(line: readonly Move[]): number {
  const end = line.findIndex((move) => !goesHome(move));
  return end < 0 ? line.length : end;
}

/** The first `length` moves of a line as steps. The rest only tell what those are for. */
function lineSteps(rules: Rules, start: Position, line: readonly Move[], length = line.length): LineStep[] {
  const later = playedLine(rules, start, line);
  const steps: LineStep[] = [];
  for (const rest = line.slice(0, length); rest.length > 0;) {
    const { before } = later[0]!;
    const played = later.splice(0, rowLength(rest) || turnOverLength(rules, before, rest) || 1);
    rest.splice(0, played.length);
    steps.push({ rules, played, before, after: played.at(-1)!.after, later: [...later] });
  }
  return steps;
}

function named({ played }: LineStep): NamedMoves {
  return { moves: played.map(({ move }) => move), onto: played[0]!.base ?? null };
}

export function stepsOf(rules: Rules, start: Position, line: readonly Move[]): NamedMoves[] {
  return lineSteps(rules, start, line).map(named);
}

/** The aim of a plan that is for the sake of its last move. */
function aimOfLastMove(steps: readonly LineStep[]): Aim | null {
  const last = steps.at(-1)!.played.at(-1)!;
  const { card, base, target } = last;
  if (turnsUp(last)) return { id: 'aim.turnUp', card };
  if (steps.length === 1) return null;
  return base ? { id: 'aim.onto', card, other: base } : { id: target ? 'aim.space' : 'aim.home', card };
}

export interface Telling {
  line: readonly Move[];
  /** The plan is that many of its moves. The rest only tell what those are for. */
  length: number;
  /** The move that the plan turns on, if that is not its last. */
  keyMove?: Move | null;
}

/** A line told whole, as the better way after a mistake is. */
export function planOf(rules: Rules, start: Position, telling: Telling, cancelled?: Cancelled): Plan {
  const { line, length, keyMove } = telling;
  const told = lineSteps(rules, start, line, length);
  const steps = told.map((step) => ({ ...named(step), purpose: purposeOf(step, cancelled) }));
  const key = steps.findIndex(({ moves }) => keyMove && moves.includes(keyMove));
  return { aim: aimOfLastMove(told), steps, key: key < 0 ? steps.length - 1 : key };
}

/** A line as far as its first aim. Where twins compete every move goes home, so there each move is its own aim. */
export function hintPlanOf(
  rules: Rules,
  start: Position,
  line: readonly Move[],
  cancelled?: Cancelled,
): Plan {
  if (rules.twinOf) return planOf(rules, start, { line, length: 1 }, cancelled);
  const all = lineSteps(rules, start, line);
  const { aim, length } = firstLegOf(all);
  const steps = all.slice(0, length).map((step) => ({ ...named(step), purpose: purposeOf(step, cancelled) }));
  if (restates(steps.at(-1)!.purpose, aim)) steps.at(-1)!.purpose = null;
  return { aim: aim?.id === 'aim.home' && length === 1 ? null : aim, steps, key: length - 1 };
}
