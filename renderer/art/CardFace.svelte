<script lang="ts">
  import { ace } from './aces.ts';
  import Court from './Court.svelte';
  import Layers from './Layers.svelte';
  import { corners, jumboSuit, LARGE_BODY_SCALE, pips, type IndexSize, type Lettering } from './layout.ts';
  import Paper from './Paper.svelte';
  import { SUIT_COLOURS, toSuit, type Suit } from './suits.ts';

  /** @param strip how much of the card shows, in card widths, if another lies on it */
  const { card, index = 'standard', strip }: { card: string; index?: IndexSize; strip?: number } = $props();

  const rank: string = $derived(card.charAt(0));
  const suit: Suit = $derived(toSuit(card.charAt(1)));
  const colour: string = $derived(SUIT_COLOURS[suit]);
  const scale: number = $derived(index === 'large' ? LARGE_BODY_SCALE : 1);
  const lettering: Lettering = $derived(corners(rank, suit, index, index === 'jumbo' ? strip : undefined));
</script>

<svg class="art" viewBox="0 0 200 280" aria-hidden="true">
  <Paper />
  {#if index === 'jumbo'}
    <!-- A covered card shows nothing but its index, so that nothing on it is half hidden. -->
    {#if strip === undefined}<path d={jumboSuit(suit)} fill={colour} />{/if}
  {:else if rank === 'A'}
    <Layers layers={ace(suit)} transform="translate(100 140) scale({scale})" />
  {:else if rank === 'J' || rank === 'Q' || rank === 'K'}
    <Court {rank} {suit} {scale} />
  {:else}
    <path d={pips(rank, suit, index)} fill={colour} />
  {/if}
  <path
    d={lettering.rank}
    fill="none"
    stroke={colour}
    stroke-width={lettering.weight}
    stroke-linecap="square"
    stroke-linejoin="round"
  />
  <path d={lettering.suit} fill={colour} />
</svg>
