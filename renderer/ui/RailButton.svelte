<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const {
    icon: Icon,
    label,
    ...attributes
  }: { icon: Component; label: string } & HTMLButtonAttributes = $props();
</script>

<button {...attributes}><Icon />{label}</button>

<style>
  button {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    padding: var(--space-2) 0;
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: var(--size-xs);
    font-weight: 700;
  }

  button :global(svg) {
    font-size: var(--size-m);
  }

  button:enabled:hover,
  button[aria-current='page'] {
    background: var(--rail-raised);
  }

  button[aria-current='page'] {
    box-shadow: inset 3px 0 var(--ochre);
  }

  @media (min-width: 1200px) {
    button {
      flex-direction: row;
      gap: var(--space-5);
      padding: var(--space-4) var(--space-5);
      font-size: var(--size-m);
    }
  }

  @media (min-width: 640px) and (max-height: 620px) {
    button {
      flex: 0 1 2.2rem;
      flex-direction: row;
      gap: var(--space-3);
      min-height: 24px;
      padding: 0 var(--space-3);
      font-size: var(--size-s);
      line-height: 1;
      text-align: left;
    }
  }
</style>
