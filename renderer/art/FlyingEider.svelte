<script lang="ts">
  import { FLYING_DRAKE, FLYING_HEN } from './flight.ts';
  import Layers from './Layers.svelte';

  const { hen = false }: { hen?: boolean } = $props();
</script>

<svg class="art" viewBox="0 0 162 104" aria-hidden="true">
  <Layers layers={hen ? FLYING_HEN : FLYING_DRAKE} />
</svg>
