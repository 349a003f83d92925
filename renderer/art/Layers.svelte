<svelte:options namespace="svg" />

<script lang="ts" module>
  import type { Layer } from './layer.ts';

  /** A table has a thousand paths that never change, so they are spared Svelte's bookkeeping. */
  function pathOf({ d, fill, stroke, width, opacity, transform }: Layer): SVGPathElement {
    const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
    const attributes = {
      d,
      fill,
      stroke,
      transform,
      'stroke-width': width,
      'fill-opacity': opacity,
      'stroke-opacity': opacity,
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) path.setAttribute(name, String(value));
    }
    return path;
  }
</script>

<script lang="ts">
  const { layers, transform, id }: { layers: readonly Layer[]; transform?: string; id?: string } = $props();
</script>

<g
  {id}
  {transform}
  stroke-linecap="round"
  stroke-linejoin="round"
  {@attach (group: Element) => group.replaceChildren(...layers.map(pathOf))}
></g>
