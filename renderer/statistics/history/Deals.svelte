<!-- Deals to come back to: those with a star, and the winnable ones that are still to be beaten. -->
<script lang="ts">
  import { t } from '../../../shared/messages/index.ts';
  import { DEAL_LISTS, type DealList, type ListedDeal } from '../../../shared/statistics.ts';
  import { start } from '../../state/actions.ts';
  import { call } from '../../state/bridge.ts';
  import Choices from '../../ui/Choices.svelte';
  import { formatDay, formatMoment } from '../../ui/format.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import LevelBadge from '../../ui/LevelBadge.svelte';
  import StarButton from '../../ui/StarButton.svelte';
  import { filters } from '../filters.svelte.ts';

  const PAGE = 30;

  let limit: number = $state(PAGE);
  /** Null once the player has left the section. */
  let panel: HTMLElement | null;

  const listed: Latest<DealList> = latest(() => {
    const { list, game, level } = filters;
    return call('dealList', { list, game, level, limit });
  });

  // A deal that loses its star, or the last "Show more", takes the focused button with it.
  $effect.pre(() => {
    void listed.value;
    const focused = document.activeElement;
    if (panel?.contains(focused)) requestAnimationFrame(() => focused!.isConnected || panel?.focus());
  });

  /** An attempt holds the very cards that were played, which an imported deal's name may not give. */
  function play({ game, deal, lastAttemptId }: ListedDeal): Promise<void> {
    return start(game, lastAttemptId ? { from: 'history', id: lastAttemptId } : { from: 'name', deal });
  }

  function standing({ played, won, furthest }: ListedDeal): string {
    if (played === 0) return t('deals.unplayed');
    return won > 0 ? t('deals.beaten', { won, played }) : t('deals.tried', { played, cards: furthest! });
  }
</script>

<section bind:this={panel} class="panel stack" tabindex="-1" aria-label={t(`deals.${filters.list}`)}>
  <div class="row top">
    <Choices
      legend={t('deals.list')}
      hideLegend
      options={DEAL_LISTS}
      value={filters.list}
      label={(list) => t(`deals.${list}`)}
      onchange={(list) => ([filters.list, limit] = [list, PAGE])}
    />
    <p class="soft small" role="status">
      {listed.value && t(`deals.${filters.list}.count`, { count: listed.value.count })}
    </p>
  </div>
  {#if listed.value?.count === 0}
    <p class="none soft">{t(filters.narrowed ? 'stats.noMatchText' : `deals.${filters.list}.none`)}</p>
  {:else if listed.value}
    <ul>
      {#each listed.value.deals as each (`${each.game} ${each.deal}`)}
        {const { game, deal, level, daily, starred, lastPlayedAt } = $derived(each)}
        <li>
          <StarButton {game} {deal} {level} {starred} />
          <div>
            <strong>{t(`${game}.name`)}</strong>
            <span class="soft small">
              {daily ? t('history.dailyDeal', { deal, date: formatDay(daily) }) : t('history.deal', { deal })}
            </span>
          </div>
          <span class="small">
            {#if level}<LevelBadge {level} />{/if}
          </span>
          <div class="small standing">
            {standing(each)}
            {#if lastPlayedAt !== null}<span class="soft">{formatMoment(lastPlayedAt)}</span>{/if}
          </div>
          <button
            class="button"
            aria-label={t('deals.playDeal', { game: t(`${game}.name`), deal })}
            onclick={() => play(each)}
          >
            {t('deals.play')}
          </button>
        </li>
      {/each}
    </ul>
    {#if listed.value.count > listed.value.deals.length}
      <button class="button more" onclick={() => (limit += PAGE)}>{t('deals.more')}</button>
    {/if}
  {/if}
</section>

<style>
  .top {
    justify-content: space-between;
  }

  .none {
    max-width: 32rem;
    margin: var(--space-8) auto;
    text-align: center;
  }

  ul {
    display: grid;
    grid-template-columns: auto minmax(0, 1.3fr) auto minmax(0, 1fr) auto;
    gap: 0 var(--space-6);
    padding: 0;
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  li div {
    display: grid;
  }

  .more {
    justify-self: center;
  }

  @container statistics (width < 36rem) {
    ul {
      grid-template-columns: auto minmax(0, 1fr) auto;
      column-gap: var(--space-3);
    }

    .standing {
      grid-column: 2;
    }
  }
</style>
