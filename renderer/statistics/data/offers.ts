// Asking before a file is merged, restored or imported.
import type { FileOffer, ProfileOffer } from '../../../shared/ipc.ts';
import { joinSentences, t } from '../../../shared/messages/index.ts';
import type { ImportCounts } from '../../../shared/statistics.ts';
import { app } from '../../state/app.svelte.ts';
import { call, showError } from '../../state/bridge.ts';
import { runCommand } from '../../state/commands.ts';
import { transfer, type Task } from './transfer.svelte.ts';

export function wordCounts({ stars, practice, ended = [], ...games }: ImportCounts): string {
  return joinSentences([
    stars === undefined
      ? t('data.imported', games)
      : t('data.merged', { ...games, stars, practice: practice! }),
    ...ended.map(({ game, deal }) => t('data.ended', { game: t(`${game}.name`), deal })),
  ]);
}

/** With several players, a question about the record says whose it is. */
export function aboutOwnRecord(text: string): string {
  return app.playerName ? `${text}\n${t('players.whoseRecord', { name: app.playerName })}` : text;
}

/** `what` says which profile it is, where its file's name would not. */
export async function openProfile({ ticket, name, games }: ProfileOffer, what?: string): ReturnType<Task> {
  const choice = await app.confirm({
    title: t('data.mergeTitle'),
    text: aboutOwnRecord(`${what ?? t('data.fromProfile', { name, games })}\n${t('data.mergeText')}`),
    action: t('data.merge'),
    other: t('data.replace'),
  });
  if (!choice) return false;
  runCommand('data');
  if (choice !== 'other') return wordCounts(await call('importOffered', ticket));
  await call('restoreOffered', ticket);
  return t('data.restored');
}

async function importOffered({ ticket, name }: FileOffer): ReturnType<Task> {
  const text = aboutOwnRecord(t('offer.importText', { name }));
  if (!(await app.confirm({ title: t('offer.importTitle'), text, action: t('offer.import') }))) return false;
  // Progress and the outcome are shown there.
  runCommand('data');
  return wordCounts(await call('importOffered', ticket));
}

let lastOffer: Promise<void> = Promise.resolve();

/** For a file that was opened or dropped. Several are asked about one after another. */
export function considerOffer(offer: FileOffer): void {
  lastOffer = lastOffer
    .then(() => {
      if (transfer.busy) return app.notify(t('offer.busy', { name: offer.name }));
      return transfer.run(() => (offer.kind === 'profile' ? openProfile(offer) : importOffered(offer)));
    })
    .catch(showError);
}
