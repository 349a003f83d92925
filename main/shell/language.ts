// The language of the menus, the dialogs and the page. Only the one in use is read from the disk.
import fs from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { chooseLocale, type LanguageChoice } from '../../shared/languages.ts';
import { setTranslation, type Translation } from '../../shared/messages/index.ts';
import type { Household } from './household.ts';
import { systemFormats } from './system-formats.ts';

function translationFor(choice: LanguageChoice): Translation {
  const preferred = [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
  const formats = systemFormats(app.getSystemLocale(), process.platform, process.env);
  const locale = chooseLocale(choice, preferred, formats);
  const file = join(__dirname, 'languages', `${locale.language}.json`);
  return { ...locale, messages: locale.language === 'en' ? {} : JSON.parse(fs.readFileSync(file, 'utf8')) };
}

/** Speaks the current player's language, from now on. Call it once the app is ready. */
export function followLanguage(household: Household, onChange: () => void): void {
  let spoken = household.current.backend.settings.values.language;
  setTranslation(translationFor(spoken));
  household.on('settings', ({ language }) => {
    if (language === spoken) return;
    setTranslation(translationFor((spoken = language)));
    onChange();
  });
}
