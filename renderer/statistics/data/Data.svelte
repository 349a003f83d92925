<!-- Export, import, the whole profile, backups and reset. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t, type MessageId } from '../../../shared/messages/index.ts';
  import type { BackupSummary } from '../../../shared/statistics.ts';
  import { app } from '../../state/app.svelte.ts';
  import { call } from '../../state/bridge.ts';
  import { formatBytes, formatMoment } from '../../ui/format.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import { aboutOwnRecord, openProfile, wordCounts } from './offers.ts';
  import { transfer, type Task } from './transfer.svelte.ts';

  const backups: Latest<BackupSummary[]> = latest(() => (transfer.busy ? undefined : call('backups')));
  $effect(() => () => (transfer.outcome = undefined));

  const withCaveat = (text: string): string => (app.trouble ? `${text} ${t('data.leavesOut')}` : text);

  async function exportGames(format: 'jsonl' | 'csv'): ReturnType<Task> {
    const count = await call('exportGames', format);
    return count !== null && withCaveat(t('data.exported', { count }));
  }

  async function importGames(): ReturnType<Task> {
    const outcome = await call('importGames');
    return outcome && ('ticket' in outcome ? openProfile(outcome) : wordCounts(outcome));
  }

  async function restoreBackup(name: string, date: string): ReturnType<Task> {
    return openProfile(await call('chooseBackup', name), t('data.fromBackup', { date }));
  }

  async function restoreProfile(): ReturnType<Task> {
    const chosen = await call('chooseProfile');
    return chosen && openProfile(chosen);
  }

  async function reset(): ReturnType<Task> {
    const sure = await app.confirm({
      title: t('data.resetTitle'),
      text: aboutOwnRecord(t('data.resetText')),
      action: t('data.reset'),
    });
    return sure && call('resetStatistics').then(() => t('data.wasReset'));
  }

  const saveProfile: Task = async () => (await call('saveProfile')) && withCaveat(t('data.profileSaved'));
</script>

{#snippet button(label: MessageId, task: Task)}
  <button class="button" aria-disabled={transfer.busy} onclick={() => transfer.run(task)}>{t(label)}</button>
{/snippet}

{#snippet section(name: 'games' | 'profile' | 'backups' | 'reset', content: Snippet)}
  <section class="panel stack">
    <hgroup>
      <h2>{t(`data.${name}`)}</h2>
      <p class="soft small">{t(`data.${name}.note`)}</p>
    </hgroup>
    <div class="row">{@render content()}</div>
  </section>
{/snippet}

{#snippet games()}
  {@render button('data.export', () => exportGames('jsonl'))}
  {@render button('data.exportCsv', () => exportGames('csv'))}
  {@render button('data.import', importGames)}
{/snippet}

{#snippet profile()}
  {@render button('data.saveProfile', saveProfile)}
  {@render button('data.restoreProfile', restoreProfile)}
{/snippet}

{#snippet backupList()}
  {#each backups.value ?? [] as { name, kind, takenAt, bytes, games } (name)}
    {const date = $derived(formatMoment(takenAt, 'medium'))}
    <div class="row backup">
      <span>
        <strong>{date}</strong>
        <span class="soft">
          {t(`backup.${kind}`)} · {games === null
            ? t('backup.unreadable')
            : t('history.count', { count: games })} · {formatBytes(bytes)}
        </span>
      </span>
      <button
        class="button"
        aria-label={t('data.restoreBackup', { date })}
        aria-disabled={transfer.busy}
        onclick={() => transfer.run(() => restoreBackup(name, date))}
      >
        {t('data.restore')}
      </button>
    </div>
  {:else}
    {t('data.noBackups')}
  {/each}
{/snippet}

{#snippet resetButton()}{@render button('data.resetAction', reset)}{/snippet}

<div class="outcome" role="status">
  {#if transfer.busy && app.importProgress > 0}
    <label class="panel row">{t('data.importing')}<progress value={app.importProgress}></progress></label>
  {:else if transfer.outcome}
    <p class={['panel', { failed: transfer.outcome.failed }]}>{transfer.outcome.text}</p>
  {/if}
</div>
{@render section('games', games)}
{@render section('profile', profile)}
{@render section('backups', backupList)}
{@render section('reset', resetButton)}

<style>
  .outcome {
    position: sticky;
    top: 0.5rem;
  }

  .outcome .panel {
    padding-block: var(--space-4);
    border: 2px solid var(--accent);
    font-weight: 700;
    overflow-wrap: anywhere;
    user-select: text;
  }

  .outcome .failed {
    border-color: var(--bad);
    color: var(--bad);
  }

  progress {
    flex: 1;
  }

  .backup {
    justify-content: space-between;
    width: 100%;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  [aria-disabled='true'] {
    cursor: progress;
  }
</style>
