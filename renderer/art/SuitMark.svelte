<script lang="ts">
  import { SUIT_PATHS, toSuit } from './suits.ts';

  const { suit }: { suit: string } = $props();
</script>

<svg class="art" viewBox="-50 -50 100 100" aria-hidden="true">
  <path d={SUIT_PATHS[toSuit(suit)]} fill="currentColor" />
</svg>
