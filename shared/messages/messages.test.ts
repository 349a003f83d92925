import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { catalogue, setRegionalLocale, t } from './index.ts';

test('every message is well-formed ICU', () => {
  for (const [id, text] of Object.entries(catalogue)) {
    expect(() => new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }), id).not.toThrow();
  }
});

test('numbers follow the system’s locale, while plurals stay English', () => {
  setRegionalLocale('de-DE');
  expect(t('history.count', { count: 30_000 })).toBe('30.000 games');
  setRegionalLocale('fr-FR');
  expect(t('history.count', { count: 0 })).toBe('0 games');
});
