<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeSummary, PracticeView } from '../../shared/practice.ts';
  import EiderMark from '../art/EiderMark.svelte';
  import { leaveTableFor, startPractice } from '../state/actions.ts';
  import { call } from '../state/bridge.ts';
  import Dock from '../table/panels/Dock.svelte';
  import { takeFocus } from '../ui/focus.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import RoundMarks from './RoundMarks.svelte';
  import { wordTally } from './words.ts';

  const { practice }: { practice: PracticeView } = $props();

  const { request, results } = $derived(practice);
  const { game, kind, source } = $derived(request);
  const summary: Latest<PracticeSummary> = latest(() => call('practiceSummary', { game, kind }));
  /** When no mistake is left, there are always puzzles. */
  const isSpent: boolean = $derived(
    source === 'mistakes' && !summary.value?.due && !summary.value?.hasUntried,
  );

  const outcome: string = $derived.by(() => {
    if (source !== 'puzzles')
      return t('round.returning', { count: results.filter(({ returnsInDays }) => returnsInDays).length });
    const points = results.reduce((sum, result) => sum + result.points, 0);
    const way = points > 0 ? 'Up' : points < 0 ? 'Down' : 'Same';
    return t(`round.rating${way}`, { points: Math.abs(points), rating: String(practice.rating) });
  });
</script>

<Dock label={t('command.practice')}>
  {#snippet picture()}<EiderMark />{/snippet}
  <div id="round-summary">
    <div class="row">
      <h2>{wordTally(practice)}</h2>
      <RoundMarks {practice} />
    </div>
    <p>{outcome}</p>
  </div>
  {#snippet actions()}
    <button class="button" onclick={() => leaveTableFor('practice')}>{t('practice.back')}</button>
    {#if summary.value}
      <button
        class="button primary"
        aria-describedby="round-summary"
        onclick={() => startPractice({ game, kind, source: isSpent ? 'puzzles' : source })}
        {@attach takeFocus}
      >
        {t(isSpent ? 'practice.start.puzzles' : 'round.another')}
      </button>
    {/if}
  {/snippet}
</Dock>

<style>
  /* As high as a question's bar, so that the cards keep their size. */
  #round-summary {
    align-content: center;
    min-height: 6.2rem;
  }
</style>
