<!-- A home tile's ways to practice: the player's own mistakes while any are waiting, and puzzles. -->
<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Target from '@lucide/svelte/icons/target';
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeSummary } from '../../shared/practice.ts';
  import { startPractice } from '../state/actions.ts';
  import { call } from '../state/bridge.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';

  const { game }: { game: GameId } = $props();

  const asked: Latest<PracticeSummary> = latest(() => call('practiceSummary', { game }));
  const summary: PracticeSummary | undefined = $derived(asked.value);
  const named = (action: string): string => t('home.action', { action, game: t(`${game}.name`) });
  const puzzles: string = $derived(
    summary?.left.puzzles
      ? t('practice.resume.puzzles', { number: summary.left.puzzles + 1 })
      : t('practice.puzzles'),
  );
</script>

{#if summary?.due || summary?.hasUntried}
  {const words = $derived(
    summary.due ? t('practice.due', { count: summary.due }) : t('practice.start.mistakes'),
  )}
  <button
    class="small panel-link"
    aria-label={named(words)}
    onclick={() => startPractice({ game, source: 'mistakes' })}
  >
    <Target /><strong>{words}</strong>
  </button>
{/if}
<button
  class="small panel-link"
  aria-label={named(puzzles)}
  aria-describedby="rating-{game}"
  onclick={() => startPractice({ game, source: 'puzzles' })}
>
  <Puzzle /><span class="puzzles">
    <strong>{puzzles}</strong>
    <span id="rating-{game}">{summary && t('home.rating', { rating: String(summary.rating) })}</span>
  </span>
</button>

<style>
  .puzzles {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: baseline;
    justify-content: space-between;
  }

  [id] {
    font: 600 var(--size-m) var(--title-face);
  }
</style>
