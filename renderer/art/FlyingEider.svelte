<script lang="ts">
  import { FLYING_DRAKE, FLYING_HEN } from './flight.ts';
  import Layers from './Layers.svelte';

  const { hen = false }: { hen?: boolean } = $props();
</script>

<svg viewBox="0 0 162 104" aria-hidden="true"><Layers layers={hen ? FLYING_HEN : FLYING_DRAKE} /></svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
