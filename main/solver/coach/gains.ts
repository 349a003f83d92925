// What a step of a line gains: the first thing that it makes possible and that a later move uses.
import type { Card } from '../../../shared/cards.ts';
import { makeMove } from '../../../shared/moves.ts';
import type { Aim } from '../../../shared/plans.ts';
import { coveringPiles } from '../../engine/covering.ts';
import { locate, refuse } from '../../engine/moves.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import type { PlayedMove } from '../mistakes/traits.ts';

/** A player can be expected to look this many moves ahead. */
const SOON = 4;

/** One step of a line, with the moves that follow it. */
export interface LineStep {
  readonly rules: Rules;
  readonly played: readonly PlayedMove[];
  readonly before: Position;
  readonly after: Position;
  readonly later: readonly PlayedMove[];
}

export function isOnTop({ piles }: Position, card: Card): boolean {
  return piles.some((pile) => pile.at(-1) === card);
}

/** Whether there is an empty pile that would take the card, were the card free to move. */
export function hasSpaceFor(rules: Rules, position: Position, card: Card): boolean {
  const lead = locate(position, card)!;
  return position.piles.some((cards, pile) => !cards[0] && !rules.refuseBuilding(position, lead, pile));
}

/** Whether the card can move onto `base`, or without one, go home. */
export function allows(rules: Rules, position: Position, card: Card, base?: Card): boolean {
  if (base && !isOnTop(position, base)) return false;
  return !refuse(rules, position, makeMove(card, base ? locate(position, base)!.pile : 'f'));
}

/** What the step does for a later move, `use`, if anything. `between` are the moves made in the meantime. */
type Gain = (step: LineStep, use: PlayedMove, between: readonly PlayedMove[]) => Aim | undefined;

const frees: Gain = ({ rules, before, after }, { card, base, target }, between) => {
  const freed = target ? base : card;
  if (!freed || isOnTop(before, freed) || !isOnTop(after, freed)) return undefined;
  if (between.some((move) => move.base === freed)) return undefined;
  if (!base) return { id: allows(rules, after, freed) ? 'aim.freeForHome' : 'aim.free', card: freed };
  // The card that will land on it is named only where a player can see how: not one that lies in the same pile.
  const isApart = locate(after, card)!.pile !== locate(after, base)!.pile;
  const isPlain = isApart && (between.length < SOON || allows(rules, after, card, base));
  return isPlain ? { id: 'aim.freeForCard', card: base, other: card } : { id: 'aim.free', card: base };
};

const makesSpace: Gain = ({ rules, before, after }, { card, target }, between) => {
  if (target?.length !== 0 || between.some((move) => move.target?.length === 0)) return undefined;
  const isNew = !hasSpaceFor(rules, before, card) && hasSpaceFor(rules, after, card);
  return isNew ? { id: 'aim.makeSpace', card } : undefined;
};

const uncovers: Gain = ({ rules, before, after }, use) => {
  for (const card of use.base ? [use.card, use.base] : [use.card]) {
    const { pile } = locate(before, card)!;
    const left = coveringPiles(rules, after, pile).length;
    if (left < coveringPiles(rules, before, pile).length)
      return { id: left === 0 ? 'aim.uncover' : 'aim.halfUncover', card };
  }
  return undefined;
};

const opensMove: Gain = ({ rules, before, after }, { card, base }) =>
  base && !allows(rules, before, card, base) && allows(rules, after, card, base)
    ? { id: 'aim.openMove', card, other: base }
    : undefined;

export function gainOf(step: LineStep): Aim | undefined {
  const { played, later } = step;
  // Going home is its own reward, so a far-off gain is not what it is for.
  const uses = played[0]!.target ? later : later.slice(0, SOON);
  const comesBack = ({ card, base }: PlayedMove): boolean =>
    played.some(
      (move) => move.card === card && base && move.before.piles[move.pile]![move.index - 1] === base,
    );
  for (const [index, use] of uses.entries()) {
    for (const gain of comesBack(use) ? [] : [frees, makesSpace, uncovers, opensMove]) {
      const aim = gain(step, use, uses.slice(0, index));
      if (aim) return aim;
    }
  }
  return undefined;
}
