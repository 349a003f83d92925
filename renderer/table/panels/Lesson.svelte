<script lang="ts">
  import { t } from '../../../shared/messages/index.ts';
  import type { View } from '../../../shared/view.ts';
  import EiderMark from '../../art/EiderMark.svelte';
  import { openGame } from '../../state/actions.ts';
  import { takeFocus } from '../../ui/focus.ts';
  import { guardPanel } from '../../ui/guard.ts';
  import Dock from './Dock.svelte';

  const { view }: { view: View<'lesson'> } = $props();

  const texts: string[] = $derived(t(`${view.game}.lesson`).split('\n'));
</script>

<Dock label={t('mode.lesson')}>
  {#snippet picture()}<EiderMark />{/snippet}
  <div aria-live="polite">
    <h2 class="soft">
      {view.lessonMove
        ? t('lesson.step', { step: view.step + 1, steps: texts.length - 1 })
        : t('lesson.complete')}
    </h2>
    <p>{texts[view.step]}</p>
  </div>
  {#snippet actions()}
    {#if view.lessonMove}
      <button class="button" onclick={() => openGame(view.game)}>{t('lesson.skip')}</button>
    {:else}
      <button
        class="button primary"
        onclick={() => openGame(view.game)}
        {@attach takeFocus}
        {@attach guardPanel}
      >
        {t('lesson.play')}
      </button>
    {/if}
  {/snippet}
</Dock>

<style>
  h2 {
    font: 800 var(--size-s) var(--text-face);
  }

  /* The same height at every step, so that the cards keep their size. */
  p {
    min-height: 3lh;
    font-weight: 650;
    line-height: 1.3;
  }
</style>
