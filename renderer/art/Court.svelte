<svelte:options namespace="svg" />

<script lang="ts">
  import { SUIT_COLOURS, SUIT_PATHS, type Suit } from './suits.ts';

  const { suit, scale }: { rank: string; suit: Suit; scale: number } = $props();
</script>

<path d={SUIT_PATHS[suit]} fill={SUIT_COLOURS[suit]} transform="translate(100 140) scale({scale})" />
