<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { app } from '../state/app.svelte.ts';
  import Overview from './Overview.svelte';
  import Strategy from './Strategy.svelte';
  import { gameWith } from './strategy.ts';
  import { topic } from './topic.svelte.ts';

  const game: GameId = $derived(topic.game ?? app.game);
</script>

<div class="page stack">
  {#if topic.kind}
    <Strategy game={gameWith(topic.kind, game)} kind={topic.kind} />
  {:else}
    <Overview {game} />
  {/if}
</div>

<style>
  .page {
    max-width: 60rem;
  }

  @media (max-height: 570px) {
    .page {
      gap: var(--space-4);
      padding: var(--space-5) var(--space-6);
    }
  }
</style>
