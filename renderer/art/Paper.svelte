<svelte:options namespace="svg" />

<script lang="ts">
  import { EDGE, PAPER } from './palette.ts';
</script>

<rect x="0.75" y="0.75" width="198.5" height="278.5" rx="14" fill={PAPER} stroke={EDGE} stroke-width="1.5" />
