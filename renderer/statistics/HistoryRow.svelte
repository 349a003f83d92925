<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Eye from '@lucide/svelte/icons/eye';
  import Minus from '@lucide/svelte/icons/minus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import type { Component } from 'svelte';
  import { t, type MessageId } from '../../shared/messages/index.ts';
  import type { AttemptSummary, Result } from '../../shared/statistics.ts';
  import { review, start } from '../state/actions.ts';
  import { formatClock, formatMoment, formatNumber } from '../ui/format.ts';

  interface Props {
    row: AttemptSummary;
    index: number;
    top: number;
    height: number;
    onremove: () => void;
  }

  const { row, index, top, height, onremove }: Props = $props();

  const ICONS: Record<Result, Component> = { won: Check, lost: X, abandoned: Minus };
  const Icon: Component = $derived(ICONS[row.result]);
</script>

{#snippet action(Picture: Component, label: MessageId, onclick: () => void)}
  <button class="icon-button" aria-label={t(label)} title={t(label)} {onclick}><Picture /></button>
{/snippet}

<div role="row" aria-rowindex={index + 2} style:top="{top}px" style:height="{height}px">
  <span role="cell">{formatMoment(row.endedAt)}</span>
  <span role="cell" class="game">
    <strong>{t(`${row.game}.name`)}</strong> <span class="soft">{row.deal}</span>
  </span>
  <span role="cell">{t(row.level ? `level.${row.level}` : 'stats.none')}</span>
  <span role="cell" class="result {row.result}" title={t(`reason.${row.reason}`)}>
    <Icon />{t(`result.${row.result}`)}
  </span>
  <span role="cell">{formatClock(row.activeMs)}</span>
  <span role="cell">{formatNumber(row.moveCount)}</span>
  <span role="cell">{formatNumber(row.cardsHome)}</span>
  <span role="cell" class="actions">
    {@render action(Eye, 'history.watch', () => review(row.id))}
    {@render action(RotateCcw, 'history.again', () => start(row.game, { from: 'history', id: row.id }))}
    {@render action(Trash, 'history.delete', onremove)}
  </span>
</div>

<style>
  div {
    position: absolute;
    width: 100%;
    white-space: nowrap;
  }

  div:hover {
    background: var(--page);
  }

  .game {
    line-height: 1.2;
  }

  .game > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .result,
  .actions {
    display: flex;
    align-items: center;
  }

  .result {
    gap: 0.2rem;
    color: var(--text-soft);
    font-weight: 800;
  }

  .won {
    color: var(--good);
  }

  .lost {
    color: var(--bad);
  }

  button {
    outline-offset: -2px;
  }
</style>
