// Says what each step of a line is for. Every reason is read off the line as the engine plays it.
import type { Card } from '../../../shared/cards.ts';
import type { HintReason } from '../../../shared/hint-reasons.ts';
import { leadOf, makeMove } from '../../../shared/moves.ts';
import type { Aim } from '../../../shared/plans.ts';
import { blockersOf } from '../../engine/covering.ts';
import { applyMove, foundationMoves, isWon, locate, refuse } from '../../engine/moves.ts';
import type { Cancelled } from '../budget.ts';
import { turnsUp, type PlayedMove } from '../mistakes/traits.ts';
import { verdictOn } from '../solve.ts';
import { chainAfter } from '../twins/chain.ts';
import { allows, gainOf, type LineStep } from './gains.ts';

const TWIN_POSITIONS = 50_000;

/** A gain with no entry here is too far off to be worth a sentence. */
const REASON_OF_GAIN: Partial<Record<Aim['id'], HintReason['id']>> = {
  'aim.freeForHome': 'hint.freesForHome',
  'aim.freeForCard': 'hint.freesForCard',
  'aim.makeSpace': 'hint.makesSpace',
  'aim.uncover': 'hint.uncovers',
  'aim.halfUncover': 'hint.halfUncovers',
  'aim.openMove': 'hint.opensMove',
};

function because(id: HintReason['id'], card: Card, other?: Card): HintReason {
  return { id, values: { card, ...(other && { other }) } };
}

/** The card's twin could go home too, and that would lose. */
function beatsTwin({ rules, before, card }: PlayedMove, cancelled?: Cancelled): HintReason | undefined {
  const twin = rules.twinOf?.(card);
  if (!twin || refuse(rules, before, makeMove(twin, 'f'))) return undefined;
  const after = applyMove(rules, before, makeMove(twin, 'f'));
  const chain = chainAfter(rules, after, twin);
  const reason = because('hint.beforeTwin', twin);
  if (chain) return { ...reason, chain };
  const { verdict } = verdictOn(rules.id, after, { positions: TWIN_POSITIONS, cancelled });
  return verdict === 'lost' ? reason : undefined;
}

/** The card lies over one whose twin could go home, and must not go yet. */
function digsForTwin({ rules, before, card }: PlayedMove): HintReason | undefined {
  for (const move of rules.twinOf ? foundationMoves(rules, before) : []) {
    const buried = locate(before, rules.twinOf!(leadOf(move)));
    if (!buried || !blockersOf(rules, before, buried).includes(card)) continue;
    const chain = chainAfter(rules, applyMove(rules, before, move), leadOf(move));
    if (chain) return { ...because('hint.digsForTwin', buried.card), chain };
  }
  return undefined;
}

function keepsBack({ rules, before, card, base }: PlayedMove): HintReason | undefined {
  return base && allows(rules, before, base) ? because('hint.keepsBack', base, card) : undefined;
}

function gains(step: LineStep): HintReason | undefined {
  const gain = gainOf(step);
  const id = gain && REASON_OF_GAIN[gain.id];
  return id && because(id, gain.card, gain.other);
}

function leadsHome({ rules, before, later: [next] }: LineStep): HintReason | undefined {
  const follows = next && !next.target && refuse(rules, before, next.move) === 'refusal.notNext';
  return follows ? because('hint.opensFoundation', next.card) : undefined;
}

/** Whether a reason would only repeat an aim. */
export function restates(reason: HintReason | null, aim: Aim | null): boolean {
  return !!reason && !!aim && reason.id === REASON_OF_GAIN[aim.id];
}

/** Null where the step turns a card up, which needs no reason, or where none is known. */
export function purposeOf(step: LineStep, cancelled?: Cancelled): HintReason | null {
  if (turnsUp(step.played.at(-1)!) || cancelled?.()) return null;
  if (isWon(step.after)) return { id: 'hint.wins', values: {} };
  const first = step.played[0]!;
  return (
    beatsTwin(first, cancelled) ??
    digsForTwin(first) ??
    keepsBack(first) ??
    gains(step) ??
    leadsHome(step) ??
    null
  );
}
