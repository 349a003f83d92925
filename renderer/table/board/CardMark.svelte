<!-- Each kind differs in its border and its sign as well as its colour. -->
<script lang="ts">
  import type { Rect } from '../geometry/layout.ts';
  import type { Mark, MarkKind } from './marks.ts';

  /** The `badge` is where its sign goes, if not in the corner. */
  const { mark, badge }: { mark: Mark; badge?: Rect } = $props();

  const SIGNS: Record<Exclude<Mark, number>, string> = {
    base: 'M5 2v6M2.4 5.4 5 8l2.6-2.6',
    rider: 'M5 8V2M2.4 4.6 5 2l2.6 2.6',
    twin: 'M2.4 3.6h5.2M2.4 6.4h5.2',
    blocker: 'm2.8 2.8 4.4 4.4m0-4.4L2.8 7.2',
    named: 'M5 2.2v3.2M5 7.7v.1',
    revealed: 'M1.6 5Q5 .8 8.4 5 5 9.2 1.6 5M5 5v.1',
  };
  const kind: MarkKind = $derived(typeof mark === 'number' ? 'named' : mark);
</script>

<div class={kind} data-mark={kind}>
  <svg
    viewBox="0 0 10 10"
    aria-hidden="true"
    style={badge && `left: ${badge.x}px; top: ${badge.y}px; width: ${badge.width}px`}
  >
    {#if typeof mark === 'number'}<text x="5" y="8" font-size="8.5">{mark}</text>{:else}<path
        d={SIGNS[mark]}
      />{/if}
  </svg>
</div>

<style>
  div {
    --weight: max(2px, var(--card-width) * 0.022);
    position: absolute;
    inset: 0;
    border-radius: inherit;
    outline: var(--weight) solid var(--mark);
    outline-offset: calc(-1 * var(--weight));
    background: color-mix(in srgb, var(--mark) 15%, transparent);
  }

  .base {
    --mark: var(--mark-base);
  }

  .rider {
    --mark: var(--mark-rider);
    outline-style: dashed;
  }

  .twin {
    --mark: var(--mark-twin);
  }

  .blocker {
    --mark: var(--mark-blocker);
    outline-style: dotted;
  }

  .named {
    --mark: var(--mark-named);
    --weight: max(2px, var(--card-width) * 0.035);
  }

  .revealed {
    --mark: var(--navy);
    outline-style: dashed;
    background: color-mix(in srgb, var(--mark) 26%, transparent);
  }

  svg {
    position: absolute;
    top: 0;
    right: 0;
    width: max(14px, 20%);
    border-radius: 25%;
    background: var(--mark);
    fill: none;
    stroke: white;
    stroke-width: 1.3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  text {
    fill: white;
    stroke: none;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
