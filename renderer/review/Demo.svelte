<!-- A win that the solver found, played by itself. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { t } from '../../shared/messages/index.ts';
  import type { View } from '../../shared/view.ts';
  import { intend, stepBack } from '../state/actions.ts';
  import Dock from '../table/panels/Dock.svelte';
  import { takeFocus } from '../ui/focus.ts';
  import Controls from './Controls.svelte';
  import { playback } from './playback.svelte.ts';

  const { view }: { view: View } = $props();

  let slider: HTMLElement | undefined = $state();
  onMount(() => void (playback.playing = true));
</script>

<Dock label={t('mode.demo')}>
  <div>
    <Controls {view} {slider} />
    <input
      bind:this={slider}
      type="range"
      aria-label={t('moves.position')}
      max={view.stepCount}
      value={view.step}
      oninput={(event) => playback.goTo({ step: event.currentTarget.valueAsNumber })}
      {@attach takeFocus}
    />
  </div>
  <p class="small soft">{t('review.demo')}</p>
  {#snippet actions()}
    <button class="button" disabled={!view.can.retry} onclick={() => intend({ type: 'retry' })}>
      {t('review.retry')}
    </button>
    <button class="button primary" onclick={stepBack}>{t('review.back')}</button>
  {/snippet}
</Dock>

<style>
  div {
    display: flex;
    gap: var(--space-4);
  }

  input {
    flex: 1;
    min-width: 0;
  }

  p {
    margin-left: var(--space-4);
  }
</style>
