// Walks every position that a Love a Duck layout can reach. Building a deal does so hundreds of times,
// so a position is packed: the set of places still filled, as two 26-bit halves.
import { colourOf, DECK, rankOf, type Card } from '../../../shared/cards.ts';
import { COVERERS, PLACES } from './love-a-duck-places.ts';

const HALF = 26;
const lowBit = (place: number): number => (place < HALF ? 1 << place : 0);
const highBit = (place: number): number => (place < HALF ? 0 : 1 << (place - HALF));
const coverLow = Int32Array.from(COVERERS, (places) =>
  places.reduce((bits, place) => bits | lowBit(place), 0),
);
const coverHigh = Int32Array.from(COVERERS, (places) =>
  places.reduce((bits, place) => bits | highBit(place), 0),
);

/**
 * Twins share a kind. The 26 kinds form two runs of 13, one from each colour of Ace, and a card is playable
 * when more cards of the kind before it are home than of its own.
 */
function kindOf(card: Card): number {
  const rank = rankOf(card);
  const run = (rank + (colourOf(card) === 'red' ? 1 : 0)) % 2;
  return run * 14 + rank;
}

/** Each run has a slot before its Ace, for the two foundations that it can start. */
const KIND_SLOTS = 28;

/** The chance of winning from the layout. With `stopAtLoss` it stops at the first dead end, and tells only whether it is 1. */
function walk(layout: readonly (Card | '')[], stopAtLoss: boolean): number {
  const home = new Int8Array(KIND_SLOTS).fill(2);
  const placesOf = new Int8Array(KIND_SLOTS * 2).fill(-1);
  let [startLow, startHigh] = [0, 0];
  layout.forEach((card, place) => {
    if (!card) return;
    const kind = kindOf(card);
    placesOf[kind * 2 + --home[kind]!] = place;
    startLow |= lowBit(place);
    startHigh |= highBit(place);
  });
  const known = new Map<number, number>();

  function chanceFrom(low: number, high: number): number {
    if ((low | high) === 0) return 1;
    const key = high * 2 ** HALF + low;
    const remembered = known.get(key);
    if (remembered !== undefined) return remembered;
    let [sum, choices] = [0, 0];
    for (let kind = 1; kind < KIND_SLOTS; kind++) {
      if (home[kind]! >= home[kind - 1]!) continue;
      for (let twin = 0; twin < 2; twin++) {
        const place = placesOf[kind * 2 + twin]!;
        if (place < 0 || ((low & lowBit(place)) | (high & highBit(place))) === 0) continue;
        if ((low & coverLow[place]!) | (high & coverHigh[place]!)) continue;
        home[kind]!++;
        const chance = chanceFrom(low ^ lowBit(place), high ^ highBit(place));
        home[kind]!--;
        if (stopAtLoss && chance < 1) return 0;
        sum += chance;
        choices++;
      }
    }
    const chance = choices === 0 ? 0 : sum / choices;
    known.set(key, chance);
    return chance;
  }
  return chanceFrom(startLow, startHigh);
}

/** The exact chance that a player who picks uniformly among the playable cards wins. `''` is an empty place. */
export function winningChance(layout: readonly (Card | '')[]): number {
  return walk(layout, false);
}

export function cannotBeLost(layout: readonly (Card | '')[]): boolean {
  return walk(layout, true) === 1;
}

/** The deck as the four runs that it forms on the foundations, twins not yet shuffled. */
export function foundationRuns(): Card[][] {
  const byKind = DECK.toSorted((a, b) => kindOf(a) - kindOf(b));
  return [0, 1, 26, 27].map((first) =>
    Array.from({ length: PLACES / 4 }, (_, step) => byKind[first + step * 2]!),
  );
}
