<!-- Each game's figures in a column of its own, since a record of one game says nothing of another. -->
<script lang="ts">
  import type { GameId } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import { FIGURE_NAMES, type Figures } from './figures.ts';

  const { columns }: { columns: { game: GameId; figures: Figures }[] } = $props();
</script>

<section class="panel" style:--games={columns.length}>
  <table aria-label={t('stats.byGame')}>
    <thead>
      <tr>
        <td></td>
        {#each columns as { game } (game)}<th scope="col">{t(`${game}.name`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each FIGURE_NAMES as name (name)}
        <tr data-figure={name}>
          <th scope="row" class="soft small">{t(`figure.${name}`)}</th>
          {#each columns as { game, figures } (game)}
            {const figure = $derived(figures[name])}
            <td>
              {#if figure}<strong class="value">{figure.value}</strong>{/if}
              <span class="soft small">{figure ? figure.note : t('figure.fixed')}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    padding-block: var(--space-4) var(--space-3);
  }

  table,
  thead,
  tbody {
    display: block;
  }

  tr {
    display: grid;
    grid-template-columns: minmax(0, 9rem) repeat(var(--games), minmax(0, 1fr));
    gap: 0 var(--space-4);
    align-items: baseline;
    padding-block: var(--space-2);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th {
    font-weight: 750;
    text-align: left;
  }

  thead th {
    font: 600 var(--size-l) / 1.25 var(--title-face);
  }

  td {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    align-items: baseline;
  }

  strong {
    min-width: 2.2rem;
    font-weight: 800;
  }

  @container statistics (width < 36rem) {
    tr {
      grid-template-columns: repeat(var(--games), minmax(0, 1fr));
    }

    tr > :first-child {
      grid-column: 1 / -1;
    }

    thead th {
      font-size: var(--size-m);
    }

    td {
      flex-direction: column;
    }
  }
</style>
