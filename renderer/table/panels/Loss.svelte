<script lang="ts">
  import { t } from '../../../shared/messages/index.ts';
  import { attemptIdOf, type View } from '../../../shared/view.ts';
  import Seascape from '../../art/Seascape.svelte';
  import Outcome from '../../review/Outcome.svelte';
  import { runCommand } from '../../state/commands.ts';
  import { takeFocus } from '../../ui/focus.ts';
  import Dock from './Dock.svelte';
  import NextSteps from './NextSteps.svelte';
  import RewindButton from './RewindButton.svelte';

  const { view }: { view: View } = $props();

  const ending: 'dead-end' | 'circling' | 'locked' | 'gave-up' = $derived(
    view.ending === 'circling' || view.ending === 'locked' || view.ending === 'gave-up'
      ? view.ending
      : 'dead-end',
  );
  const home: number = $derived(view.foundations.reduce((sum, { cards }) => sum + cards.length, 0));
</script>

<Dock label={t(`ending.${ending}`)}>
  {#snippet picture()}<div><Seascape mood="fog" /></div>{/snippet}
  <h2>{t(`ending.${ending}`)}</h2>
  <p class="soft small">
    {view.step === 0 && !attemptIdOf(view) ? t('ending.noFirstMove') : t('ending.lostDetail', { home })}
  </p>
  {#if view.mode === 'game' && view.attemptId}<Outcome {view} />{/if}
  {#snippet actions()}
    {#if view.can.undo}
      <button class="button" onclick={() => runCommand('undo')} {@attach takeFocus}>
        {t('command.undo')}
      </button>
      <RewindButton {view} />
    {/if}
    {#if attemptIdOf(view)}<button class="button" onclick={() => runCommand('restart')}>
        {t('ending.again')}
      </button>{/if}
    <NextSteps {view} />
  {/snippet}
</Dock>

<style>
  /* The part of the scene where the eiders swim. */
  div {
    width: 400%;
    height: 150%;
    translate: -58% -30%;
  }
</style>
