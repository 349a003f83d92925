<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import EiderMark from '../art/EiderMark.svelte';
  import { runCommand } from '../state/commands.ts';
  import { takeFocus } from '../ui/focus.ts';

  let resume: HTMLElement;

  /** They work with the focus on nothing too, since a screen reader may keep the letter P for itself. */
  function onkeydown(event: KeyboardEvent): void {
    const isOurs = event.target === resume || event.target === document.body;
    if (!isOurs || (event.key !== 'Enter' && event.key !== ' ')) return;
    event.preventDefault();
    if (!event.repeat) runCommand('pause');
  }
</script>

<svelte:window {onkeydown} />

<div class="paused">
  <div class="panel stack">
    <span><EiderMark /></span>
    <h2>{t('table.paused')}</h2>
    <button bind:this={resume} class="button primary" onclick={() => runCommand('pause')} {@attach takeFocus}>
      {t('table.resume')}
    </button>
  </div>
</div>

<style>
  .paused {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
  }

  .panel {
    justify-items: center;
    padding: var(--space-7) var(--space-8);
  }

  span {
    width: 5rem;
    height: 5rem;
    padding: var(--space-3);
    border-radius: 50%;
    background: var(--ice);
  }
</style>
