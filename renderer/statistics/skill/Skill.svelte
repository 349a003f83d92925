<!-- What the player's recent play wins in each game, and what costs them most. -->
<script lang="ts">
  import { GAME_IDS, type GameId } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import type { RatingHistory } from '../../../shared/practice.ts';
  import type { Skill } from '../../../shared/statistics.ts';
  import { app } from '../../state/app.svelte.ts';
  import { call } from '../../state/bridge.ts';
  import { formatAccuracy, formatRate } from '../../ui/format.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import Backlog from '../Backlog.svelte';
  import Chart from '../charts/Chart.svelte';
  import Empty from '../Empty.svelte';
  import { filters } from '../filters.svelte.ts';
  import Mistakes from './Mistakes.svelte';
  import { wordStanding } from './standing.ts';

  const skills: Latest<Record<GameId, Skill>> = latest(() => call('skill', filters.filter));
  const charts: Latest<typeof import('../charts/charts.ts')> = latest(() => import('../charts/charts.ts'));
  const ratings: Latest<Partial<Record<GameId, RatingHistory>>> = latest(() =>
    call('ratingHistories', filters.filter),
  );
  const played: GameId[] = $derived(
    GAME_IDS.filter((game) => skills.value && (skills.value[game].played || ratings.value?.[game])),
  );
</script>

{#each played as game (game)}
  {const { standing, gamesToGo, recent, shuffles, analysed, waiting, unrecorded, mistakes, trend } = $derived(
    skills.value![game],
  )}
  <section class="panel" aria-labelledby="skill-{game}">
    <header class="row">
      <h2 id="skill-{game}">{t(`${game}.name`)}</h2>
      <span class="soft small">{t('skill.analysed', { count: analysed })}</span>
      {#if waiting > 0}<Backlog count={waiting} />{/if}
    </header>
    <div data-figure="standing">
      {#if standing}
        <p class="standing">{wordStanding(standing)}</p>
      {:else if waiting === 0}
        <p>{t(recent.traps ? 'skill.notYetAtLevel' : 'skill.notYet', { count: gamesToGo })}</p>
      {/if}
      {#if shuffles.estimate && app.traits[game].hasLuck}
        {const { rate, low, high } = $derived(shuffles.estimate)}
        <p class="soft">
          {t('skill.shuffles', {
            rate: formatRate(rate),
            low: formatRate(low),
            high: formatRate(high),
            count: shuffles.games,
          })}
        </p>
      {/if}
    </div>
    {#if ratings.value?.[game] && charts.value}
      {const chart = $derived(charts.value.ratingChart(ratings.value[game]!))}
      <div data-figure="rating">
        <h3>{chart.title}</h3>
        <Chart {chart} />
      </div>
    {/if}
    {#if recent.accuracy !== null}
      <div data-figure="accuracy">
        <h3>{t('skill.accuracy', { accuracy: formatAccuracy(recent.accuracy), count: recent.games })}</h3>
        {#if trend.points.length > 1 && charts.value}<Chart chart={charts.value.accuracyChart(trend)} />{/if}
      </div>
    {:else if recent.traps?.met}
      <h3 data-figure="traps">{t('skill.traps', { ...recent.traps, count: recent.games })}</h3>
    {/if}
    {#if mistakes.length > 0}<Mistakes {game} {mistakes} />{/if}
    {#if unrecorded > 0}<p class="soft small">{t('skill.unrecorded', { count: unrecorded })}</p>{/if}
  </section>
{/each}
{#if played.length > 0}
  <p class="soft small">{t('skill.basis')}</p>
{:else if skills.value}
  <Empty />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-6);
  }

  header {
    gap: var(--space-2) var(--space-5);
    align-items: baseline;
  }

  [data-figure='standing'] {
    display: grid;
    gap: var(--space-3);
  }

  .standing {
    font: 600 var(--size-xl) / 1.35 var(--title-face);
  }
</style>
