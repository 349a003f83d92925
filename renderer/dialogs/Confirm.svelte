<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import { app, type Confirmation } from '../state/app.svelte.ts';
  import { setSetting } from '../state/bridge.ts';
  import { takeFocus } from '../ui/focus.ts';
  import Modal from '../ui/Modal.svelte';

  const { confirmation }: { confirmation: Confirmation } = $props();

  let stopAsking: boolean = $state(false);

  function agree(): void {
    if (stopAsking) setSetting('confirmLeaving', false);
    app.closeDialog(true);
  }
</script>

<Modal title={confirmation.title}>
  {#each confirmation.text.split('\n') as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  {#if confirmation.optional}
    <label class="row"><input type="checkbox" bind:checked={stopAsking} />{t('leave.dontAsk')}</label>
  {/if}
  <footer class="row">
    {#if confirmation.other}
      <button class="button primary" onclick={agree} {@attach takeFocus}>{confirmation.action}</button>
      <button class="button" onclick={() => app.closeDialog('other')}>{confirmation.other}</button>
      <button class="button" onclick={() => app.closeDialog()}>{t('action.cancel')}</button>
    {:else}
      <!-- The focus starts on Cancel, unless the question is a routine one that can be turned off. -->
      <button class="button" onclick={() => app.closeDialog()} {@attach !confirmation.optional && takeFocus}>
        {t('action.cancel')}
      </button>
      <button class="button primary" onclick={agree} {@attach confirmation.optional && takeFocus}>
        {confirmation.action}
      </button>
    {/if}
  </footer>
</Modal>
