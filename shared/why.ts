// An explanation whose cards are numbered alike in its words and on the table.
import type { Card } from './cards.ts';
import { joinSentences, wordMessage, type Message } from './messages/index.ts';

export interface Why {
  /** The sentences of each part. Parts are shown one at a time. */
  parts: Message[][];
  /** Those to number. */
  cards: Card[];
}

/** Some words, and the card to number after them, if any. */
export type Phrase = [words: string, card?: Card];

/** No translation uses it. */
const SEPARATOR = '\0';

function tagged({ id, values = {} }: Message, cards: readonly Card[]): Message {
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value !== 'object') return [name, value];
    if ('id' in value) return [name, tagged(value, cards)];
    return [name, cards.includes(value.card) ? { ...value, tag: SEPARATOR + value.card + SEPARATOR } : value];
  });
  return { id, values: Object.fromEntries(entries) };
}

/** The words of one part, cut after the name of each of `cards`. */
export function phrasesOf(part: readonly Message[], cards: readonly Card[]): Phrase[] {
  const pieces = joinSentences(part.map((message) => wordMessage(tagged(message, cards)))).split(SEPARATOR);
  return pieces.flatMap((words, index) => (index % 2 ? [] : [[words, pieces[index + 1]] as Phrase]));
}
