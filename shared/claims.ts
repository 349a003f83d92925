// Sentences about the visible cards, as codes that the page puts into words.
import type { Card } from './cards.ts';
import type { MessageId } from './messages/index.ts';
import type { Why } from './why.ts';

export interface Claim {
  id: Extract<MessageId, `${'why' | 'chain'}.${string}`>;
  /** By their roles, in the order in which a reader meets them. */
  cards: Record<string, Card>;
  numbers?: Record<string, number>;
}

/** Whether the move that is spoken of is on the table, or is only supposed. */
export type Mood = 'played' | 'unplayed';

export function cardsNamed(claims: readonly Claim[]): Card[] {
  return [...new Set(claims.flatMap(({ cards }) => Object.values(cards)))];
}

/** A chain is too long to take in at once, so each of its links is a part. */
export function explainClaims(claims: readonly Claim[], mood: Mood): Why {
  const sentences = claims.map(({ id, cards, numbers }) => {
    const named = Object.entries(cards).map(([role, card]) => [role, { card }]);
    return { id, values: { mood, ...numbers, ...Object.fromEntries(named) } };
  });
  const isChain = claims[0]?.id === 'chain.takes';
  return { parts: isChain ? sentences.map((link) => [link]) : [sentences], cards: cardsNamed(claims) };
}
