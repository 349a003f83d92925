<!-- Why the coach has no move, and the ways forward. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import Repeat from '@lucide/svelte/icons/repeat';
  import X from '@lucide/svelte/icons/x';
  import { explainLock, type LockProof } from '../../../shared/locks.ts';
  import { t } from '../../../shared/messages/index.ts';
  import type { Impasse, View } from '../../../shared/view.ts';
  import type { Why } from '../../../shared/why.ts';
  import Explanation from '../../advice/Explanation.svelte';
  import { intend } from '../../state/actions.ts';
  import { runCommand } from '../../state/commands.ts';
  import Bubble from './Bubble.svelte';
  import EndButton from './EndButton.svelte';
  import RewindButton from './RewindButton.svelte';

  const { view, impasse }: { view: View; impasse: Impasse } = $props();

  const { lock } = $derived(view.coach);
  let playsOn: boolean = $state(false);

  /** A card that went home too soon may lie under others by now, where no number can be seen. */
  function explain(proof: LockProof): Why {
    const { parts, cards } = explainLock(proof);
    const buried = view.foundations.flatMap((foundation) => foundation.cards.slice(0, -1));
    return { parts, cards: cards.filter((card) => !buried.includes(card)) };
  }
</script>

{#if lock}
  <Bubble icon={Lock}>
    <p>{lock.after > 0 ? t('lock.since', { number: lock.after }) : t('lock.dealt')}</p>
    <p class="detail"><Explanation why={explain(lock.proof)} /></p>
    {#snippet actions()}
      {#if lock.after > 0}
        <button class="button" onclick={() => intend({ type: 'unlock' })}>{t('lock.back')}</button>
      {/if}
      <EndButton {view} />
    {/snippet}
  </Bubble>
{:else if impasse !== 'locked'}
  <Bubble icon={Repeat} guarded>
    {t(`impasse.${impasse}`)}
    {#snippet actions()}
      {#if view.can.undo}
        <button class="button" onclick={() => runCommand('undo')}>{t('command.undo')}</button>
        <RewindButton {view} />
      {/if}
      <EndButton {view} />
    {/snippet}
  </Bubble>
{:else if !playsOn}
  <Bubble icon={Lock} guarded>
    {t('impasse.locked')}
    {#snippet actions()}
      <button class="button" title={t('rail.hintNote')} onclick={() => runCommand('hint')}>
        {t('impasse.why')}
      </button>
      <button class="button" title={t('rail.hintNote')} onclick={() => intend({ type: 'unlock' })}>
        {t('lock.back')}
      </button>
      <EndButton {view} />
      <button
        class="icon-button"
        aria-label={t('impasse.playOn')}
        title={t('impasse.playOn')}
        onclick={() => (playsOn = true)}
      >
        <X />
      </button>
    {/snippet}
  </Bubble>
{/if}
