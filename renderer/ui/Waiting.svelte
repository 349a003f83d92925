<!-- Says, on any screen, that a request for the table is taking a while, and offers to call it off. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import { app } from '../state/app.svelte.ts';
  import { call } from '../state/bridge.ts';

  /** Most requests are answered sooner, so it never flickers. */
  const PATIENCE_MS = 400;

  const isDealing: boolean = $derived(app.request?.name === 'start' || app.request?.name === 'openGame');
  let isLate: boolean = $state(false);
  $effect(() => {
    isLate = false;
    const timer = app.request && setTimeout(() => (isLate = true), PATIENCE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div aria-live="polite">
  {#if isLate && !app.dialog}
    <p class="panel row">
      {t(isDealing ? 'table.dealing' : 'advice.thinking')}
      <button class="button" onclick={() => call('cancelRequest')}>{t('action.cancel')}</button>
    </p>
  {/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 2000;
    inset: 50% auto auto 50%;
    gap: var(--space-6);
    padding-left: var(--space-7);
    background: var(--rail);
    box-shadow: var(--shadow);
    color: var(--on-rail);
    font-weight: 700;
    translate: -50% -50%;
  }

  button {
    --focus: var(--ochre);
    color: var(--text);
  }
</style>
