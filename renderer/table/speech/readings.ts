// What a player can have read out, and by which key.
import { DECK, type Card } from '../../../shared/cards.ts';
import { joinSentences, t, type MessageId } from '../../../shared/messages/index.ts';
import { isFoundation, type PileId } from '../../../shared/moves.ts';
import type { GameTraits } from '../../../shared/traits.ts';
import {
  cardLabel,
  listCards,
  pileName,
  placeLabel,
  rowName,
  targetLabel,
  topName,
} from '../feedback/speech.ts';
import type { PlacedCard, Scene } from '../geometry/scene.ts';
import type { Stop } from '../input/navigation.ts';
import { lastChange } from './changes.ts';

interface Reading {
  key: string;
  label: MessageId;
  read(scene: Scene, traits: GameTraits, cursor: Stop | undefined): string;
}

const sentence = (text: string): string => t('read.sentence', { text });

export function readPile(scene: Scene, at: PileId): string {
  if (isFoundation(at)) return sentence(placeLabel(scene, at));
  const [pile, count, cards] = [pileName(scene.view.game, at), scene.faceDownIn(at), scene.cardsIn(at)];
  if (cards.length === 0) return placeLabel(scene, at);
  return count > 0
    ? t('read.hiddenThen', { pile, count, cards: listCards(cards) })
    : t('read.line', { name: pile, cards: listCards(cards) });
}

function readRow(scene: Scene, row: PileId[]): string {
  const cards = listCards(row.flatMap((pile) => scene.cardsIn(pile)));
  return t('read.line', { name: rowName(scene.view.game, row[0]!), cards });
}

function readHere(scene: Scene, traits: GameTraits, cursor: Stop | undefined): string {
  if (!cursor || isFoundation(cursor.at)) return readFoundations(scene);
  if (traits.movesVary) return readPile(scene, cursor.at);
  return readRow(
    scene,
    scene.rowsInPlay(traits).find((row) => row.includes(cursor.at))!,
  );
}

function readFoundations(scene: Scene): string {
  return joinSentences(scene.pileIds.filter(isFoundation).map((pile) => readPile(scene, pile)));
}

function readTable(scene: Scene, traits: GameTraits): string {
  const rows = scene
    .rowsInPlay(traits)
    .flatMap((row) => (traits.movesVary ? row.map((pile) => readPile(scene, pile)) : readRow(scene, row)));
  return joinSentences([...rows, readFoundations(scene)]);
}

function readFree(scene: Scene, traits: GameTraits): string {
  const spaces = scene
    .rowsInPlay(traits)
    .flat()
    .filter((pile) => scene.cardsIn(pile).length + scene.faceDownIn(pile) === 0);
  const cards = scene.freeCards.map(({ card }) => card);
  if (cards.length === 0) return readFoundations(scene);
  const free = t('read.line', { name: t('read.free'), cards: listCards(cards) });
  return joinSentences([free, ...spaces.map((pile) => readPile(scene, pile))]);
}

function whereIs(scene: Scene, card: Card): string {
  const placed = scene.cards.get(card);
  if (placed && !isFoundation(placed.at)) return sentence(cardLabel(scene, placed));
  return sentence(t(placed ? 'table.foundHome' : 'read.hidden', { card: { card } }));
}

/** Its neighbours are the cards that it goes on, those that go on it, and its twin. */
function readNeighbours(scene: Scene, { goesOn, twins }: GameTraits, cursor: Stop | undefined): string {
  const card = cursor?.card;
  if (!card) return t('read.noCard');
  const neighbours = DECK.filter(
    (other) => goesOn[card].includes(other) || goesOn[other].includes(card) || twins[card] === other,
  );
  return joinSentences([card, ...neighbours].map((each) => whereIs(scene, each)));
}

/** A run or a row is read out once, whole, though any end of it can be played. */
function readMove(scene: Scene, { card, at, index }: PlacedCard, pile: PileId): string[] {
  const goesTogether = (lead: Card): boolean =>
    isFoundation(pile) ? scene.endsRow(lead) : scene.turnsOver(lead, pile);
  if (goesTogether(card)) {
    const deeper = scene.cardsIn(at)[index - 1];
    return deeper && goesTogether(deeper) ? [] : [sentence(targetLabel(scene, card, pile))];
  }
  const top = isFoundation(pile) ? 'none' : topName(scene, pile);
  return [t('read.move', { card: { card }, pile: pileName(scene.view.game, pile), top })];
}

function readMoves(scene: Scene): string {
  const moves = scene.tableCards.flatMap((placed) =>
    scene.choicesFor(placed.card).flatMap((pile) => readMove(scene, placed, pile)),
  );
  return joinSentences([t('read.moves', { count: moves.length }), ...moves]);
}

/** No key is a rank, which would begin a typed card. */
export const READINGS: readonly Reading[] = [
  { key: 'C', label: 'keys.readPile', read: readHere },
  { key: 'E', label: 'keys.readFree', read: readFree },
  { key: 'O', label: 'keys.readFoundations', read: readFoundations },
  { key: 'N', label: 'keys.readNeighbours', read: readNeighbours },
  { key: 'L', label: 'keys.readMoves', read: readMoves },
  { key: 'X', label: 'keys.readTable', read: readTable },
  { key: 'Z', label: 'keys.readLast', read: lastChange },
];
