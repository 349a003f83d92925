// A position is locked when the cards in view prove that it cannot be won. See docs/solver.md.
import type { Card } from './cards.ts';
import { cardsNamed, explainClaims, type Claim } from './claims.ts';
import type { Message } from './messages/index.ts';
import type { Why } from './why.ts';

/** Why a card that builds on `card` can never land there. */
export type ClosedPlace =
  | { why: 'home' | 'above' | 'faceDown'; card: Card }
  /** The `holder` lies over it, and can never move either. */
  | { why: 'held'; card: Card; holder: Card };

export type LockProof =
  /** The `blocker` lies over `card`, and can never move. If it `waits`, it cannot go home before that very card. */
  | { kind: 'knot'; card: Card; blocker: Card; waits: boolean; places: ClosedPlace[] }
  /** These cards lie on the face-down ones, and none of them can ever move. */
  | { kind: 'sealed'; leads: Card[] }
  /** A twin has gone home too soon. */
  | { kind: 'chain'; claims: Claim[] }
  /** No few cards are to blame, but the solver has ruled out every line. */
  | { kind: 'everyLine' };

export interface Lock {
  /** The face-up cards that are proved never to go home. Empty where each line strands different ones. */
  cards: Card[];
  proof: LockProof;
}

/** The few cards that hold each other, in the order in which they are named. All are face up. */
export function cardsOfLock(proof: LockProof): Card[] {
  switch (proof.kind) {
    case 'knot': {
      const atPlaces = proof.places.flatMap((place) =>
        place.why === 'held' ? [place.card, place.holder] : place.why === 'above' ? [place.card] : [],
      );
      return [...new Set([proof.card, proof.blocker, ...atPlaces])];
    }
    case 'sealed':
      return proof.leads;
    case 'chain':
      return cardsNamed(proof.claims);
    case 'everyLine':
      return [];
  }
}

function placeMessage(place: ClosedPlace): Message {
  const holder = place.why === 'held' && { holder: { card: place.holder } };
  return { id: `lock.place.${place.why}`, values: { card: { card: place.card }, ...holder } };
}

function placesMessage([one, other]: ClosedPlace[]): Message[] {
  if (!one) return [];
  const values = { one: placeMessage(one) };
  if (!other) return [{ id: 'lock.onePlace', values }];
  return [{ id: 'lock.twoPlaces', values: { ...values, other: placeMessage(other) } }];
}

export function explainLock(proof: LockProof): Why {
  if (proof.kind === 'chain') return explainClaims(proof.claims, 'played');
  if (proof.kind !== 'knot') return { parts: [[{ id: `lock.${proof.kind}` }]], cards: [] };
  const { card, blocker, waits, places } = proof;
  const values = { card: { card }, blocker: { card: blocker } };
  const held: Message = { id: waits ? 'lock.waits' : 'lock.holds', values };
  return { parts: [[held, ...placesMessage(places)]], cards: cardsOfLock(proof) };
}
