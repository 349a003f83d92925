<script lang="ts">
  import Calendar from '../daily/Calendar.svelte';
  import { app, type Dialog } from '../state/app.svelte.ts';
  import About from './About.svelte';
  import ChooseGame from './ChooseGame.svelte';
  import Confirm from './Confirm.svelte';
  import EnterDeal from './EnterDeal.svelte';
  import { acceptDrag, ondrop, onpaste } from './incoming.ts';
  import Players from './Players.svelte';
  import Shortcuts from './Shortcuts.svelte';

  const open: Dialog[] = $derived(app.dialog ? [app.dialog] : []);
</script>

<svelte:window {onpaste} ondragenter={acceptDrag} ondragover={acceptDrag} {ondrop} />

{#each open as dialog (dialog)}
  {#if dialog.name === 'confirm'}
    <Confirm confirmation={dialog.confirmation} />
  {:else if dialog.name === 'chooseGame'}
    <ChooseGame first={dialog.game ?? app.game} />
  {:else if dialog.name === 'enterDeal'}
    <EnterDeal pasted={dialog.text} />
  {:else if dialog.name === 'daily'}
    <Calendar game={dialog.game} day={dialog.day} />
  {:else if dialog.name === 'players'}
    <Players />
  {:else if dialog.name === 'shortcuts'}
    <Shortcuts />
  {:else}
    <About />
  {/if}
{/each}
