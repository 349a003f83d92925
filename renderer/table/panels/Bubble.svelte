<!-- One thing that the table has to say. Only its buttons take the pointer, so the cards behind can still be played. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import { guardPanel } from '../../ui/guard.ts';

  interface Props {
    icon?: Component;
    /** Whether it came unasked, and so must not take a click that was meant for a card. */
    guarded?: boolean;
    children: Snippet;
    actions?: Snippet;
  }

  const { icon: Icon, guarded = false, children, actions }: Props = $props();
</script>

<div class="bubble" {@attach guarded && guardPanel}>
  <div class="words">
    {#if Icon}<Icon />{/if}
    <div>{@render children()}</div>
  </div>
  {#if actions}<div class="actions">{@render actions()}</div>{/if}
</div>

<style>
  .bubble,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);
    align-items: center;
  }

  .bubble {
    --surface: var(--ochre);
    --outline: transparent;
    --accent-wash: var(--pistachio);
    --focus: var(--foam);
    max-width: min(100%, 48rem);
    padding: var(--space-4) var(--space-5);
    border: 1px solid var(--on-cloth);
    border-radius: var(--radius-large);
    background: var(--rail);
    color: var(--on-rail);
    font-weight: 700;
    line-height: 1.3;
  }

  .words {
    display: flex;
    flex: 1 1 24rem;
    gap: var(--space-4);
    align-items: center;
    max-width: max-content;
  }

  .words > div {
    flex: 1;
  }

  .words > :global(svg) {
    color: var(--ochre);
  }

  .actions {
    justify-content: end;
    margin-left: auto;
  }

  .actions:not(:has(:global(button))) {
    display: none;
  }

  .bubble :global(.detail) {
    font-weight: 500;
  }

  .bubble :global(button) {
    pointer-events: auto;
  }

  .bubble :global(.button) {
    min-height: 2rem;
    padding-inline: var(--space-5);
  }

  .bubble :global(:is(.button, button:hover)) {
    color: var(--navy);
  }

  @media (max-height: 500px) {
    .bubble {
      padding-block: var(--space-3);
      font-size: var(--size-s);
    }

    .bubble :global(.button) {
      min-height: max(24px, 1.7rem);
    }
  }
</style>
