import { IntlMessageFormat } from 'intl-messageformat';
import { afterAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/languages.ts';
import { cardName, currentTranslation, setTranslation, translatable } from '../../shared/messages/index.ts';
import { currentMessages, readEntries } from './po.mjs';

const english = new Map(translatable());
const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7];

function* placeholders(elements) {
  for (const element of elements) {
    if (element.type === LITERAL || element.type === POUND) continue;
    yield element;
    for (const option of Object.values(element.options ?? {})) yield* placeholders(option.value);
  }
}
const parse = (text) => [
  ...placeholders(new IntlMessageFormat(text, 'en', {}, { ignoreTag: true }).getAst()),
];
const sorted = (values) => [...new Set(values)].sort();
const names = (text) =>
  sorted(parse(text).map(({ value }) => value.split('_')[0])).filter((name) => name !== 'form');
const cases = (text) =>
  sorted(
    parse(text)
      .filter(({ type, value }) => type === SELECT && value !== 'form')
      .flatMap(({ value, options }) => Object.keys(options).map((key) => `${value} ${key}`)),
  );
/** These are all given the rank and the suit, and each language takes what it needs. */
const CARD_PARTS = ['card.name', 'card.rank', 'card.suit'];

const before = currentTranslation();
afterAll(() => setTranslation(before));

test('a translation is left out once its English has changed, or its message has gone', () => {
  const now = (text) => currentMessages('de', [['card.name', text]]);
  expect(Object.keys(now(english.get('card.name')))).toEqual(['card.name']);
  expect(now('{name}')).toEqual({});
});

// That each language is complete is checked at a release, by `npm run messages -- --check`.
describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const messages = currentMessages(language, [...english]);
  const translated = [...english].filter(([id]) => messages[id]);
  const faulty = (isFaulty) =>
    translated.filter(([id, source]) => isFaulty(messages[id], source, id)).map(([id]) => id);

  test('keeps the placeholders, the cases and the lines of each message', () => {
    const differ = (read) =>
      faulty((text, source, id) => !CARD_PARTS.includes(id) && `${read(text)}` !== `${read(source)}`);
    expect(differ(names), 'placeholders').toEqual([]);
    expect(differ(cases), 'cases').toEqual([]);
    expect(
      differ((text) => text.split('\n').length),
      'lines',
    ).toEqual([]);
    expect(
      faulty((text) => text.includes("'")),
      'straight apostrophes',
    ).toEqual([]);
  });

  test('has a form for each plural category that a count can fall in', () => {
    const lacks = ({ type, options, pluralType }) => {
      if (type !== PLURAL) return false;
      const rules = new Intl.PluralRules(language, { type: pluralType });
      return Array.from({ length: 200 }, (_, count) => count).some(
        (count) => !options[rules.select(count)] && !options[`=${count}`],
      );
    };
    expect(faulty((text) => parse(text).some(lacks))).toEqual([]);
  });

  test('asks only for grammatical forms that it has', () => {
    const all = [...readEntries(language).values()].flatMap(({ msgstr }) => parse(msgstr[0]));
    const offered = all
      .filter(({ value }) => value === 'form')
      .flatMap(({ options }) => Object.keys(options));
    const asked = all
      .map(({ value }) => value.split('_')[1]?.replace(/^./, (first) => first.toLowerCase()))
      .filter((form) => form && form !== 'plain');
    expect(sorted(asked).filter((form) => !offered.includes(form))).toEqual([]);
  });

  test('has a name of its own for each card', () => {
    const deck = [...'A23456789TJQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
    setTranslation({ language, formats: { numbers: language, dates: language }, messages });
    const spoken = deck.map((card) => cardName(card));
    expect(new Set(spoken).size).toBe(52);
    expect(spoken.filter((name) => / of |undefined/.test(name))).toEqual([]);
  });

  test('gives each menu an access key of its own', () => {
    const menus = translated.filter(([id, source]) => id.startsWith('menu.') && source.includes('&'));
    const keys = menus.map(([id]) => /&(.)/u.exec(messages[id])?.[1].toLowerCase());
    expect(sorted(keys.filter(Boolean))).toHaveLength(menus.length);
  });
});
