import { isFaceUp, KING, makeCard, rankOf, suitOf, type Card } from '../../../shared/cards.ts';
import { span } from '../covering.ts';
import { bySuit } from '../foundations.ts';
import type { Refusal, Rules } from '../rules.ts';

const faceDownPasses = span(1, 6).flatMap((first) => span(first, 6));
const faceUpPasses = [1, 1, 1, 1, 0].flatMap((first) => span(first, 6));

function refusePair(card: Card, base: Card): Refusal | undefined {
  if (suitOf(card) !== suitOf(base)) return 'refusal.sameSuit';
  return Math.abs(rankOf(card) - rankOf(base)) === 1 ? undefined : 'refusal.neighbour';
}

export const alaska: Rules = {
  id: 'alaska',
  foundation: bySuit,
  dealingOrder: [...faceDownPasses, ...faceUpPasses],
  faceDownCount: faceDownPasses.length,
  coverers: span(0, 6).map(() => []),
  pileLimit: 52,
  finish: 'automatic',
  lesson: {
    deal: '31597',
    moves: '3H>0 6H>4 3C>3 2H>1 KH>0 7H>6 AD>f 3D>5',
    named: { 8: ['2D', '3D', '4D'] },
  },

  refuseBuilding({ piles }, { card }, pile) {
    const base = piles[pile]!.at(-1) as Card | undefined;
    if (base) return refusePair(card, base);
    return rankOf(card) === KING ? undefined : 'refusal.kingsOnly';
  },

  buildsOn: (card, base) => !refusePair(card, base),

  // Only the next card of the suit could land here, and it never can while it lies directly beneath.
  isSafe({ piles }, { card, pile, index }) {
    if (rankOf(card) === KING) return true;
    const beneath = piles[pile]![index - 1];
    return beneath !== undefined && isFaceUp(beneath) && beneath === makeCard(rankOf(card) + 1, suitOf(card));
  },
};
