<!-- Shows a move on the table: a ring round its cards, and an arrow to where they go. Both pass behind every index and number. -->
<script lang="ts">
  import type { Move } from '../../../shared/moves.ts';
  import { numbered } from '../../advice/numbered.svelte.ts';
  import { arrowFor, type Arrow } from '../geometry/arrow.ts';
  import { labelRects } from '../geometry/labels.ts';
  import type { Point, Rect } from '../geometry/layout.ts';
  import type { Scene } from '../geometry/scene.ts';

  const { scene, move, bad = false }: { scene: Scene; move: Move; bad?: boolean } = $props();
  const id: string = $props.id();

  const size: number = $derived(scene.layout.cardWidth);
  const labels: Rect[] = $derived(labelRects(scene, numbered.cards));
  const arrow: Arrow | undefined = $derived(arrowFor(scene, move, bad, labels));

  const at = ({ x, y }: Point): string => `${x} ${y}`;
</script>

{#if arrow}
  {const { ring, from, bend, to, barbs } = $derived(arrow)}
  <svg class={{ bad }} data-move={move} aria-hidden="true" style:--weight="{Math.max(3, size * 0.034)}px">
    <mask {id} maskUnits="userSpaceOnUse">
      <rect width="100%" height="100%" fill="white" />
      {#each labels as { x, y, width, height }, order (order)}
        <rect x={x - 1} y={y - 1} width={width + 2} height={height + 2} fill="black" />
      {/each}
    </mask>
    {#each ['edge', 'core'] as layer (layer)}
      <g class={layer} mask="url(#{id})">
        <rect
          x={ring.x - 2}
          y={ring.y - 2}
          width={ring.width + 4}
          height={ring.height + 4}
          rx={size * 0.08}
        />
        <path class="shaft" d="M{at(from)}Q{at(bend)} {at(to)}" />
        <path d="M{at(barbs[0])}L{at(to)}L{at(barbs[1])}" />
      </g>
    {/each}
  </svg>
{/if}

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 1500;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }

  .edge {
    stroke: var(--navy);
    stroke-width: calc(var(--weight) + 3px);
  }

  .core {
    stroke: var(--ochre);
    stroke-width: var(--weight);
  }

  .bad .core {
    stroke: var(--buff);
  }

  .bad .shaft {
    stroke-dasharray: calc(var(--weight) * 2) calc(var(--weight) * 3);
  }
</style>
