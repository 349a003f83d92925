<!-- Every game, of which only the rows in sight are fetched and drawn. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { t } from '../../../shared/messages/index.ts';
  import { HISTORY_SORTS, type AttemptSummary, type HistoryQuery } from '../../../shared/statistics.ts';
  import { app } from '../../state/app.svelte.ts';
  import { call } from '../../state/bridge.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import Empty from '../Empty.svelte';
  import { filters } from '../filters.svelte.ts';
  import HistoryRow from './HistoryRow.svelte';

  /** Rows are fetched in blocks, with one to spare on each side, so scrolling rarely meets a gap. */
  const BLOCK = 20;
  /** Chromium cannot lay out anything much taller, so a longer list is scrolled in proportion. */
  const TALLEST_PX = 8_000_000;
  const HIGHEST_FIRST: HistoryQuery['sort'][] = ['endedAt', 'accuracy', 'cardsHome'];

  let scrollTop: number = $state(0);
  let height: number = $state(0);
  let headingHeight: number = $state(0);
  /** Measured, since it depends on the size of the text and the width of the window. */
  let rowHeight: number = $state(45);
  let scroller: HTMLElement | undefined = $state();

  const keys: Latest<number[]> = latest(() => call('historyKeys', filters.query));
  const isLoaded: boolean = $derived(keys.value !== undefined);
  const count: number = $derived(keys.value?.length ?? 0);
  const listHeight: number = $derived(Math.min(count * rowHeight, TALLEST_PX));
  /** How far the list would have scrolled at its full height, less how far it has. */
  const skipped: number = $derived(
    (count * rowHeight - listHeight) *
      Math.min(1, scrollTop / Math.max(1, listHeight + headingHeight - height)),
  );
  const first: number = $derived(
    Math.max(0, Math.floor((scrollTop + skipped) / rowHeight / BLOCK) - 1) * BLOCK,
  );
  const length: number = $derived(Math.ceil(height / rowHeight) + 3 * BLOCK);
  const shown: Latest<{ first: number; rows: (AttemptSummary | null)[] }> = latest(async () => ({
    first,
    rows: await call('historyRows', keys.value?.slice(first, first + length) ?? []),
  }));

  // The same list is come back to where it was left; another starts at its top.
  $effect(() => {
    const list = JSON.stringify(filters.query);
    if (filters.place.list !== list) filters.place = { list, scrollTop: 0 };
    if (isLoaded) scroller?.scrollTo(0, filters.place.scrollTop);
  });

  function sortBy(sort: HistoryQuery['sort']): void {
    filters.descending = sort === filters.sort ? !filters.descending : HIGHEST_FIRST.includes(sort);
    filters.sort = sort;
  }

  async function remove({ id, game, deal }: AttemptSummary): Promise<void> {
    const text = t('history.deleteText', { game: t(`${game}.name`), deal });
    if (!(await app.confirm({ title: t('history.deleteTitle'), text, action: t('history.delete') }))) return;
    await call('deleteAttempt', id);
    scroller?.focus({ preventScroll: true });
  }
</script>

{#if keys.value?.length === 0}
  <Empty />
{:else}
  <div
    bind:this={scroller}
    bind:clientHeight={height}
    class="panel history small"
    role="table"
    tabindex="-1"
    aria-label={t('stats.history')}
    aria-rowcount={count + 1}
    onscroll={(event) => (scrollTop = filters.place.scrollTop = event.currentTarget.scrollTop)}
  >
    <div class="headings" role="row" aria-rowindex="1" bind:offsetHeight={headingHeight}>
      {#each HISTORY_SORTS as sort (sort)}
        {const order = $derived(filters.descending ? 'descending' : 'ascending')}
        <span role="columnheader" aria-sort={sort === filters.sort ? order : undefined}>
          <button onclick={() => sortBy(sort)}>
            {t(`history.${sort}`)}
            {#if sort === filters.sort}{#if filters.descending}<ArrowDown />{:else}<ArrowUp />{/if}{/if}
          </button>
        </span>
      {/each}
      <span role="columnheader"><span class="unseen">{t('history.actions')}</span></span>
    </div>
    <div class="rows" role="rowgroup" style:height="{listHeight}px">
      <div class="ruler" bind:offsetHeight={rowHeight}></div>
      {#each shown.value?.rows ?? [] as row, offset (row?.id ?? offset)}
        {const index = $derived(shown.value!.first + offset)}
        {#if row}<HistoryRow
            {row}
            {index}
            top={index * rowHeight - skipped}
            onremove={() => remove(row)}
          />{/if}
      {/each}
    </div>
  </div>
  <p class="soft small" role="status">{t('history.count', { count })}</p>
{/if}

<style>
  .history {
    --row-height: round(3rem, 1px);
    flex: 1;
    min-height: min(24rem, 92vh);
    padding: 0;
    overflow: hidden auto;
    overflow-anchor: none;
    line-height: 1.2;
    scrollbar-width: thin;
    scroll-padding-top: 3.2rem;
  }

  .history :global([role='row']) {
    display: grid;
    grid-template-columns:
      minmax(0, 4.9fr) minmax(0, 8.9fr) minmax(0, 4.2fr) minmax(0, 6.8fr) minmax(0, 5fr)
      minmax(0, 3.5fr) minmax(0, 3.8fr) minmax(0, 4fr) 7.7rem;
    column-gap: var(--space-3);
    align-items: center;
    padding-left: var(--space-6);
    border-bottom: 1px solid var(--line);
  }

  .history :global([role='row'] > :last-child) {
    justify-self: end;
  }

  .headings {
    position: sticky;
    top: 0;
    z-index: 1;
    min-height: 3rem;
    background: var(--surface);
  }

  .headings button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    min-height: 2rem;
    font-weight: 800;
    text-align: inherit;
    hyphens: auto;
  }

  .headings > :nth-child(n + 5) {
    display: flex;
    justify-content: end;
    text-align: right;
  }

  .headings :global(.lucide) {
    width: 1em;
  }

  .rows {
    position: relative;
    overflow-y: clip;
  }

  .ruler {
    height: var(--row-height);
  }

  @container statistics (width < 51rem) {
    .history {
      --row-height: round(8rem, 1px);
    }

    .history :global([role='row']) {
      grid-template-columns: repeat(12, minmax(0, 1fr));
      gap: var(--space-2) 0;
      align-content: center;
      align-items: start;
      padding-inline: var(--space-5);
    }

    .history .headings[role] {
      position: static;
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-6);
    }
  }
</style>
