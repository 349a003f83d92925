// Tells a line of moves as a plan.
import { isFaceUp } from '../../../shared/cards.ts';
import { goesHome, type Move } from '../../../shared/moves.ts';
import type { Aim, NamedMoves, Plan } from '../../../shared/plans.ts';
import { locate } from '../../engine/moves.ts';
import { replay } from '../../engine/notation.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { turnOverLength } from '../../engine/turning-over.ts';
import { anyGuess, countFaceDown } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { playedMove } from '../mistakes/traits.ts';
import { purposesOf } from './reasons.ts';

/** How many moves at the start of a line go home. */
function rowLength(line: readonly Move[]): number {
  const end = line.findIndex((move) => !goesHome(move));
  return end < 0 ? line.length : end;
}

export function stepsOf(rules: Rules, start: Position, line: readonly Move[]): NamedMoves[] {
  const steps: NamedMoves[] = [];
  for (let [at, rest] = [anyGuess(start), [...line]]; rest.length > 0;) {
    const moves = rest.splice(0, rowLength(rest) || turnOverLength(rules, at, rest) || 1);
    steps.push({ moves, onto: playedMove(rules, at, moves[0]!).base ?? null });
    at = replay(rules, at, moves);
  }
  return steps;
}

function aimOf(rules: Rules, start: Position, line: readonly Move[], isAlone: boolean): Aim | null {
  const before = replay(rules, anyGuess(start), line.slice(0, -1));
  const { card, base, target } = playedMove(rules, before, line.at(-1)!);
  const { pile, index } = locate(before, card)!;
  const under = before.piles[pile]![index - 1];
  if (under && !isFaceUp(under)) return { id: 'aim.turnUp', card };
  if (isAlone) return null;
  return base ? { id: 'aim.onto', card, onto: base } : { id: target ? 'aim.space' : 'aim.home', card };
}

export interface Telling {
  line: readonly Move[];
  /** The plan is that many of its moves. The rest only tell what those are for. */
  length: number;
  /** The index of the move that the plan is for, if that is not the last. */
  aimAt?: number;
  /** The move that the plan turns on, if that is not the one that it is for. */
  keyMove?: Move | null;
}

export function planOf(rules: Rules, start: Position, telling: Telling, cancelled?: Cancelled): Plan {
  const { line, length, aimAt = length - 1, keyMove } = telling;
  const purposes = purposesOf(rules, start, line, length, cancelled);
  let played = 0;
  const steps = stepsOf(rules, start, line.slice(0, length)).map((step) => ({
    ...step,
    purpose: purposes[(played += step.moves.length) - 1] ?? null,
  }));
  const key = steps.findIndex(({ moves }) => keyMove && moves.includes(keyMove));
  const aim = aimOf(rules, start, line.slice(0, aimAt + 1), steps.length === 1);
  return { aim, steps, key: key < 0 ? steps.length - 1 : key };
}

/**
 * A hint goes as far as the next card turned up, or else the next cards sent home. Where twins compete every move
 * goes home, so there it is one move, with the twin that it digs for as its aim.
 */
export function hintPlanOf(
  rules: Rules,
  start: Position,
  line: readonly Move[],
  cancelled?: Cancelled,
): Plan {
  if (rules.twinOf) {
    const plan = planOf(rules, start, { line, length: 1 }, cancelled);
    const { id, values } = plan.steps[0]!.purpose ?? {};
    return id === 'hint.digsForTwin' ? { ...plan, aim: { id: 'aim.home', card: values!.card! } } : plan;
  }
  const turns = countFaceDown(replay(rules, anyGuess(start), line)) < countFaceDown(start);
  const home = turns ? -1 : line.findIndex(goesHome);
  const ends =
    home < 0 ? { length: line.length } : { length: home + rowLength(line.slice(home)), aimAt: home };
  return planOf(rules, start, { line, ...ends }, cancelled);
}
