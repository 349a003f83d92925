<!-- A bar under the table. It takes its own room, so it never hides a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { guardPanel } from '../../ui/guard.ts';

  const {
    label,
    picture,
    children,
    actions,
  }: { label: string; picture?: Snippet; children: Snippet; actions: Snippet } = $props();
</script>

<section aria-label={label} {@attach guardPanel}>
  {#if picture}<div class="picture">{@render picture()}</div>{/if}
  <div class="text">{@render children()}</div>
  <div class="row">{@render actions()}</div>
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-6);
    align-items: center;
    max-height: 50%;
    padding: var(--space-4) var(--space-6) var(--space-4) var(--space-5);
    overflow: auto;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .picture {
    flex: none;
    width: 6.4rem;
    height: 4.3rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--ice);
  }

  .text {
    flex: 1 1 10rem;
    min-width: 0;
  }

  .row {
    margin-left: auto;
  }

  @media (max-width: 1000px) {
    .row :global(.button) {
      padding-inline: var(--space-4);
    }
  }

  @media (max-width: 800px) {
    .picture {
      display: none;
    }
  }
</style>
