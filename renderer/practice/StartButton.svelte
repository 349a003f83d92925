<!-- Starts a round, or takes up the one that was left. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeSummary, RoundRequest } from '../../shared/practice.ts';
  import { startPractice } from '../state/actions.ts';

  interface Props {
    round: RoundRequest;
    summary: PracticeSummary | undefined;
    primary?: boolean;
  }

  const { round, summary, primary = false }: Props = $props();

  const { source } = $derived(round);
  const behind: number | undefined = $derived(summary?.left[source]);
</script>

{#if source !== 'mistakes' || summary?.due || summary?.hasUntried}
  <button class={['button', { primary }]} onclick={() => startPractice(round)}>
    {behind && source !== 'example'
      ? t(`practice.resume.${source}`, { number: behind + 1 })
      : t(`practice.start.${source}`)}
  </button>
{/if}
