<script lang="ts">
  import Layers from './Layers.svelte';
  import { AURORA, LIGHTS, scenery, type Mood } from './scenery.ts';

  /** In a strip that is too wide for it, the scene is cropped, or else kept `whole` with more sea to its left. */
  const { mood = 'day', whole = false }: { mood?: Mood; whole?: boolean } = $props();
  const id: string = $props.id();
</script>

<svg
  class="art"
  viewBox="0 0 1200 300"
  preserveAspectRatio={whole ? 'xMaxYMid meet' : 'xMidYMid slice'}
  aria-hidden="true"
>
  <linearGradient id="{id}-sky" x2="0" y2="1">
    <stop stop-color={LIGHTS[mood].sky[0]} />
    <stop offset="1" stop-color={LIGHTS[mood].sky[1]} />
  </linearGradient>
  <g id="{id}-scene">
    <rect width="1200" height="192" fill="url(#{id}-sky)" />
    {#if mood === 'dusk'}
      <linearGradient id="{id}-aurora" x2="0" y2="1">
        <stop stop-color="#8a6be0" stop-opacity="0" />
        <stop offset="0.55" stop-color="#3fd0b0" stop-opacity="0.35" />
        <stop offset="1" stop-color="#a9f5b5" stop-opacity="0.6" />
      </linearGradient>
      {#each AURORA as d (d)}
        <path {d} fill="url(#{id}-aurora)" />
      {/each}
    {/if}
    <Layers layers={scenery(mood)} />
  </g>
  {#if whole}
    <svg x="-6000" width="6004" height="300" viewBox="3 0 1 300" preserveAspectRatio="none">
      <use href="#{id}-scene" />
    </svg>
  {/if}
</svg>
