// The translations are gettext PO files. Each entry's context is the message's id, and its msgid the English.
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { po } from 'gettext-parser';
import { root } from '../lib/run.mjs';

export const PO_FOLDER = join(root, 'shared', 'messages', 'languages');

/** @typedef {import('gettext-parser').GetTextTranslation} Entry */

/** @param {string} language */
export const poPath = (language) => join(PO_FOLDER, `${language}.po`);

/**
 * @param {string} language
 * @returns {Map<string, Entry>} by id
 */
export function readEntries(language) {
  const { translations } = po.parse(fs.readFileSync(poPath(language)));
  const entries = Object.values(translations).flatMap((inContext) => Object.values(inContext));
  return new Map(entries.flatMap((entry) => (entry.msgctxt ? [[entry.msgctxt, entry]] : [])));
}

/**
 * The translations that the app may show. One that is empty, awaits a check or was made for other English is left
 * out, since its placeholders may no longer be given.
 * @param {string} language
 * @param {[id: string, english: string][]} english
 * @returns {Record<string, string>} by id
 */
export function currentMessages(language, english) {
  const entries = readEntries(language);
  return Object.fromEntries(
    english.flatMap(([id, source]) => {
      const entry = entries.get(id);
      const text = entry?.msgid === source && !entry.comments?.flag?.includes('fuzzy') && entry.msgstr[0];
      return text ? [[id, text]] : [];
    }),
  );
}

/**
 * Writes each language as the app reads it.
 * @param {string} folder
 * @param {[id: string, english: string][]} english
 */
export function compileLanguages(folder, english) {
  fs.mkdirSync(folder, { recursive: true });
  for (const language of fs.readdirSync(PO_FOLDER).map((name) => basename(name, '.po'))) {
    fs.writeFileSync(join(folder, `${language}.json`), JSON.stringify(currentMessages(language, english)));
  }
}
