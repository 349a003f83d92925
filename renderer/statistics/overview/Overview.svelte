<script lang="ts">
  import type { DailyRecord } from '../../../shared/daily.ts';
  import { GAME_IDS, type GameId } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import type { Statistics } from '../../../shared/statistics.ts';
  import { call } from '../../state/bridge.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import Chart from '../charts/Chart.svelte';
  import Empty from '../Empty.svelte';
  import { filters } from '../filters.svelte.ts';
  import { figuresOf } from './figures.ts';
  import Levels from './Levels.svelte';
  import SideBySide from './SideBySide.svelte';

  const counted: Latest<Statistics> = latest(() => call('statistics', filters.filter));
  const dailies: Latest<DailyRecord[]> = latest(() =>
    Promise.all(GAME_IDS.map((game) => call('dailyRecord', game))),
  );
  // The chart library loads while the figures are being counted.
  const charts: Latest<typeof import('../charts/charts.ts')> = latest(() => import('../charts/charts.ts'));
  const played: GameId[] = $derived(GAME_IDS.filter((game) => counted.value?.games[game].played));
</script>

{#if counted.value && played.length > 0}
  {const { games, levels, trends } = $derived(counted.value)}
  <SideBySide
    columns={played.map((game) => ({
      game,
      figures: figuresOf(game, games[game], dailies.value?.[GAME_IDS.indexOf(game)]),
    }))}
  />
  <p class="soft small">{t('figure.explained')}</p>
  {#each played as game (game)}
    <section class="panel" aria-labelledby="overview-{game}">
      <h2 id="overview-{game}">{t(`${game}.name`)}</h2>
      <div>
        <h3>{t('chart.trend')}</h3>
        {#if charts.value}<Chart chart={charts.value.winRateChart(trends[game], games[game].played)} />{/if}
      </div>
      <Levels levels={levels[game]} />
    </section>
  {/each}
{:else if counted.value}
  <Empty />
{/if}

<style>
  p {
    margin: calc(-1 * var(--space-2)) var(--space-6) 0;
  }

  section {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4) var(--space-8);
  }

  h2 {
    grid-column: 1 / -1;
  }

  @container statistics (width < 40rem) {
    section {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
