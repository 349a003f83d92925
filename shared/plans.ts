// Advice as a person would give it: an aim, and the steps to it.
import type { Card } from './cards.ts';
import type { HintReason } from './hint-reasons.ts';
import { t, wordMessage, type MessageId } from './messages/index.ts';
import { cardSign, moveName, turnOverName } from './move-names.ts';
import { goesHome, leadOf, type Move } from './moves.ts';

/** A plan of more steps is told by its aim and its key step, and is not set as a practice position. */
export const MOST_STEPS = 8;
/** A longer row of cards that go home is named by its ends. */
const LISTED_CARDS = 4;

/** One move, a run that is turned over, or a row of cards that go home. */
export interface NamedMoves {
  moves: Move[];
  /** The card that the first lands on. Null for a space or a foundation. */
  onto: Card | null;
}

export interface PlanStep extends NamedMoves {
  /** Null where the aim says it all. */
  purpose: HintReason | null;
}

export interface Aim {
  id: Extract<MessageId, `aim.${string}`>;
  card: Card;
  other?: Card;
}

export interface Plan {
  /** Null where the one step is its own aim. */
  aim: Aim | null;
  steps: PlanStep[];
  /** The index of the step that it turns on. */
  key: number;
}

export function movesOf({ steps }: Plan): Move[] {
  return steps.flatMap(({ moves }) => moves);
}

/** What is left of a plan after these moves. Undefined if they strayed from it, or finished it. */
export function planAfter(plan: Plan, played: readonly Move[]): Plan | undefined {
  let { steps } = plan;
  for (const move of played) {
    const [step, ...later] = steps;
    if (step?.moves[0] !== move) return undefined;
    const rest = { ...step, moves: step.moves.slice(1), onto: goesHome(move) ? null : leadOf(move) };
    steps = rest.moves.length > 0 ? [rest, ...later] : later;
  }
  const key = Math.max(0, plan.key - (plan.steps.length - steps.length));
  return steps.length > 0 ? { ...plan, steps, key } : undefined;
}

export function wordAim({ id, card, other }: Aim): string {
  return t(id, { card: { card }, ...(other && { other: { card: other } }) });
}

export function wordMoves({ moves, onto }: NamedMoves): string {
  if (moves.length === 1) return wordMessage(moveName(moves[0]!, onto ?? undefined));
  if (!goesHome(moves[0]!)) return wordMessage(turnOverName(moves, onto ?? undefined));
  const signs = moves.map((move) => cardSign(leadOf(move)));
  const cards = signs.length > LISTED_CARDS ? `${signs[0]} ${signs[1]} … ${signs.at(-1)}` : signs.join(' ');
  return t('move.home', { card: cards });
}
