<script lang="ts">
  import { untrack } from 'svelte';
  import { COMMANDS, type Command } from '../shared/commands.ts';
  import { t } from '../shared/messages/index.ts';
  import Dialogs from './dialogs/Dialogs.svelte';
  import { openLink } from './state/actions.ts';
  import { app, type Screen } from './state/app.svelte.ts';
  import { call, onRequests, showError } from './state/bridge.ts';
  import { canRun, isTyping, isUndoOrRedo, runCommand } from './state/commands.ts';
  import { commandFor } from './state/keys.ts';
  import { considerOffer } from './statistics/data/offers.ts';
  import TableScreen from './table/TableScreen.svelte';
  import { takeFocus } from './ui/focus.ts';
  import Messages from './ui/Messages.svelte';
  import Waiting from './ui/Waiting.svelte';

  const AFTER_LAUNCH_MS = 2000;

  let screens: typeof import('./screens.ts') | undefined = $state.raw();
  const elsewhere: Exclude<Screen, 'table'> = $derived(app.screen === 'table' ? 'home' : app.screen);
  const onTable: boolean = $derived(app.screen === 'table' && app.view !== null);
  let visibility: Document['visibilityState'] = $state('visible');
  const playing: boolean = $derived(onTable && !app.dialog && visibility === 'visible');

  // As text, so that main hears only of a real change. A dialog's text field keeps its own undo and redo.
  const enabled: string = $derived(
    COMMANDS.filter((command) => canRun(command) || (app.dialog && isUndoOrRedo(command))).join(),
  );

  onRequests({ command: runCommand, link: (text) => openLink(text).catch(showError), offer: considerOffer });
  // Loaded soon even at the table, so that leaving it is instant, and works after an upgrade has replaced the files.
  $effect(() => {
    const load = async (): Promise<unknown> => (screens = await import('./screens.ts'));
    const timer = setTimeout(load, onTable ? AFTER_LAUNCH_MS : 0);
    return () => clearTimeout(timer);
  });
  $effect(() => void call('enableCommands', enabled.split(',') as Command[]));
  $effect(() => void call('setAtTable', playing));
  $effect(() => {
    const name = app.worded && app.playerName;
    if (app.worded) document.title = name ? t('players.windowTitle', { name }) : t('app.name');
  });
  $effect.pre(() => {
    const { theme, still, settings } = app;
    Object.assign(document.documentElement.dataset, {
      theme,
      still,
      cloth: settings.table,
      fourColour: settings.fourColour,
    });
  });

  /** The table does the same for itself. */
  function arrive(page: HTMLElement): void {
    const heading = page.querySelector('h1') ?? page;
    heading.tabIndex = -1;
    takeFocus(heading);
    untrack(() => app.announce(t(`command.${elsewhere}`)));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    if (event.key === 'Escape' && !app.dialog && !document.querySelector(':popover-open')) {
      return void call(app.request ? 'cancelRequest' : 'leaveFullScreen');
    }
    const command = commandFor(event, app.platform);
    const bare = !event.ctrlKey && !event.metaKey && event.key.length === 1;
    if (!command || (isTyping() && (bare || isUndoOrRedo(command)))) return;
    // Also keeps the menu from running it a second time.
    event.preventDefault();
    if ((!app.dialog || command.startsWith('zoom')) && (!event.repeat || isUndoOrRedo(command)))
      runCommand(command);
  }
</script>

<svelte:window {onkeydown} />
<svelte:document bind:visibilityState={visibility} />

<div class="window">
  <Messages />
  <div class="screen">
    {#if onTable && app.view}
      <TableScreen view={app.view} />
    {:else if screens}
      {const Page = $derived(screens.SCREENS[elsewhere])}
      <screens.Navigation current={elsewhere} />
      {#key elsewhere}
        <main {@attach arrive}>
          <Page />
        </main>
      {/key}
    {/if}
  </div>
</div>
<Waiting />
<Dialogs />

<style>
  .window {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .screen {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  main {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
  }

  /* A heading has the focus only so that reading and Tab start from it. */
  main :global(h1:focus) {
    outline: none;
  }
</style>
