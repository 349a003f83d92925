<!-- A home tile's way to the practice that is waiting: positions that have come back, or else new mistakes. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeSummary } from '../../shared/practice.ts';
  import { startPractice } from '../state/actions.ts';
  import { call } from '../state/bridge.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';

  const { game }: { game: GameId } = $props();

  const summary: Latest<PracticeSummary> = latest(() => call('practiceSummary', game));
  const { due, own } = $derived(summary.value?.all ?? { due: 0, own: 0 });
  const words: string = $derived(due > 0 ? t('home.due', { count: due }) : t('home.own'));
</script>

{#if due + own > 0}
  <button
    class="small panel-link"
    aria-label={t('home.action', { action: words, game: t(`${game}.name`) })}
    onclick={() => startPractice({ game })}
  >
    <Target /><strong>{words}</strong>
  </button>
{/if}
