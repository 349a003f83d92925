// The first stage of a hint: what to think about, without the move.
import type { Card } from './cards.ts';
import { t } from './messages/index.ts';
import { wordAim, type Aim } from './plans.ts';

/** Twins are in the order of the deck, which says nothing of which goes first. */
export type Idea = { aim: Aim } | { twins: [Card, Card] };

export function cardsOfIdea(idea: Idea): Card[] {
  return 'aim' in idea ? [idea.aim.card] : idea.twins;
}

export function wordIdea(idea: Idea): string {
  if ('aim' in idea) return wordAim(idea.aim);
  const [card, twin] = idea.twins;
  return t('idea.twins', { card: { card }, twin: { card: twin } });
}
