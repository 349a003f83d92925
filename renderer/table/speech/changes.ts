// What happened on the table, in enough words to follow the game without seeing it.
import type { Card } from '../../../shared/cards.ts';
import { joinSentences, t } from '../../../shared/messages/index.ts';
import { isFoundation, leadOf, numberOf, type PileId } from '../../../shared/moves.ts';
import type { GameTraits } from '../../../shared/traits.ts';
import type { View } from '../../../shared/view.ts';
import { describePractice } from '../../practice/words.ts';
import { listCards, pileName } from '../feedback/speech.ts';
import type { PlacedCard, Scene } from '../geometry/scene.ts';

let latest = '';

/** The words for the position that is on the table now. */
export function lastChange(): string {
  return latest;
}

export function describeDeal(view: View): string {
  if (view.mode === 'practice') return (latest = describePractice(view));
  const { game, deal, mode } = view;
  const kind = mode === 'game' ? [] : [t('read.sentence', { text: t(`mode.${mode}`) })];
  return (latest = joinSentences([...kind, t('spoken.dealt', { game: t(`${game}.name`), deal })]));
}

/** The cards that came to a pile, as they lay before, in the groups that came together. */
function arrivals(before: Scene, after: Scene, pile: PileId): PlacedCard[][] {
  const groups: PlacedCard[][] = [];
  for (const card of after.cardsIn(pile)) {
    const was = before.cards.get(card);
    if (!was || was.at === pile) continue;
    const previous = groups.at(-1)?.at(-1);
    const follows =
      previous?.at === was.at && !isFoundation(was.at) && Math.abs(previous.index - was.index) === 1;
    if (follows) groups.at(-1)!.push(was);
    else groups.push([was]);
  }
  return groups;
}

function movesTo(before: Scene, after: Scene, at: PileId): string[] {
  const pile = pileName(after.view.game, at);
  if (isFoundation(at)) {
    const cards = after.cardsIn(at).filter((card) => before.cards.get(card)?.at !== at);
    return cards.length > 0 ? [t('spoken.moved', { card: listCards(cards), pile })] : [];
  }
  return arrivals(before, after, at).map((group) => {
    const [first, last] = [group[0]!, group.at(-1)!];
    const card = { card: first.card };
    if (first === last) return t('spoken.moved', { card, pile });
    return first.index < last.index
      ? t('spoken.movedGroup', { card, pile, more: group.length - 1 })
      : t('spoken.turnedOver', { first: card, last: { card: last.card }, pile });
  });
}

/** In the order in which they were made, so the player's own move comes first. */
function moves(before: Scene, after: Scene): string[] {
  const reached = after.view.change.moves.flatMap((move) => after.cards.get(leadOf(move))?.at ?? []);
  const piles = after.view.change.kind === 'undo' ? after.pileIds : [...reached, ...after.pileIds];
  return [...new Set(piles)].flatMap((pile) => movesTo(before, after, pile));
}

/** What a pile shows now that cards have left it, or hides again. */
function leftIn(before: Scene, after: Scene, at: PileId, { places }: GameTraits): string[] {
  const pile = pileName(after.view.game, at);
  const [card] = after.cardsIn(at);
  const count = after.faceDownIn(at);
  if (!card && count === 0) {
    const emptied = !isFoundation(at) && places[numberOf(at)]!.takesKing && before.cardsIn(at).length > 0;
    return emptied ? [t('spoken.emptied', { pile })] : [];
  }
  if (card && count < before.faceDownIn(at) && !before.cards.has(card))
    return [t('spoken.turned', { card: { card }, pile, count })];
  return count === before.faceDownIn(at) ? [] : [t('spoken.faceDown', { pile, count })];
}

function listed(id: 'spoken.turnedDown' | 'spoken.freed', cards: Card[]): string[] {
  return cards.length > 0 ? [t(id, { cards: listCards(cards) })] : [];
}

function sentences(before: Scene, after: Scene, traits: GameTraits): string[] {
  const { game, change, ending, moveCount } = after.view;
  if (ending === 'gave-up' || ending === 'circling' || ending === 'locked') return [t(`ending.${ending}`)];
  if (change.kind === 'jump') return [t('spoken.jumped', { count: moveCount })];
  const end = ending === 'won' || ending === 'dead-end' ? [t(`ending.${ending}`)] : [];
  if (after.tableCards.length === 0 && change.moves.length > 1) {
    const [move] = change.moves;
    const own = { card: { card: leadOf(move!) }, pile: pileName(game, before.destinationOf(move!)) };
    return [t('spoken.moved', own), t('spoken.restHome'), ...end];
  }
  const hidden = [...before.cards.keys()].filter((card) => !after.cards.has(card));
  const freed = after.freeCards.filter(({ at }) => before.coverersOf(at).length > 0).map(({ card }) => card);
  return [
    ...(change.kind === 'undo' ? [t('spoken.undone')] : []),
    ...moves(before, after),
    ...listed('spoken.turnedDown', hidden),
    ...after.pileIds.flatMap((pile) => leftIn(before, after, pile, traits)),
    ...listed('spoken.freed', change.kind === 'undo' ? [] : freed),
    ...end,
  ];
}

export function describeChange(before: Scene, after: Scene, traits: GameTraits): string {
  return (latest = joinSentences(sentences(before, after, traits)));
}
