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
    padding: 0.36rem 0 0.26rem;
    border-radius: var(--radius);
    outline-offset: -2px;
    font-size: 0.82rem;
    font-weight: 700;
  }

  button :global(svg) {
    font-size: 1.05rem;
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
      gap: 0.7rem;
      padding: 0.6rem 0.7rem;
      font-size: 1rem;
    }
  }
</style>
