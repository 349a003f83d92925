<!-- The bar under the table, for a position to solve and for its answer. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t, type MessageId } from '../../shared/messages/index.ts';
  import type { PracticeAnswer, PracticeView } from '../../shared/practice.ts';
  import type { View } from '../../shared/view.ts';
  import BetterPlan from '../advice/BetterPlan.svelte';
  import { wordFault } from '../advice/words.ts';
  import { intend, leaveTableFor } from '../state/actions.ts';
  import Dock from '../table/panels/Dock.svelte';
  import { takeFocus } from '../ui/focus.ts';
  import { formatDay } from '../ui/format.ts';
  import { guardPanel } from '../ui/guard.ts';
  import RoundMarks from './RoundMarks.svelte';
  import RoundSummary from './RoundSummary.svelte';
  import Verdict from './Verdict.svelte';

  const { view }: { view: View<'practice'> } = $props();

  const practice: PracticeView = $derived(view.practice);
  const answer: PracticeAnswer | undefined = $derived(practice.answer);
  const prompt: string = $derived.by(() => {
    if (practice.approved < view.moveCount) return t('advice.thinking');
    return t(practice.approved > 0 ? 'round.onward' : `round.find.${practice.task}`);
  });
  const { example } = $derived(practice.topic);
  const next = (): unknown => (example ? leaveTableFor('practice') : intend({ type: 'next' }));
  const isLast: boolean = $derived(practice.number === practice.outcomes.length);

  /** One button steps through the line, and from its end goes back to the fault. */
  function stepLabel({ outcome, step }: PracticeAnswer): MessageId {
    if (!view.can.redo) return outcome === 'wrong' ? 'round.showMistake' : 'round.showTrap';
    return view.step === step && outcome !== 'right' ? 'round.showBetter' : 'round.playOn';
  }
</script>

{#if practice.finished}<RoundSummary game={view.game} {practice} />{:else}
  <Dock label={t('command.practice')}>
    <div id="practice-words" aria-live="polite">
      <div class="row top">
        {#if answer}
          <h2><Verdict outcome={answer.outcome} /></h2>
          {#if answer.returnsInDays}<span class="soft small">
              {t('round.returns', { days: answer.returnsInDays })}
            </span>{/if}
        {:else}
          <h2>
            {practice.ownDay
              ? t('round.own', { date: formatDay(practice.ownDay) })
              : t(example ? 'round.example' : 'round.coachs')}
          </h2>
        {/if}
        {#if !example}<RoundMarks {practice} />{/if}
      </div>
      {#if answer?.fault}
        {const { fault, outcome, step } = $derived(answer)}
        <p class="small">
          {wordFault(fault!, outcome === 'wrong' ? 'played' : 'unplayed')}
        </p>
        {#if outcome !== 'right'}
          <div class="small">
            <BetterPlan
              game={view.game}
              plan={fault!.better}
              played={view.step > step ? view.step - step : undefined}
              brief
            />
          </div>
        {/if}
      {:else}
        <p>{answer ? t('round.noTrap') : prompt}</p>
      {/if}
    </div>
    {#snippet actions()}
      {#if answer}
        <div class="choices" {@attach guardPanel}>
          <button
            class="button primary wide"
            aria-describedby="practice-words"
            onclick={next}
            {@attach takeFocus}
          >
            {t(example ? 'round.toStrategy' : isLast ? 'round.finish' : 'round.next')}
          </button>
          <button
            class="button"
            disabled={view.stepCount === 0}
            onclick={() => intend(view.can.redo ? { type: 'redo' } : { type: 'jump', step: answer.step })}
          >
            {t(stepLabel(answer))}
          </button>
          <button class="button" onclick={() => intend({ type: 'again' })}>{t('round.again')}</button>
        </div>
      {:else}
        <div class="choices" {@attach guardPanel}>
          <button class="button" onclick={() => intend({ type: 'showAnswer' })}>
            {t('round.showAnswer')}
          </button>
          <button class="button" onclick={next}>{t('round.skip')}</button>
        </div>
      {/if}
      <button
        class="icon-button"
        aria-label={t('round.stop')}
        title={t('round.stop')}
        onclick={() => leaveTableFor('practice')}
      >
        <X />
      </button>
    {/snippet}
  </Dock>
{/if}

<style>
  /* As high with a question as with most answers, so that the cards keep their size. */
  #practice-words {
    min-height: 6.2rem;
    padding-left: var(--space-2);
  }

  .top {
    gap: 0 var(--space-5);
  }

  h2 {
    font: 800 var(--size-m) / 1.5 var(--text-face);
  }

  p {
    max-width: 60rem;
    line-height: 1.3;
  }

  .choices {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-3);
  }

  .wide {
    grid-column: span 2;
  }
</style>
