// The table in words: for screen readers, hints and the move list.
import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import { once } from '../../../shared/messages/formats.ts';
import {
  cardName,
  currentTranslation,
  t,
  type Message,
  type MessageValues,
} from '../../../shared/messages/index.ts';
import {
  isFoundation,
  leadOf,
  numberOf,
  targetOf,
  type Move,
  type PileId,
  type Target,
} from '../../../shared/moves.ts';
import { LOOKS } from '../../games/index.ts';
import type { PlacedCard, Scene } from '../geometry/scene.ts';

/** Players count from 1, along each row. */
export function pileName(game: GameId, pile: Target): Message {
  if (pile === 'f') return { id: 'moves.home' };
  if (isFoundation(pile)) return { id: 'spoken.foundation', values: { number: numberOf(pile) + 1 } };
  const { places } = LOOKS[game];
  const { row } = places[numberOf(pile)]!;
  const number = numberOf(pile) - places.findIndex((place) => place.row === row) + 1;
  return { id: `${game}.pile`, values: { row: String(row + 1), number } };
}

export function moveWords(game: GameId, move: Move): { card: { card: Card }; pile: Message } {
  return { card: { card: leadOf(move) }, pile: pileName(game, targetOf(move)) };
}

/** "4 of clubs, 9 of hearts and 2 of spades" */
export function listCards(cards: readonly Card[]): string {
  const list = once('card list', () => new Intl.ListFormat(currentTranslation().language));
  return list.format(cards.map((card) => cardName(card)));
}

export function rowName(game: GameId, pile: PileId): string {
  return t('spoken.row', { number: LOOKS[game].places[numberOf(pile)]!.row + 1 });
}

function joined(id: 'spoken.either' | 'spoken.both', cards: readonly Card[]): Message | { card: Card } {
  const [first, second] = cards.map((card) => ({ card }));
  return second ? { id, values: { first: first!, second } } : first!;
}

function stateOf(scene: Scene, { card, at }: PlacedCard): string {
  if (scene.view.marks?.revealed?.includes(card)) return t('spoken.revealed');
  const coverers = scene.coverersOf(at).map((pile) => scene.cardsIn(pile)[0]!);
  if (coverers.length > 0) return t('spoken.covered', { cards: joined('spoken.both', coverers) });
  const [, next, ...more] = scene.groupOf(card);
  return next ? t('spoken.under', { card: { card: next }, more: more.length }) : t('spoken.free');
}

function movementOf(scene: Scene, card: Card): 'true' | 'false' | 'row' | 'run' {
  const choices = scene.choicesFor(card);
  if (choices.length === 0) return 'false';
  if (choices.some((pile) => scene.view.targets[card]?.includes(pile))) return 'true';
  return scene.endsRow(card) ? 'row' : 'run';
}

export function cardLabel(scene: Scene, placed: PlacedCard): string {
  const { game } = scene.view;
  const { card, at } = placed;
  return t('spoken.card', {
    card: { card },
    pile: pileName(game, at),
    state: stateOf(scene, placed),
    movable: movementOf(scene, card),
  });
}

function needsOf(wants: readonly Card[]): MessageValues[string] {
  if (wants.length === 0) return 'none';
  return wants.length > 2 ? { id: 'spoken.anyAce' } : joined('spoken.either', wants);
}

export function topName(scene: Scene, pile: PileId): MessageValues[string] {
  const top = scene.cardsIn(pile).at(-1);
  return top ? { card: top } : 'none';
}

export function pileLabel({ view }: Scene, pile: PileId): string {
  const { faceDown, cards } = view.piles[numberOf(pile)]!;
  return t('spoken.place', { pile: pileName(view.game, pile), faceDown, faceUp: cards.length });
}

/** A foundation, an empty place, or a pile's face-down cards. */
export function placeLabel(scene: Scene, pile: PileId): string {
  if (isFoundation(pile)) {
    const index = numberOf(pile);
    return t('spoken.foundationState', {
      number: index + 1,
      top: topName(scene, pile),
      needs: needsOf(scene.wantsOf(pile)),
    });
  }
  const count = scene.faceDownIn(pile);
  return t(count > 0 ? 'spoken.faceDown' : 'spoken.emptied', {
    pile: pileName(scene.view.game, pile),
    count,
  });
}

export function targetLabel(scene: Scene, card: Card, pile: PileId): string {
  if (isFoundation(pile) && scene.endsRow(card))
    return t('spoken.rowHome', { first: { card: scene.groupOf(card).at(-1)! }, last: { card } });
  const place = { pile: pileName(scene.view.game, pile), top: topName(scene, pile) };
  const [first] = scene.turnedOver(card, pile);
  return first
    ? t('move.turnSpoken', { first: { card: first.card }, last: { card }, ...place })
    : t('spoken.target', place);
}
