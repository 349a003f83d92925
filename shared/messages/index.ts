// The one message catalogue, in ICU MessageFormat. Its files are split by topic only to keep them short.
import { IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { rankOf, suitOf, type Card } from '../cards.ts';
import type { Locale } from '../languages.ts';
import { app } from './app.ts';
import { coach } from './coach.ts';
import { daily } from './daily.ts';
import { data } from './data.ts';
import { dateFormat, numberFormat, once, setFormats, wording } from './formats.ts';
import { games } from './games/index.ts';
import { locks } from './locks.ts';
import { mistakes } from './mistakes.ts';
import { players } from './players.ts';
import { practice } from './practice.ts';
import { review } from './review.ts';
import { rules } from './rules.ts';
import { screens } from './screens.ts';
import { skill } from './skill.ts';
import { statistics } from './statistics.ts';
import { system } from './system.ts';
import { strategy } from './strategy.ts';
import { table } from './table.ts';

export { dateFormat, numberFormat };

export const catalogue = {
  ...app,
  ...rules,
  ...games,
  ...table,
  ...coach,
  ...review,
  ...mistakes,
  ...locks,
  ...practice,
  ...strategy,
  ...screens,
  ...daily,
  ...statistics,
  ...skill,
  ...data,
  ...players,
  ...system,
};

export type MessageId = keyof typeof catalogue;
/**
 * A card or a message is passed as itself, so that a translation can ask for its grammatical form. A card's `tag`
 * follows its name.
 */
export type MessageValues = Record<string, string | number | Message | { card: Card; tag?: string }>;

/** A message that is not yet in any language. It is plain data, so it can pass between threads. */
export interface Message {
  id: MessageId;
  values?: MessageValues;
}

/** A language with its messages. English needs none, and stands in for any that are missing. */
export interface Translation extends Locale {
  messages: Partial<Record<MessageId, string>>;
}

let translation: Translation = {
  language: 'en',
  formats: { numbers: 'en-US', dates: 'en-US' },
  messages: {},
};

/** The command line always speaks English. */
export function translatable(): [id: string, english: string][] {
  return Object.entries(catalogue).filter(([id]) => !id.startsWith('cli.'));
}

export function currentTranslation(): Translation {
  return translation;
}

export function setTranslation(next: Translation): void {
  translation = next;
  setFormats(next.formats);
}

function compile(id: MessageId): { format: IntlMessageFormat; inflected: string[][] } {
  const [text, language] = translation.messages[id]
    ? [translation.messages[id], translation.language]
    : [catalogue[id], 'en'];
  const formatters: Formatters = {
    getNumberFormat: (_, options) => numberFormat(options as Intl.NumberFormatOptions),
    getDateTimeFormat: (_, options) => dateFormat(options),
    getPluralRules: (_, options) =>
      once(`plural ${language} ${options?.type}`, () => new Intl.PluralRules(language, options)),
  };
  return {
    format: new IntlMessageFormat(text, language, undefined, { ignoreTag: true, formatters }),
    inflected: [...text.matchAll(/\{([a-zA-Z]+)_([a-zA-Z]+)\}/g)],
  };
}

/** `{card_dative}` words its value with `form` set to `dative`, and `{card_Dative}` gives that a capital. */
function wordValue(value: MessageValues[string], asked = 'plain'): string | number {
  if (typeof value !== 'object') return value;
  const form = asked[0]!.toLowerCase() + asked.slice(1);
  const words =
    'card' in value ? cardName(value.card, form) + (value.tag ?? '') : t(value.id, { ...value.values, form });
  return form === asked ? words : words.replace(/^./u, (first) => first.toUpperCase());
}

export function t(id: MessageId, values?: MessageValues): string {
  wording.onUse();
  const text = translation.messages[id] ?? catalogue[id];
  if (!text.includes('{')) return text;
  const { format, inflected } = once(`message ${id}`, () => compile(id));
  const worded: Record<string, string | number> = { form: 'plain' };
  for (const name in values) worded[name] = wordValue(values[name]!);
  for (const [, name, form] of inflected) worded[`${name}_${form}`] = wordValue(values![name!]!, form);
  return format.format(worded) as string;
}

export function wordMessage({ id, values }: Message): string {
  return t(id, values);
}

/** Japanese has no space after its full stop. */
export function joinSentences(sentences: readonly string[]): string {
  return sentences.join(' ').replaceAll('。 ', '。');
}

/** As it is spoken: "10 of diamonds". */
export function cardName(card: Card, form = 'plain'): string {
  return once(`card ${card} ${form}`, () => {
    const values = { rank: String(rankOf(card)), suit: suitOf(card), form };
    return t('card.name', { ...values, rankName: t('card.rank', values), suitName: t('card.suit', values) });
  });
}
