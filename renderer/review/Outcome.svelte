<!-- How a game that has just ended was played. Its figures arrive once the analysis has been through it. -->
<script lang="ts">
  import { HELP_KINDS } from '../../shared/help.ts';
  import { t } from '../../shared/messages/index.ts';
  import { luckOf } from '../../shared/review.ts';
  import type { AttemptSummary } from '../../shared/statistics.ts';
  import type { View } from '../../shared/view.ts';
  import { call } from '../state/bridge.ts';
  import { formatAccuracy } from '../ui/format.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';

  /** With `record`, it also says what help was taken. */
  const { view, record = false }: { view: View<'game'>; record?: boolean } = $props();

  const attemptId: string | null = $derived(view.attemptId);
  const summary: Latest<AttemptSummary | null> = latest(() =>
    attemptId ? call('attemptSummary', attemptId) : undefined,
  );
  const attempt: AttemptSummary | undefined = $derived(summary.value ?? undefined);
</script>

<ul class="small" aria-label={t('outcome.label')}>
  {#if attempt?.evaluation === null}
    <li class="waiting soft">{t('outcome.working')}</li>
  {:else if attempt}
    {#if attempt.accuracy !== null}
      <li class="skill">{t('outcome.accuracy', { accuracy: formatAccuracy(attempt.accuracy) })}</li>
    {:else if attempt.trapsMet}
      <li class="skill">{t('outcome.traps', { avoided: attempt.trapsAvoided!, met: attempt.trapsMet })}</li>
    {/if}
    {const luck = $derived(luckOf(attempt))}
    {#if luck}<li>{t(`outcome.${luck}`)}</li>{/if}
  {/if}
  {#if record}
    {#if attempt?.clean}<li class="clean" title={t('outcome.cleanNote')}>{t('outcome.clean')}</li>{/if}
    {#each HELP_KINDS.filter((kind) => view.helpTally[kind]) as kind (kind)}
      <li>{t(`helped.${kind}`, { count: view.helpTally[kind]! })}</li>
    {:else}
      <li>{t('outcome.help', { helped: String(view.help > 0) })}</li>
    {/each}
    <li>{t('outcome.undos', { count: view.undos })}</li>
  {/if}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    min-height: 1.5rem;
    padding: 0;
    list-style: none;
  }

  li {
    padding: 0 var(--space-4);
    border-radius: 0.75rem;
    background: var(--sunken);
    font-weight: 700;
    line-height: 1.5rem;
  }

  .waiting {
    font-weight: 500;
  }

  .skill {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 800;
  }

  .clean {
    background: var(--pistachio);
    color: var(--navy);
  }
</style>
