// Brings each language's file up to date with the English. A message whose English has changed is marked fuzzy.
// With --check it changes nothing, and fails unless every language is complete, as a release needs.
import fs from 'node:fs';
import { po, type GetTextTranslation } from 'gettext-parser';
import { LANGUAGES } from '../../shared/languages.ts';
import { catalogue, translatable } from '../../shared/messages/index.ts';
import { currentMessages, poPath, readEntries } from './po.mjs';

function updated(msgctxt: string, msgid: string, known: GetTextTranslation | undefined): GetTextTranslation {
  const entry = { msgstr: [''], ...known, msgctxt, msgid };
  const hasChanged = known?.msgstr[0] && known.msgid !== msgid;
  return hasChanged ? { ...entry, comments: { ...known.comments, flag: 'fuzzy' } } : entry;
}

function update(language: string): void {
  const known = fs.existsSync(poPath(language))
    ? readEntries(language)
    : new Map<string, GetTextTranslation>();
  const entries = translatable().map(([id, english]) => updated(id, english, known.get(id)));
  const translator =
    'Eider Solitaire, model-translated. Messages are in ICU MessageFormat: see docs/languages.md.';
  const file = po.compile(
    {
      charset: 'utf-8',
      headers: {
        'Project-Id-Version': 'Eider Solitaire',
        Language: language.replace('-', '_'),
        'MIME-Version': '1.0',
        'Content-Type': 'text/plain; charset=utf-8',
        'Content-Transfer-Encoding': '8bit',
      },
      translations: {
        '': { '': { msgid: '', msgstr: [''], comments: { translator } } },
        ...Object.fromEntries(entries.map((entry) => [entry.msgctxt, { [entry.msgid]: entry }])),
      },
    },
    { foldLength: 0 },
  );
  fs.writeFileSync(poPath(language), file);
}

const isCheck = process.argv.includes('--check');
const english = translatable();
for (const language of LANGUAGES.filter((each) => each !== 'en')) {
  if (!isCheck) update(language);
  const waiting = english.length - Object.keys(currentMessages(language, english)).length;
  const unused = [...readEntries(language).keys()].filter((id) => !(id in catalogue)).length;
  const toDrop = unused > 0 ? `, and ${unused} no longer used` : '';
  console.log(`${language}: ${waiting} of ${english.length} messages to translate or check${toDrop}`);
  if (isCheck && waiting + unused > 0) process.exitCode = 1;
}
