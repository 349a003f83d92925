<script lang="ts">
  import { DEAL_CHOICES, type DealChoice } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import type { Tally } from '../../../shared/statistics.ts';
  import { formatRate } from '../../ui/format.ts';
  import Bar from '../charts/Bar.svelte';

  const { levels }: { levels: Record<DealChoice, Tally> } = $props();
</script>

<div class="stack">
  <h3>{t('chart.levels')}</h3>
  <dl>
    {#each DEAL_CHOICES.filter((level) => levels[level].played > 0) as level (level)}
      {const { won, played } = $derived(levels[level])}
      <dt>{t(level === 'any' ? 'filter.noLevel' : `level.${level}`)}</dt>
      <dd><Bar share={won / played} /></dd>
      <dd><strong>{formatRate(won, played)}</strong></dd>
      <dd class="soft small">{t('chart.levels.row', { won, played })}</dd>
    {/each}
  </dl>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(1.5rem, 1fr) auto auto;
    gap: var(--space-5) var(--space-5);
    align-items: center;
  }

  dt {
    font-weight: 750;
  }

  dd {
    text-align: right;
  }
</style>
