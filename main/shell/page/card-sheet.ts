// Keeps one picture of the deck. It is only a cache: without it the page draws the cards itself.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { KeptSheet } from '../../../shared/card-sheet.ts';
import { logError } from '../log.ts';

export const SHEET_FILE = /^(cards-[a-z\d-]+)\.[a-f\d]{12}\.png$/;

export function sheetFolder(): string {
  return join(app.getPath('userData'), 'Card Cache');
}

/** With a digest of its bytes, since Chromium would show a damaged picture as blank cards. */
const fileFor = (name: string, png: Uint8Array): string => `${name}.${hash('sha256', png).slice(0, 12)}.png`;

export function keptSheet(): KeptSheet | null {
  try {
    const [file = ''] = fs.readdirSync(sheetFolder()).filter((each) => SHEET_FILE.test(each));
    const name = SHEET_FILE.exec(file)?.[1];
    return name && file === fileFor(name, fs.readFileSync(join(sheetFolder(), file))) ? { name, file } : null;
  } catch {
    return null;
  }
}

/** A failure to write it is only logged. */
export async function keepSheet({ name, png }: { name: string; png: Uint8Array }): Promise<void> {
  const folder = sheetFolder();
  try {
    await fs.promises.mkdir(folder, { recursive: true });
    for (const old of await fs.promises.readdir(folder)) await fs.promises.rm(join(folder, old));
    await fs.promises.writeFile(join(folder, fileFor(name, png)), png);
  } catch (error) {
    await logError(error);
  }
}
