// The goal "Turn up a card without making a lock". A line is judged with the card that it turned still unknown.
import { turnUp, WITHHELD } from '../../../shared/cards.ts';
import type { Pile, Position, Rules } from '../../engine/rules.ts';
import { guesses } from '../board/guesses.ts';
import { BestCase, cardsBesides } from '../locks/best-case.ts';
import { verdictOn } from '../solve.ts';

const GUESSES = 24;
const POSITIONS_A_GUESS = 1000;

export function hasJustTurned({ piles }: Position): boolean {
  return piles.some((pile) => pile.at(-1) === WITHHELD);
}

export function isLocked(rules: Rules, visible: Position): boolean {
  return cardsBesides(visible, new BestCase(rules, visible).play().home).length > 0;
}

function withTopCardUp(pile: Pile): Pile {
  return pile.map((card, index) => (index === pile.length - 1 ? turnUp(card) : card));
}

/** Whether some way for the unknown cards to lie is shown to win, so that no proof at all could call it lost. */
export function mayBeWon(rules: Rules, arrival: Position): boolean {
  const ways = guesses(arrival);
  for (let tried = 0; tried < GUESSES; tried++) {
    const { piles, foundations } = ways.next().value;
    const guess = { piles: piles.map(withTopCardUp), foundations };
    if (verdictOn(rules.id, guess, { positions: POSITIONS_A_GUESS }).verdict === 'winnable') return true;
  }
  return false;
}
