<!-- A game's three cards, fanned out on the cloth. It fills whatever holds it. -->
<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { LOOKS } from '../games/index.ts';
  import SampleCard from './SampleCard.svelte';

  const { game }: { game: GameId } = $props();
</script>

<div class="cloth">
  {#each LOOKS[game].emblem as card (card)}<SampleCard {card} />{/each}
</div>

<style>
  div {
    --card-width: clamp(4.4rem, 14.5vh, 8.5rem);
    display: flex;
    justify-content: center;
    height: 100%;
    padding-top: var(--space-6);
    overflow: hidden;
  }

  div > :global(:first-child) {
    rotate: -10deg;
    translate: 22% 7%;
  }

  div > :global(:last-child) {
    rotate: 10deg;
    translate: -22% 7%;
  }
</style>
