<svelte:options namespace="svg" />

<script lang="ts">
  import type { Layer } from './layer.ts';

  const { layers, transform, id }: { layers: readonly Layer[]; transform?: string; id?: string } = $props();
</script>

<g {id} {transform} stroke-linecap="round" stroke-linejoin="round">
  {#each layers as { d, fill, stroke, width, opacity }, i (i)}
    <path {d} {fill} {stroke} stroke-width={width} fill-opacity={opacity} stroke-opacity={opacity} />
  {/each}
</g>
