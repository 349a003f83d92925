<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import type { View } from '../../shared/view.ts';
  import { stepBack } from '../state/actions.ts';
  import Dock from '../table/panels/Dock.svelte';
  import PlayAgain from './PlayAgain.svelte';

  const { view }: { view: View<'retry'> } = $props();
</script>

<Dock label={t('mode.retry')}>
  <div role="alert">
    <h2>{t('retry.title')}</h2>
    <p class="soft small">{t('retry.text')}</p>
  </div>
  {#snippet actions()}
    <PlayAgain game={view.game} id={view.retried} />
    <button class="button" onclick={stepBack}>{t('review.back')}</button>
  {/snippet}
</Dock>

<style>
  h2 {
    font-size: var(--size-l);
  }
</style>
