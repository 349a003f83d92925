// What a move does to the visible cards. The reasons for hints and mistakes are made of these.
import { DECK, isFaceUp, KING, rankOf, type Card } from '../../../shared/cards.ts';
import { goesHome, leadOf, makeMove, targetOf, type Move } from '../../../shared/moves.ts';
import { applyMove, hasFaceDown, locate, refuse } from '../../engine/moves.ts';
import type { Pile, Place, Position, Rules } from '../../engine/rules.ts';
import { unseenCards } from '../board/guesses.ts';

/** One move, and the positions on either side of it. */
export interface PlayedMove extends Place {
  readonly rules: Rules;
  readonly move: Move;
  readonly before: Position;
  readonly after: Position;
  /** The pile that it goes to, as it was. Nothing if it goes home. */
  readonly target: Pile | undefined;
  /** The card that it goes on. */
  readonly base: Card | undefined;
}

/** Two cards of one pile, of which `taker` is the only one left that `card` builds on. */
export interface Knot {
  readonly card: Card;
  readonly taker: Card;
}

export function playedMove(rules: Rules, before: Position, move: Move): PlayedMove {
  const target = goesHome(move) ? undefined : before.piles[Number(targetOf(move))]!;
  const after = applyMove(rules, before, move);
  return {
    ...locate(before, leadOf(move))!,
    rules,
    move,
    before,
    after,
    target,
    base: target?.findLast(isFaceUp),
  };
}

export function playedLine(rules: Rules, start: Position, line: readonly Move[]): PlayedMove[] {
  const played: PlayedMove[] = [];
  for (const move of line) played.push(playedMove(rules, played.at(-1)?.after ?? start, move));
  return played;
}

export function unseenIn(position: Position): Card[] {
  return hasFaceDown(position) ? unseenCards(position) : [];
}

export function faceDownIn(pile: Pile): number {
  return pile.filter((card) => !isFaceUp(card)).length;
}

export function turnsUp({ before, pile, index }: PlayedMove): boolean {
  return index > 0 && index === faceDownIn(before.piles[pile]!);
}

/** The card that the move puts out of use as a landing place: the one that it covers, or sends home. */
export function placeSpent({ card, target, base }: PlayedMove): Card | undefined {
  return target ? base : card;
}

/** The visible cards of other piles that build on the place spent, and neither lie well nor can go home. */
export function rivalsOf(play: PlayedMove): Card[] {
  const { rules, before, after } = play;
  const spent = placeSpent(play);
  return before.piles.flatMap((cards) =>
    cards.filter((card, index): card is Card => {
      if (!spent || !isFaceUp(card) || card === play.card || !rules.buildsOn(card, spent)) return false;
      if (cards.includes(spent) || !refuse(rules, after, makeMove(card, 'f'))) return false;
      const beneath = cards[index - 1];
      return !beneath || !isFaceUp(beneath) || !rules.buildsOn(card, beneath);
    }),
  );
}

/** The Kings that lie on other cards, and so would gain by a space. */
export function waitingKings({ piles }: Position): Card[] {
  return piles.flatMap((cards) => cards.slice(1).filter(isFaceUp)).filter((card) => rankOf(card) === KING);
}

function knotsIn(rules: Rules, position: Position): Knot[] {
  const inPlay = new Set([...position.piles.flat(), ...unseenIn(position)]);
  return position.piles.flatMap((cards) =>
    cards.filter(isFaceUp).flatMap((card, index, shown) => {
      const [taker, second] = DECK.filter((base) => inPlay.has(base) && rules.buildsOn(card, base));
      const isApart = taker && shown.includes(taker) && Math.abs(shown.indexOf(taker) - index) > 1;
      return isApart && !second ? [{ card, taker }] : [];
    }),
  );
}

/** The knots that were not there before the move. */
export function knotsTied({ rules, before, after }: PlayedMove): Knot[] {
  const old = new Set(knotsIn(rules, before).map(({ card }) => card));
  return knotsIn(rules, after).filter(({ card }) => !old.has(card));
}
