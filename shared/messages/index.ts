// The one message catalogue, in ICU MessageFormat. Its files are split by topic only to keep them short.
import { IntlMessageFormat } from 'intl-messageformat';
import { rankOf, suitOf, type Card } from '../cards.ts';
import { coach } from './coach.ts';
import { games } from './games/index.ts';
import { rules } from './rules.ts';

export const catalogue = { ...rules, ...games, ...coach };

export type MessageId = keyof typeof catalogue;
export type MessageValues = Record<string, string | number>;

const compiled = new Map<MessageId, IntlMessageFormat>();
let regionalLocale: string | undefined;

/** Words and plurals are English; dates and numbers follow this locale. */
export function setRegionalLocale(locale: string): void {
  regionalLocale = locale;
  compiled.clear();
}

export function getRegionalLocale(): string | undefined {
  return regionalLocale;
}

export function t(id: MessageId, values?: MessageValues): string {
  if (!values) return catalogue[id];
  let format = compiled.get(id);
  if (!format) {
    format = new IntlMessageFormat(catalogue[id], 'en', undefined, {
      ignoreTag: true,
      formatters: {
        getNumberFormat: (_, options) =>
          new Intl.NumberFormat(regionalLocale, options as Intl.NumberFormatOptions),
        getDateTimeFormat: (_, options) => new Intl.DateTimeFormat(regionalLocale, options),
        getPluralRules: (locale, options) => new Intl.PluralRules(locale, options),
      },
    });
    compiled.set(id, format);
  }
  return format.format(values) as string;
}

export function rankName(rank: number): string {
  return t('card.rank', { rank: String(rank) });
}

export function suitName(suit: string): string {
  return t('card.suit', { suit });
}

/** As it is spoken: "10 of diamonds". */
export function cardName(card: Card): string {
  return t('card.name', { rank: rankName(rankOf(card)), suit: suitName(suitOf(card)) });
}
