<!-- How far a round has come: a mark for each position, and the same in words. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import type { PracticeView } from '../../shared/practice.ts';
  import { wordPlace } from './words.ts';

  const { practice }: { practice: PracticeView } = $props();
  const { place, length, results } = $derived(practice);
</script>

<span class="marks soft small">
  {#each { length }, index (index)}
    {const outcome = $derived(results[index]?.outcome)}
    <i class={[outcome, { current: index === place }]} aria-hidden="true">
      {#if outcome === 'right'}<Check />{:else if outcome === 'wrong' || outcome === 'shown'}<X
        />{:else if outcome}<Minus />{/if}
    </i>
  {/each}
  {#if place < length}<span>{wordPlace(practice)}</span>{/if}
</span>

<style>
  .marks {
    display: flex;
    gap: var(--space-1);
    align-items: center;
  }

  .marks > span {
    margin-left: var(--space-3);
  }

  i {
    display: grid;
    place-content: center;
    width: 1.1rem;
    height: 1.1rem;
    border: 1px solid var(--outline);
    border-radius: 50%;
    font-size: var(--size-xs);
  }

  i :global(svg) {
    width: 1em;
    stroke-width: 3.5;
  }

  .current {
    border: 2px solid var(--accent);
  }

  .right {
    border-color: var(--good);
    background: var(--good);
    color: var(--surface);
  }

  .wrong,
  .shown {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--surface);
  }
</style>
