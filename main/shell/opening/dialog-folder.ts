// Where file dialogs open. Since Electron 43 the system no longer remembers, and Electron would choose Downloads.
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { logError } from '../log.ts';

/** A file of its own, since settings travel to other computers, and the page, which may name no path, can change them. */
const memory = (): string => join(app.getPath('userData'), 'dialog-folder.txt');

function firstFolder(): string {
  try {
    return app.getPath('documents');
  } catch {
    // On Windows it may be on a server that is out of reach.
    return app.getPath('home');
  }
}

/** Not synchronous, since a network drive that has gone takes seconds to say so. */
export async function dialogFolder(): Promise<string> {
  try {
    const last = await fs.readFile(memory(), 'utf8');
    await fs.access(last);
    return last;
  } catch {
    return firstFolder();
  }
}

/** A full disk must not stop the export that would rescue the player's games. */
export function rememberFolderOf(file: string): Promise<void> {
  return fs.writeFile(memory(), dirname(file)).catch(logError);
}
