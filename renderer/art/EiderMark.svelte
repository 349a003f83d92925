<script lang="ts">
  import { DRAKE, SILHOUETTE } from './eider.ts';
  import { repeat, place } from './geometry.ts';
  import { line, type Layer } from './layer.ts';
  import Layers from './Layers.svelte';
  import { ICE, TEAL } from './palette.ts';

  const ripple = (count: number, x: number, y: number): string =>
    repeat(count, (i) => place('M0 0C7 0 7 -4 14 -4C21 -4 21 0 28 0', x + i * 28, y));

  const layers: Layer[] = [
    // The pale rim keeps the black cap and flanks from vanishing on a dark ground.
    line(SILHOUETTE, ICE, 5.5),
    ...DRAKE,
    line(ripple(4, 4, 97), TEAL, 7),
    line(ripple(2, 32, 108), TEAL, 4.5),
  ];
</script>

<svg class="art" viewBox="-2 2 124 124" aria-hidden="true"><Layers {layers} /></svg>
