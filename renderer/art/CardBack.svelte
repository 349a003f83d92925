<script lang="ts">
  import { BACKS, type BackDesign, type BackName } from './backs.ts';
  import Layers from './Layers.svelte';
  import Paper from './Paper.svelte';

  /** A `buried` back shows only its top strip, so it is spared the emblem. */
  const { back, buried = false }: { back: BackName; buried?: boolean } = $props();
  const id: string = $props.id();

  const design: BackDesign = $derived(BACKS[back]);
  const [width, height]: readonly [number, number] = $derived(design.tileSize);
</script>

<svg class="art" viewBox="0 0 200 280" aria-hidden="true">
  <pattern {id} x="100" y="140" {width} {height} patternUnits="userSpaceOnUse">
    <Layers layers={design.tile} />
  </pattern>
  <Paper />
  <rect x="8" y="8" width="184" height="264" rx="8" fill={design.ground} />
  <rect
    x="15"
    y="15"
    width="170"
    height="250"
    rx="4"
    fill="url(#{id})"
    stroke={design.trim}
    stroke-width="1.8"
  />
  {#if !buried}<Layers layers={design.emblem} transform="translate(100 140)" />{/if}
</svg>
