<!-- The bar down the left of every screen. It is at the side so that columns get the window's full height. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/messages/index.ts';
  import { app } from '../state/app.svelte.ts';

  const { label, children }: { label: string; children?: Snippet } = $props();
</script>

<nav aria-label={label}>
  {#if app.worded && app.playerName}
    <p title={t('players.turn', { name: app.playerName })}><bdi>{app.playerName}</bdi></p>
  {/if}
  {@render children?.()}
</nav>

<style>
  nav {
    --focus: var(--ochre);
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-1);
    width: 5.9rem;
    padding: var(--space-3);
    overflow: hidden auto;
    border-right: 1px solid var(--rail-raised);
    background: var(--rail);
    color: var(--on-rail);
    scrollbar-width: thin;
  }

  p {
    flex: none;
    padding-inline: var(--space-3);
    overflow: hidden;
    color: var(--ochre);
    font-size: var(--size-s);
    font-weight: 800;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media (min-width: 1200px) {
    p {
      font-size: var(--size-l);
    }

    nav {
      width: 10.4rem;
      padding: var(--space-5) var(--space-4);
    }
  }

  /* A low page is short of height before it is short of width, so labels go beside their icons. */
  @media (min-width: 640px) and (max-height: 620px) {
    nav {
      gap: 0;
      width: 8.6rem;
      padding: var(--space-2);
    }

    p {
      font-size: var(--size-s);
      text-align: left;
    }
  }
</style>
