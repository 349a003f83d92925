<script lang="ts">
  import { DEAL_CHOICES, GAME_IDS } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { RESULTS } from '../../shared/statistics.ts';
  import { app, type Section } from '../state/app.svelte.ts';
  import Choices from '../ui/Choices.svelte';
  import Data from './Data.svelte';
  import { filters, PERIODS } from './filters.svelte.ts';
  import History from './History.svelte';
  import Overview from './Overview.svelte';

  const SECTIONS: Section[] = ['overview', 'history', 'data'];
</script>

<div class={['page', { fills: app.section === 'history' }]}>
  <div class="row top">
    <h1>{t('command.statistics')}</h1>
    <Choices
      legend={t('stats.sections')}
      hideLegend
      options={SECTIONS}
      value={app.section}
      label={(section) => t(`stats.${section}`)}
      onchange={(section) => (app.section = section)}
    />
  </div>
  {#if app.section === 'data'}
    <Data />
  {:else}
    <div class="row">
      <select aria-label={t('filter.game')} bind:value={filters.game}>
        <option value={undefined}>{t('filter.allGames')}</option>
        {#each GAME_IDS as game (game)}<option value={game}>{t(`${game}.name`)}</option>{/each}
      </select>
      <select aria-label={t('filter.level')} bind:value={filters.level}>
        <option value={undefined}>{t('filter.allLevels')}</option>
        {#each DEAL_CHOICES as level (level)}
          <option value={level}>{t(level === 'any' ? 'filter.noLevel' : `level.${level}`)}</option>
        {/each}
      </select>
      <select aria-label={t('filter.period')} bind:value={filters.days}>
        {#each PERIODS as days (days)}<option value={days}>{t('filter.days', { days })}</option>{/each}
      </select>
      {#if app.section === 'history'}
        <select aria-label={t('filter.result')} bind:value={filters.result}>
          <option value={undefined}>{t('filter.allResults')}</option>
          {#each RESULTS as result (result)}<option value={result}>{t(`result.${result}`)}</option>{/each}
        </select>
        <input
          type="text"
          size="10"
          maxlength="200"
          aria-label={t('filter.deal')}
          placeholder={t('filter.deal')}
          bind:value={filters.deal}
        />
      {/if}
    </div>
    {#if app.section === 'history'}<History />{:else}<Overview />{/if}
  {/if}
</div>

<style>
  .page {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
  }

  .fills {
    height: 100%;
    min-height: 30rem;
  }

  .top {
    justify-content: space-between;
  }

  input::placeholder {
    color: var(--text-soft);
  }
</style>
