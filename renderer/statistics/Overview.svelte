<script lang="ts">
  import { DEAL_CHOICES } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { Statistics } from '../../shared/statistics.ts';
  import { call } from '../state/bridge.ts';
  import { formatRate } from '../ui/format.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import Chart from './Chart.svelte';
  import Empty from './Empty.svelte';
  import { figuresOf } from './figures.ts';
  import { filters } from './filters.svelte.ts';

  const statistics: Latest<Statistics> = latest(() => call('statistics', filters.filter));
  // The chart library loads while the figures are being counted.
  const charts: Latest<typeof import('./charts.ts')> = latest(() => import('./charts.ts'));
</script>

{#if statistics.value?.totals.played === 0}
  <Empty filtered={Object.values(filters.filter).some(Boolean)} />
{:else if statistics.value}
  {const { totals, levels } = $derived(statistics.value)}
  <dl class="figures">
    {#each figuresOf(totals) as { name, value, note } (name)}
      <div class="panel" data-figure={name}>
        <dt class="soft small">{t(`figure.${name}`)}</dt>
        <dd class="value">{value}</dd>
        <dd class="soft small">{note}</dd>
      </div>
    {/each}
  </dl>
  <div class="charts">
    {#each charts.value?.chartsOf(statistics.value) ?? [] as chart (chart.title)}<Chart {chart} />{/each}
  </div>
  <section class="panel stack">
    <h2>{t('chart.levels')}</h2>
    <dl class="levels">
      {#each DEAL_CHOICES.filter((level) => levels[level].played > 0) as level (level)}
        {const { won, played } = $derived(levels[level])}
        <dt>{t(level === 'any' ? 'filter.noLevel' : `level.${level}`)}</dt>
        <dd class="bar"><i style:width="{(100 * won) / played}%"></i></dd>
        <dd><strong>{formatRate(won, played)}</strong></dd>
        <dd class="soft">{t('chart.levels.row', { won, played })}</dd>
      {/each}
    </dl>
  </section>
{/if}

<style>
  .figures,
  .charts {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.7rem;
  }

  .charts {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .figures .panel {
    padding: 0.6rem 0.9rem;
  }

  dt {
    font-weight: 750;
  }

  .value {
    font: 600 clamp(1.35rem, 2.2vw, 1.9rem) / 1.2 var(--title-face);
  }

  .levels {
    display: grid;
    grid-template-columns: max-content 1fr max-content max-content;
    gap: 0.4rem 0.9rem;
    align-items: center;
  }

  .levels dd {
    text-align: right;
  }

  .bar,
  i {
    display: block;
    height: 0.7rem;
    border-radius: 1rem;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  i {
    background: var(--accent);
  }

  @media (max-width: 760px) {
    .figures {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .charts {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
