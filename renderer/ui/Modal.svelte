<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../../shared/messages/index.ts';
  import { dismissDialog } from '../state/actions.ts';
  import { app, type Dialog } from '../state/app.svelte.ts';
  import { guardDialog } from './guard.ts';

  const { title, width = 27, children }: { title: string; width?: number; children: Snippet } = $props();

  // The close event comes late, when another dialog may have opened.
  const own: Dialog | undefined = app.dialog;

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // The browser focuses a group's first choice, which then looks chosen beside the one that is.
    dialog.querySelector<HTMLElement>('fieldset:focus-within :checked')?.focus();
    return () => opener?.focus({ preventScroll: true });
  }
</script>

<dialog
  class="panel"
  aria-labelledby="dialog-title"
  style:width="{width}rem"
  {@attach open}
  {@attach guardDialog}
  onclose={() => app.dialog === own && dismissDialog()}
>
  <div class="stack">
    <h2 id="dialog-title">{title}</h2>
    {@render children()}
  </div>
  <button class="icon-button" aria-label={t('action.close')} onclick={() => dismissDialog()}><X /></button>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 1.5rem);
    max-height: calc(100vh - 1.5rem);
    margin: auto;
    padding: var(--space-7);
    color: inherit;
    box-shadow: var(--shadow);
  }

  dialog::backdrop {
    background: rgb(4 18 26 / 0.55);
  }

  h2 {
    padding-right: var(--space-8);
    font-size: var(--size-xl);
  }

  button {
    position: absolute;
    top: 0.9rem;
    right: 0.9rem;
  }

  /* The buttons that answer it stay in sight while the rest scrolls. */
  dialog :global(footer) {
    position: sticky;
    bottom: 0;
    z-index: 2;
    justify-content: flex-end;
    background: var(--surface);
    box-shadow: 0 var(--space-5) var(--surface);
  }

  @media (max-height: 570px) {
    dialog {
      max-height: calc(100vh - 0.5rem);
      padding: var(--space-5) var(--space-6);
    }

    button {
      top: 0.5rem;
    }

    dialog :global(.stack) {
      gap: var(--space-4);
    }
  }
</style>
