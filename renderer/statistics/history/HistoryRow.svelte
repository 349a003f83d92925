<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Minus from '@lucide/svelte/icons/minus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import type { Component } from 'svelte';
  import { localDay } from '../../../shared/dates.ts';
  import { dateFormat, t, type MessageId } from '../../../shared/messages/index.ts';
  import type { AttemptSummary, Result } from '../../../shared/statistics.ts';
  import { review, start } from '../../state/actions.ts';
  import { app } from '../../state/app.svelte.ts';
  import { formatAccuracy, formatClock, formatDay, formatNumber } from '../../ui/format.ts';
  import StarButton from '../../ui/StarButton.svelte';

  interface Props {
    row: AttemptSummary;
    index: number;
    top: number;
    onremove: () => void;
  }

  const { row, index, top, onremove }: Props = $props();

  const ICONS: Record<Result, Component> = { won: Check, lost: X, abandoned: Minus };
  const Icon: Component = $derived(ICONS[row.result]);
  const isThisYear: boolean = $derived(localDay(row.endedAt).startsWith(app.today.slice(0, 4)));
</script>

{#snippet action(Picture: Component, label: MessageId, onclick: () => void)}
  <button class="icon-button" aria-label={t(label)} title={t(label)} {onclick}><Picture /></button>
{/snippet}

{#snippet mark(Picture: Component, shown: string, said: string)}
  <span class="mark soft" role="img" aria-label={said} title={said}><Picture />{shown}</span>
{/snippet}

{#snippet figure(column: 'activeMs' | 'moveCount' | 'cardsHome', value: string)}
  <span role="cell" class="figure" data-label={t(`history.${column}`)}>{value}</span>
{/snippet}

<div role="row" aria-rowindex={index + 2} style:top="{top}px">
  <span role="cell" class="ended">
    {dateFormat(isThisYear ? { month: 'short', day: 'numeric' } : { dateStyle: 'short' }).format(row.endedAt)}
    <span class="soft">{dateFormat({ timeStyle: 'short' }).format(row.endedAt)}</span>
  </span>
  <span role="cell" class="game">
    <strong>{t(`${row.game}.name`)}</strong>
    <span class="line">
      <span class="soft deal" title={row.deal}>{row.deal}</span>
      {#if row.daily}
        {@render mark(CalendarDays, t('history.daily'), t('history.dailyOf', { date: formatDay(row.daily) }))}
      {/if}
    </span>
  </span>
  <span role="cell" class="level">{t(row.level ? `level.${row.level}` : 'stats.none')}</span>
  <span role="cell" class="outcome">
    <span class="mark result {row.result}" title={t(`reason.${row.reason}`)}>
      <Icon />{t(`result.${row.result}`)}
    </span>
    <span class="line">
      {#if row.clean}{@render mark(Sparkles, t('history.clean'), t('history.cleanWin'))}{/if}
      {#if row.help > 0}
        {@render mark(Lightbulb, formatNumber(row.help), t('history.help', { count: row.help }))}
      {/if}
      {#if row.undos > 0}
        {@render mark(Undo, formatNumber(row.undos), t('history.undos', { count: row.undos }))}
      {/if}
    </span>
  </span>
  <span role="cell" class="figure" data-label={t('history.accuracy')}>
    {#if !row.hasFirstLine}
      <span class="soft" title={t('history.unrecordedWhy')}>{t('history.unrecorded')}</span>
    {:else if row.evaluation === null}
      {@render mark(Hourglass, '', t('history.waiting'))}
    {:else}
      <strong>{formatAccuracy(row.accuracy)}</strong>
    {/if}
  </span>
  {@render figure('activeMs', formatClock(row.activeMs))}
  {@render figure('moveCount', formatNumber(row.moveCount))}
  {@render figure('cardsHome', formatNumber(row.cardsHome))}
  <span role="cell" class="actions">
    <StarButton game={row.game} deal={row.deal} level={row.level} starred={row.starred} />
    {@render action(Eye, 'history.watch', () => review(row.id))}
    {@render action(RotateCcw, 'history.again', () => start(row.game, { from: 'history', id: row.id }))}
    {@render action(Trash, 'history.delete', onremove)}
  </span>
</div>

<style>
  div {
    position: absolute;
    width: 100%;
    height: var(--row-height);
  }

  div:hover {
    background: var(--page);
  }

  [role='cell'] {
    display: grid;
    min-width: 0;
  }

  .figure {
    justify-items: end;
    text-align: right;
  }

  .game strong,
  .deal {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .line,
  .mark,
  .actions[role] {
    display: flex;
    align-items: center;
    min-width: 0;
  }

  .line {
    gap: var(--space-4);
  }

  .mark {
    flex: none;
    gap: var(--space-2);
  }

  /* Where the deal's name needs the room, the word wraps out of sight and the picture stays. */
  .game .mark {
    flex: 0 9999 auto;
    flex-wrap: wrap;
    min-width: 1.05em;
    height: 1lh;
    overflow: hidden;
  }

  .game .mark :global(.lucide) {
    height: 1lh;
  }

  .mark :global(.lucide) {
    width: 1.05em;
    height: 1.05em;
  }

  .result {
    color: var(--text-soft);
    font-weight: 800;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  .actions :global(button) {
    width: 1.85rem;
    outline-offset: -2px;
  }

  /* Too narrow for columns, so each game is a card whose figures carry their own names. */
  @container statistics (width < 51rem) {
    .game {
      grid-area: 1 / 1 / 2 / 7;
    }

    .actions {
      grid-area: 1 / 7 / 2 / -1;
      justify-self: end;
    }

    .outcome,
    .ended {
      grid-area: 2 / 1 / 3 / 6;
    }

    .ended {
      grid-column: 6 / 10;
    }

    .level {
      grid-area: 2 / 10 / 3 / -1;
      justify-items: end;
    }

    .figure {
      grid-area: 3 / span 3;
      justify-items: start;
      text-align: left;
    }

    .figure::before {
      color: var(--text-soft);
      content: attr(data-label) / '';
      font-size: 0.85em;
    }
  }
</style>
