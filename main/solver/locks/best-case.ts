// The boundless game, played from the face-up cards by the engine's own rules. There a card once exposed stays so,
// and takes any number of others. No real line does more, so a card that never moves there never moves at all.
import { DECK, isFaceUp, KING, rankOf, type Card } from '../../../shared/cards.ts';
import { hasFaceDown } from '../../engine/moves.ts';
import type { Place, Position, Rules } from '../../engine/rules.ts';
import { unseenCards } from '../board/guesses.ts';

/** What can happen to the face-up cards. One that is left out of a set is proved never to. */
export interface Reach {
  /** Leave the card that they lie on. */
  readonly moved: ReadonlySet<Card>;
  readonly home: ReadonlySet<Card>;
  /** Whether a face-down card may be turned up. */
  readonly turnsCard: boolean;
}

export function faceUpPlaces({ piles }: Position): Place[] {
  return piles.flatMap((cards, pile) =>
    cards.flatMap((card, index) => (isFaceUp(card) ? [{ card, pile, index }] : [])),
  );
}

/** The cards that lie directly on face-down ones. */
export function leadsOf({ piles }: Position): Card[] {
  return piles.flatMap((cards) => (cards[0] && !isFaceUp(cards[0]) && cards.find(isFaceUp)) || []);
}

/** Whether `base` goes wherever `lead` does, as long as only the cards of `moved` leave their places. */
export function carries({ piles }: Position, moved: ReadonlySet<Card>, lead: Place, base: Place): boolean {
  return (
    lead.pile === base.pile &&
    lead.index < base.index &&
    !piles[lead.pile]!.slice(lead.index + 1, base.index + 1).some((card) => moved.has(card as Card))
  );
}

export class BestCase {
  private readonly rules: Rules;
  private readonly position: Position;
  private readonly places: readonly (Place & { bases: Place[]; buildsOnUnseen: boolean })[];
  private readonly unseen: readonly Card[];
  private readonly leads: readonly Card[];

  /** With `usesUnseen`, every unseen card is at hand as soon as any face-down card is reached. Without, none ever is. */
  constructor(rules: Rules, position: Position, usesUnseen = true) {
    const places = faceUpPlaces(position);
    this.rules = rules;
    this.position = position;
    this.unseen = usesUnseen && hasFaceDown(position) ? unseenCards(position) : [];
    this.leads = leadsOf(position);
    this.places = places.map((place) => ({
      ...place,
      bases: places.filter((base) => rules.buildsOn(place.card, base.card)),
      buildsOnUnseen: this.unseen.some((base) => rules.buildsOn(place.card, base)),
    }));
  }

  /** `lifted` are supposed to have moved already. */
  play(lifted: Iterable<Card> = []): Reach {
    const { rules, position, unseen } = this;
    const { piles, foundations } = position;
    const cleared: Position = { piles: piles.map(() => []), foundations };
    const moved = new Set(lifted);
    const home = new Set<Card>();
    const wanted = new Map<Card, number>();
    const want = (top: Card | '', index: number): void =>
      rules.foundation.wanted(top, index).forEach((card) => wanted.set(card, index));
    // A move that is only supposed leaves the card that it turned withheld.
    const hasJustTurned = piles.some((cards) => cards.length > 0 && !cards.some(isFaceUp));
    const turnsCard = (): boolean => hasJustTurned || this.leads.some((lead) => moved.has(lead));

    const isEmptied = (pile: number): boolean => {
      const lead = piles[pile]!.find(isFaceUp);
      return (!lead || moved.has(lead)) && (unseen.length > 0 || lead === piles[pile]![0]);
    };
    /** A whole pile may drop onto the card that it alone covers. */
    const isUncovered = (pile: number, dropping?: Place): boolean =>
      rules.coverers[pile]!.every(
        (over) => isEmptied(over) || (dropping?.index === 0 && dropping.pile === over),
      );
    const isExposed = ({ pile, index }: Place): boolean =>
      index === piles[pile]!.length - 1 || moved.has(piles[pile]![index + 1] as Card);
    const canLand = (lead: Place, base: Place): boolean =>
      isExposed(base) && isUncovered(base.pile, lead) && !carries(position, moved, lead, base);
    const findsSpace = (lead: Place): boolean =>
      rankOf(lead.card) === KING &&
      piles.some(
        (_, pile) => isEmptied(pile) && isUncovered(pile) && !rules.refuseBuilding(cleared, lead, pile),
      );

    foundations.forEach(want);
    for (let known = -1; known < moved.size + wanted.size;) {
      known = moved.size + wanted.size;
      const hasUnseen = turnsCard();
      for (const card of hasUnseen ? unseen : []) if (wanted.has(card)) want(card, wanted.get(card)!);
      for (const place of this.places) {
        const { card, pile, bases, buildsOnUnseen } = place;
        if (home.has(card) || !isUncovered(pile)) continue;
        if (wanted.has(card) && isExposed(place)) {
          want(card, wanted.get(card)!);
          home.add(card);
        }
        const moves =
          moved.has(card) ||
          home.has(card) ||
          (hasUnseen && buildsOnUnseen) ||
          bases.some((base) => canLand(place, base)) ||
          findsSpace(place);
        if (moves) moved.add(card);
      }
    }
    return { moved, home, turnsCard: turnsCard() };
  }
}

/** The face-up cards that are not among these, in the order of the deck. */
export function cardsBesides(position: Position, cards: ReadonlySet<Card>): Card[] {
  const onTable = new Set(position.piles.flat());
  return DECK.filter((card) => onTable.has(card) && !cards.has(card));
}
