import { isFaceUp, makeCard, rankOf, suitOf, type Card } from '../../../shared/cards.ts';
import { span } from '../covering.ts';
import { accepting, byAlternateColour } from '../foundations.ts';
import type { OpenRules, Position } from '../rules.ts';
import { buildDeck } from './love-a-duck-builder.ts';
import { cannotBeLost } from './love-a-duck-chance.ts';
import { COVERERS, PLACES } from './love-a-duck-places.ts';

const TWIN_SUITS: Record<string, string> = { C: 'S', S: 'C', D: 'H', H: 'D' };

function twinOf(card: Card): Card {
  return makeCard(rankOf(card), TWIN_SUITS[suitOf(card)]!);
}

/** The cards that might go home while this one is held back. It lets twins share a place, so it may list too many. */
function couldGoBefore({ piles, foundations }: Position, held: Card): Set<string> {
  const gone = new Set<string>();
  const wanted = new Set(foundations.flatMap((top) => byAlternateColour.wanted(top, 0)));
  const isClear = (place: number): boolean => piles[place]!.every((card) => gone.has(card));
  for (let before = -1; gone.size > before;) {
    before = gone.size;
    piles.forEach(([card], place) => {
      if (!card || !isFaceUp(card) || card === held || !wanted.has(card) || !COVERERS[place]!.every(isClear))
        return;
      gone.add(card);
      for (const next of byAlternateColour.wanted(card, 0)) wanted.add(next);
    });
  }
  return gone;
}

export const loveADuck: OpenRules = {
  id: 'love-a-duck',
  foundation: byAlternateColour,
  dealingOrder: span(0, PLACES - 1),
  faceDownCount: 0,
  coverers: COVERERS,
  pileLimit: 1,
  finish: 'offered',
  lesson: { deal: 'easy-108', moves: 'AH>f 2C>f 3D>f 4C>f', named: { 3: ['4C', '4S', '2S'] } },
  refuseBuilding: () => 'refusal.noBuilding',
  buildsOn: () => false,

  // Only a card's twin could want its place. So it is safe if there is a place for each, or the twin cannot go first.
  isSafe: (position, { card }) =>
    card.startsWith('A') ||
    accepting(byAlternateColour, position.foundations, card).length > 1 ||
    !couldGoBefore(position, card).has(twinOf(card)),

  isSettled: ({ piles }) => cannotBeLost(piles.map((pile) => pile.find(isFaceUp) ?? '')),
  twinOf,
  buildDeck,
};
