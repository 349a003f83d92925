// Leaving the app: asking first if moves are unsaved, and then closing the profiles.
import { app, dialog } from 'electron';
import { t } from '../../shared/messages/index.ts';
import type { Household } from './household.ts';

async function mayQuit({ seats }: Household): Promise<boolean> {
  if (!(await Promise.all(seats.map(({ backend }) => backend.wouldLoseMoves()))).includes(true)) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: t('app.name'),
    message: t('quit.title'),
    detail: t('quit.text'),
    buttons: [t('quit.stay'), t('quit.anyway')],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}

/** Where closing the window quits, it is asked about before the window has gone. */
export function guardQuitting(household: Household, quitsWithLastWindow: boolean): void {
  let state: 'running' | 'asking' | 'agreed' = 'running';
  async function guard(event: { preventDefault(): void }): Promise<void> {
    if (state === 'agreed' || !household.seats.some(({ backend }) => backend.attempts.hasUnsaved)) return;
    event.preventDefault();
    if (state === 'asking') return;
    state = 'asking';
    state = (await mayQuit(household)) ? 'agreed' : 'running';
    if (state === 'agreed') app.quit();
  }

  app.on('before-quit', guard);
  app.on('browser-window-created', (_, window) => quitsWithLastWindow && window.on('close', guard));
  app.on('window-all-closed', () => quitsWithLastWindow && app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Not app.quit(), which is ignored if it comes before Electron has seen this event cancelled.
    void Promise.allSettled(household.seats.map(({ backend }) => backend.close())).then(() => app.exit());
  });
}
