<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from './layer.ts';

  const { layers, transform, id }: { layers: readonly Layer[]; transform?: string; id?: string } = $props();
</script>

<g {id} {transform} stroke-linecap="round" stroke-linejoin="round">
  {#each layers as layer, i (i)}
    <path
      d={layer.d}
      fill={layer.fill}
      stroke={layer.stroke}
      stroke-width={layer.width}
      fill-opacity={layer.opacity}
      stroke-opacity={layer.opacity}
      transform={layer.transform}
    />
  {/each}
</g>
