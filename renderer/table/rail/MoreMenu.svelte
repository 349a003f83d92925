<script lang="ts">
  import type { Command } from '../../../shared/commands.ts';
  import { t } from '../../../shared/messages/index.ts';
  import { app } from '../../state/app.svelte.ts';
  import { canRun, runCommand } from '../../state/commands.ts';
  import { keyLabel } from '../../state/keys.ts';
  import { cycle } from '../input/navigation.ts';

  const GROUPS: Command[][] = [
    ['restart', 'chooseGame', 'daily', 'enterDeal', 'copyLink', 'giveUp'],
    ['moveList', 'setBookmark', 'toBookmark', 'rewind'],
    ['statistics', 'practice', 'rules', 'settings', 'shortcuts'],
  ];

  let menu: HTMLElement;
  let open: boolean = $state(false);

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!open || !step) return;
    event.preventDefault();
    cycle(
      [...menu.querySelectorAll<HTMLElement>('button:enabled')],
      document.activeElement as HTMLElement,
      step,
    )?.focus();
  }

  function choose(command: Command): void {
    menu.hidePopover();
    runCommand(command);
  }
</script>

<svelte:window {onkeydown} />

<div
  bind:this={menu}
  id="more-menu"
  class="panel"
  popover
  onbeforetoggle={(event) => (open = event.newState === 'open')}
>
  {#each open ? GROUPS : [] as group, index (index)}
    <div class="group">
      {#each group as command (command)}
        <button disabled={!canRun(command)} onclick={() => choose(command)}>
          {t(`command.${command}`)}
          <span class="soft small" aria-hidden="true">{keyLabel(command, app.platform)}</span>
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .panel {
    --focus: var(--accent);
    inset: auto auto 0.5rem calc(anchor(right) + 0.7rem);
    max-height: calc(100vh - 1rem);
    padding: var(--space-3);
    color: var(--text);
    box-shadow: var(--shadow);
    position-anchor: auto;
  }

  button {
    display: flex;
    gap: var(--space-7);
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    padding: var(--space-3) var(--space-5);
    border-radius: var(--radius);
    outline-offset: -2px;
    font-weight: 650;
    text-align: left;
  }

  button:enabled:hover {
    background: var(--accent-wash);
  }

  .group + .group {
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  /* On a low page the first group has a column to itself. */
  @media (max-height: 570px) {
    .panel:popover-open {
      display: grid;
      grid-template-columns: auto auto;
    }

    .group:first-child {
      grid-row: span 2;
    }

    .group:nth-child(2) {
      margin: 0;
      padding: 0;
      border: 0;
    }

    button {
      line-height: 1.2;
    }

    span {
      display: none;
    }
  }
</style>
