<!-- A card off the table, in the player's deck. Without `card` it lies face down. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import { app } from '../state/app.svelte.ts';

  const { card, small = false, children }: { card?: string; small?: boolean; children?: Snippet } = $props();
</script>

<div class="sample">
  {#if card}
    <CardFace {card} index={app.settings.largeIndex ? 'jumbo' : small ? 'large' : 'standard'} />
  {:else}
    <CardBack back={app.settings.back} />
  {/if}
  {@render children?.()}
</div>

<style>
  div {
    position: relative;
    flex: none;
    width: var(--card-width);
    height: calc(var(--card-width) * 1.4);
    border-radius: calc(var(--card-width) * 0.07);
    box-shadow: 0 0 4px rgb(0 10 16 / 0.45);
    forced-color-adjust: none;
  }
</style>
