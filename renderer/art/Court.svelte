<svelte:options namespace="svg" />

<script lang="ts">
  import { belt, figure, WASHES, type CourtRank } from './courts/figures.ts';
  import Layers from './Layers.svelte';
  import { SUIT_COLOURS, type Suit } from './suits.ts';

  const { rank, suit, scale }: { rank: CourtRank; suit: Suit; scale: number } = $props();
  const id: string = $props.id();
</script>

<!-- The frame keeps its width when the figure shrinks, so that it lines up with the index. -->
<rect
  x="11"
  y={140 - 101 * scale}
  width="178"
  height={202 * scale}
  rx="7"
  fill={WASHES[suit]}
  fill-opacity="0.24"
  stroke={SUIT_COLOURS[suit]}
  stroke-width="1.2"
/>
<g transform="translate(100 140) scale({scale})">
  <Layers {id} layers={figure(rank, suit)} transform="translate(0 -101)" />
  <use href="#{id}" transform="rotate(180)" />
  <Layers layers={belt(rank, suit)} />
</g>
