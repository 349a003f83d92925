// Breaks a line at its turning points, so that each hint has an aim that a person can hold.
import type { Aim } from '../../../shared/plans.ts';
import { coveringPiles } from '../../engine/covering.ts';
import { applyMove, locate, refuse } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { turnsUp } from '../mistakes/traits.ts';
import { allows, gainOf, hasSpaceFor, isOnTop, type LineStep } from './gains.ts';

/** The most steps under one aim. */
export const AIM_STEPS = 5;
/** These pay off only later, so a leg ends on one only for want of another. */
const FAINT_AIMS: readonly Aim['id'][] = ['aim.free', 'aim.halfUncover'];

/** What comes true with this step: a card turned up or sent home, or else something that a later move needs. */
function turningPointAt(step: LineStep): Aim | undefined {
  const [first, last] = [step.played[0]!, step.played.at(-1)!];
  if (turnsUp(last)) return { id: 'aim.turnUp', card: last.card };
  if (!first.target) return { id: 'aim.home', card: first.card };
  return gainOf(step);
}

/** Whether `position` is as good for the aim as the one that its last step leaves. */
function meets({ id, card, other }: Aim, { rules, after }: LineStep, position: Position): boolean {
  const covering = (at: Position): number => coveringPiles(rules, at, locate(at, card)!.pile).length;
  if (id === 'aim.turnUp' || id === 'aim.home') return true;
  if (id === 'aim.uncover' || id === 'aim.halfUncover') return covering(position) <= covering(after);
  if (id === 'aim.makeSpace') return hasSpaceFor(rules, position, card);
  return id === 'aim.openMove' ? allows(rules, position, card, other) : isOnTop(position, card);
}

/** Whether the other steps would fail to bring the aim about without this one. */
function needs(aim: Aim, steps: readonly LineStep[], leftOut: LineStep): boolean {
  let position = steps[0]!.before;
  for (const { rules, move, card, target } of steps.flatMap((step) =>
    step === leftOut ? [] : step.played,
  )) {
    if (refuse(rules, position, move)) return true;
    if (aim.id === 'aim.home' && card === aim.card && !target) return false;
    position = applyMove(rules, position, move);
  }
  return !meets(aim, steps.at(-1)!, position);
}

interface Leg {
  aim: Aim | null;
  /** How many steps it takes. */
  length: number;
}

/**
 * The first leg of a line. A line that soon turns a card up is told whole. Any other goes to the furthest turning
 * point that needs every step before it, but never past a card sent home.
 */
export function firstLegOf(line: readonly LineStep[]): Leg {
  const legs = line.slice(0, AIM_STEPS).flatMap((step, index) => {
    const aim = turningPointAt(step);
    return aim ? [{ aim, length: index + 1 }] : [];
  });
  if (legs.at(-1)?.aim.id === 'aim.turnUp') return legs.at(-1)!;
  const home = legs.find(({ aim }) => aim.id === 'aim.home')?.length ?? Infinity;
  const direct = legs.filter(({ aim, length }) => {
    const steps = line.slice(0, length);
    return length <= home && steps.slice(0, -1).every((step) => needs(aim, steps, step));
  });
  const plain = direct.findLast(({ aim }) => !FAINT_AIMS.includes(aim.id));
  return plain ?? direct.at(-1) ?? legs[0] ?? { aim: null, length: 1 };
}
