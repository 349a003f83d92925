// What a costly move did wrong. Each cause is something that the move does and the better line does not.
import type { Card } from '../../../shared/cards.ts';
import type { Claim } from '../../../shared/claims.ts';
import type { MistakeKind } from '../../../shared/mistakes.ts';
import { locate } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { hasSecrets } from '../board/guesses.ts';
import * as traits from './traits.ts';
import type { PlayedMove } from './traits.ts';

export interface Slip {
  readonly played: PlayedMove;
  /** The coach's line in its place. */
  readonly better: readonly PlayedMove[];
  /** Whether a card that the better line moves provably cannot move now. */
  isStranded(card: Card): boolean;
}

interface Cause extends Claim {
  kind: MistakeKind;
}

type Finder = (slip: Slip) => Cause | undefined;

/** In a game of twins a move can lose only by taking its twin's foundation, so this holds even where no chain is found. */
const wrongTwin: Finder = ({ played: { rules, card } }) => {
  const twin = rules.twinOf?.(card);
  return twin && { kind: 'wrongTwin', id: 'why.wrongTwin', cards: { card, other: twin } };
};

/** `needed` says that the other card is proved to have nowhere else to go. */
function placeTakenFrom({ card, target, base }: PlayedMove, other: Card, needed: boolean): Cause {
  if (!target)
    return {
      kind: 'homeTooSoon',
      id: needed ? 'why.homeTooSoon' : 'why.removesPlace',
      cards: { card, other },
    };
  if (base)
    return {
      kind: 'takenPlace',
      id: needed ? 'why.takenPlace' : 'why.coversPlace',
      cards: { card, base, other },
    };
  return { kind: 'emptyColumn', id: needed ? 'why.takenSpace' : 'why.fillsSpace', cards: { card, other } };
}

/** The moves of the better line that bring another card to the place that was spent. */
function usersOfPlace({ played, better }: Slip): PlayedMove[] {
  const spent = traits.placeSpent(played);
  return better.filter(
    ({ card, base, target }) => card !== played.card && target !== undefined && base === spent,
  );
}

const strandsRival: Finder = (slip) => {
  const user = usersOfPlace(slip).find(({ card }) => slip.isStranded(card));
  return user && placeTakenFrom(slip.played, user.card, true);
};

/** Another card uses the place in the better line, before that line makes this same move, if it ever does. */
const takesPlace: Finder = (slip) => {
  const { played, better } = slip;
  const same = better.findIndex(({ move }) => move === played.move);
  const user = usersOfPlace(slip).find((play) => same < 0 || better.indexOf(play) < same);
  return user && placeTakenFrom(played, user.card, false);
};

function liesUnder({ after }: PlayedMove, { card, taker }: traits.Knot): boolean {
  return locate(after, card)!.index < locate(after, taker)!.index;
}

const coversHomeward: Finder = ({ played: { card, base, move }, better }) => {
  const home = better.findIndex((play) => play.card === base && !play.target);
  if (!base || home < 0 || better.slice(0, home).some((play) => play.move === move)) return;
  return { kind: 'buried', id: 'why.coversHomeward', cards: { card, base } };
};

const goesWrongWay: Finder = ({ played: { card, base }, better }) =>
  base && better.some((play) => play.card === base && play.base === card && traits.turnsUp(play))
    ? { kind: 'weakTurn', id: 'why.wrongWayRound', cards: { card, other: base } }
    : undefined;

const tiesKnot: Finder = ({ played, better }) => {
  const shared = new Set(better.flatMap(traits.knotsTied).map(({ card }) => card));
  const knot = traits.knotsTied(played).find(({ card }) => !shared.has(card));
  if (!knot) return;
  const id = liesUnder(played, knot) ? 'why.underOnlyTaker' : 'why.overOnlyTaker';
  return { kind: 'buried', id, cards: { card: played.card, other: knot.card, taker: knot.taker } };
};

/** The move brings together in one pile two cards that the better line plays one onto the other. */
const tangles: Finder = ({ played, better, isStranded }) => {
  const together = (position: Position, { card, taker }: traits.Knot): boolean =>
    position.piles.some((cards) => cards.includes(card) && cards.includes(taker));
  const knot = better
    .flatMap(({ card, base }) =>
      base && base !== played.card && isStranded(card) ? [{ card, taker: base }] : [],
    )
    .find(
      (pair) => pair.card !== played.card && together(played.after, pair) && !together(played.before, pair),
    );
  if (!knot) return;
  const id = liesUnder(played, knot) ? 'why.underTaker' : 'why.overTaker';
  return { kind: 'buried', id, cards: { card: played.card, other: knot.card, taker: knot.taker } };
};

const emptiesInVain: Finder = ({ played: { card, index, pile, after }, better }) => {
  const empties = index === 0 && !better.some((play) => play.pile === pile && play.index === 0);
  if (!empties || traits.waitingKings(after).length > 0) return;
  return { kind: 'emptyColumn', id: 'why.noKing', cards: { card } };
};

const fillsInVain: Finder = ({ played, better }) => {
  const fills = ({ target }: PlayedMove): boolean => target?.length === 0;
  if (!fills(played) || traits.turnsUp(played) || better.some(fills)) return;
  return { kind: 'emptyColumn', id: 'why.idleKing', cards: { card: played.card } };
};

const turnsShallow: Finder = ({ played, better }) => {
  const last = better.at(-1)!;
  if (!traits.turnsUp(played) || !traits.turnsUp(last) || played.index >= last.index) return;
  return {
    kind: 'weakTurn',
    id: 'why.shallowTurn',
    cards: { card: played.card, other: last.card },
    numbers: { count: played.index, more: last.index },
  };
};

const spoilsTurn: Finder = ({ played, better, isStranded }) => {
  const last = better.at(-1)!;
  if (!traits.turnsUp(last) || last.card === played.card || !isStranded(last.card)) return;
  return {
    kind: 'weakTurn',
    id: 'why.spoilsTurn',
    cards: { card: played.card, other: last.card },
  };
};

/** The move uses up a landing place that the better line leaves open for later. */
const spendsPlace: Finder = ({ played, better }) => {
  const { rules, before, target } = played;
  const spent = traits.placeSpent(played);
  if (!spent || better.some((play) => traits.placeSpent(play) === spent)) return;
  const [other] = traits.rivalsOf(played);
  if (other) return placeTakenFrom(played, other, false);
  if (!traits.unseenIn(before).some((card) => rules.buildsOn(card, spent))) return;
  return target
    ? { kind: 'takenPlace', id: 'why.coversUnseen', cards: { card: played.card, base: spent } }
    : { kind: 'homeTooSoon', id: 'why.removesUnseen', cards: { card: spent } };
};

/** Tried in order, the surest first. With every card in view the better line is a whole win, and too long for most. */
const IN_THE_OPEN: readonly Finder[] = [wrongTwin, strandsRival, takesPlace, tiesKnot];
const WITH_SECRETS: readonly Finder[] = [
  strandsRival,
  tangles,
  takesPlace,
  goesWrongWay,
  coversHomeward,
  tiesKnot,
  emptiesInVain,
  spoilsTurn,
  fillsInVain,
  spendsPlace,
  turnsShallow,
];

export function causeOf(slip: Slip): { kind: MistakeKind; claim: Claim } | undefined {
  for (const find of hasSecrets(slip.played.before) ? WITH_SECRETS : IN_THE_OPEN) {
    const cause = find(slip);
    if (!cause) continue;
    const { kind, ...claim } = cause;
    return { kind, claim };
  }
  return undefined;
}
