<script lang="ts">
  import { ace } from './aces.ts';
  import Court from './Court.svelte';
  import Layers from './Layers.svelte';
  import { corners, jumboBody, LARGE_BODY_SCALE, pips, type IndexSize, type Lettering } from './layout.ts';
  import Paper from './Paper.svelte';
  import { SUIT_COLOURS, toSuit, type Suit } from './suits.ts';

  const { card, index = 'standard' }: { card: string; index?: IndexSize } = $props();

  const rank: string = $derived(card.charAt(0));
  const suit: Suit = $derived(toSuit(card.charAt(1)));
  const colour: string = $derived(SUIT_COLOURS[suit]);
  const scale: number = $derived(index === 'large' ? LARGE_BODY_SCALE : 1);
</script>

{#snippet lettering({ rank: d, weight, suit: symbol }: Lettering)}
  <path
    {d}
    fill="none"
    stroke={colour}
    stroke-width={weight}
    stroke-linecap="square"
    stroke-linejoin="round"
  />
  <path d={symbol} fill={colour} />
{/snippet}

<svg class="art" viewBox="0 0 200 280" aria-hidden="true">
  <Paper />
  {#if index === 'jumbo'}
    {@render lettering(jumboBody(rank, suit))}
  {:else if rank === 'A'}
    <Layers layers={ace(suit)} transform="translate(100 140) scale({scale})" />
  {:else if rank === 'J' || rank === 'Q' || rank === 'K'}
    <Court {rank} {suit} {scale} />
  {:else}
    <path d={pips(rank, suit, index)} fill={colour} />
  {/if}
  {@render lettering(corners(rank, suit, index))}
</svg>
