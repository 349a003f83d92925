// The calls that move a player's data in and out. Paths come from native dialogs and from offers, never from the page.
import { isAbsolute, join, relative } from 'node:path';
import { app, dialog, type FileFilter } from 'electron';
import { InputError } from '../../../shared/errors.ts';
import type { ProfileOffer } from '../../../shared/ipc.ts';
import { t } from '../../../shared/messages/index.ts';
import type { ImportCounts } from '../../../shared/statistics.ts';
import type { Backend } from '../../play/backend.ts';
import { fileKind, withFile } from '../../store/file-kind.ts';
import { backupPath, listBackups } from '../../store/profile/backup-files.ts';
import { databasePath } from '../../store/profile/database.ts';
import { dialogFolder, rememberFolderOf } from '../opening/dialog-folder.ts';
import type { FileOffers } from '../opening/file-offers.ts';
import type { Handlers } from '../page/ipc.ts';
import type { MainWindow } from '../window/window.ts';

type Extension = 'jsonl' | 'csv' | 'eider';
type FileCall =
  | `${'export' | 'import'}Games`
  | `${'save' | 'choose'}Profile`
  | `${'restore' | 'import'}Offered`
  | 'backups'
  | 'chooseBackup'
  | 'resetStatistics';

const filterFor = (kind: Extension): FileFilter => ({ name: t(`file.${kind}`), extensions: [kind] });

/** Null where the dialog was cancelled. */
async function withChosen<Value>(
  path: string | undefined,
  work: (path: string) => Promise<Value>,
): Promise<Value | null> {
  return path ? withFile(path, () => work(path)) : null;
}

export function fileHandlers(
  backend: Backend,
  window: MainWindow,
  offers: FileOffers,
): Pick<Handlers, FileCall> {
  const { data, profile, attempts, calendar } = backend;

  async function askToOpen(kind: Extension): Promise<string | undefined> {
    const filters = [filterFor(kind), { name: t('file.any'), extensions: ['*'] }];
    const ask = async (): ReturnType<typeof dialog.showOpenDialog> =>
      dialog.showOpenDialog(window.current!, {
        defaultPath: await dialogFolder(),
        filters,
        properties: ['openFile'],
      });
    const [path] = (await backend.whileSaving(ask)).filePaths;
    if (path) await rememberFolderOf(path);
    return path;
  }

  /** No ending is added to the name: a Flatpak may write only to the very one that was chosen. */
  async function askToSave(kind: Extension): Promise<string | undefined> {
    const { canceled, filePath } = await dialog.showSaveDialog(window.current!, {
      defaultPath: join(await dialogFolder(), `eider-${calendar.today}.${kind}`),
      filters: [filterFor(kind)],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return undefined;
    const fromData = relative(app.getPath('userData'), filePath);
    if (!fromData.startsWith('..') && !isAbsolute(fromData)) throw new InputError('error.insideDataFolder');
    await rememberFolderOf(filePath);
    await profile.check();
    return filePath;
  }

  const withOffered = <Value>(ticket: number, work: (path: string) => Promise<Value>): Promise<Value> =>
    withFile(offers.pathOf(ticket), () => work(offers.pathOf(ticket)));

  return {
    exportGames: async (format) =>
      withChosen(await askToSave(format), (path) => data.call('exportFile', format, path)),
    importGames: async () =>
      withChosen<ImportCounts | ProfileOffer>(await askToOpen('jsonl'), (path) =>
        fileKind(path) === 'database' ? offers.offerProfile(path) : attempts.import(path),
      ),
    saveProfile: async () =>
      withChosen(await askToSave('eider'), (path) =>
        data.call('saveProfile', path).then(() => true as const),
      ),
    chooseProfile: async () => withChosen(await askToOpen('eider'), (path) => offers.offerProfile(path)),
    restoreOffered: (ticket) => withOffered(ticket, (path) => backend.restoreProfile(path)),
    importOffered: (ticket) => withOffered(ticket, (path) => attempts.import(path)),
    backups: () => data.call('backups'),
    chooseBackup(name) {
      if (!listBackups(profile.folder).some((backup) => backup.name === name))
        throw new InputError('error.noSuchBackup');
      return offers.offerProfile(backupPath(profile.folder, name));
    },
    resetStatistics: () => withFile(databasePath(profile.folder), () => attempts.reset()),
  };
}
