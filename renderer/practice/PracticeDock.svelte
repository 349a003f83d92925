<!-- The bar under the table, for a position to solve and for its answer. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { explainClaims } from '../../shared/claims.ts';
  import { explainLock } from '../../shared/locks.ts';
  import { t, type MessageId } from '../../shared/messages/index.ts';
  import type { PracticeView, TryResult } from '../../shared/practice.ts';
  import type { View } from '../../shared/view.ts';
  import BetterPlan from '../advice/BetterPlan.svelte';
  import Explanation from '../advice/Explanation.svelte';
  import { wordCost } from '../advice/words.ts';
  import { intend, leaveTableFor } from '../state/actions.ts';
  import Dock from '../table/panels/Dock.svelte';
  import { takeFocus } from '../ui/focus.ts';
  import { guardPanel } from '../ui/guard.ts';
  import RoundMarks from './RoundMarks.svelte';
  import RoundSummary from './RoundSummary.svelte';
  import Verdict from './Verdict.svelte';
  import { wordClue, wordOrigin } from './words.ts';

  const { view }: { view: View<'practice'> } = $props();

  const practice: PracticeView = $derived(view.practice);
  const { place, length, goal, clue, answer, isJudging } = $derived(practice);
  const firstTry: TryResult | undefined = $derived(practice.results[place]);
  const isExample: boolean = $derived(practice.request.source === 'example');
  const onward: MessageId = $derived(place === length - 1 ? 'round.finish' : 'round.next');

  const progress: string = $derived.by(() => {
    if (view.moveCount === 0) return '';
    // A puzzle's move is judged in a moment, so words about that would only flicker.
    if (isJudging) return practice.puzzleRating ? '' : t('advice.thinking');
    return t(goal === 'bestTurn' ? 'round.untilTurn' : 'round.onward');
  });

  /** One button steps through the line, and from its end goes back to the fault. */
  function stepLabel({ outcome, faultStep }: NonNullable<PracticeView['answer']>): MessageId {
    if (!view.can.redo) return outcome === 'wrong' ? 'round.showMistake' : 'round.showTrap';
    return view.step === faultStep && outcome !== 'right' ? 'round.showBetter' : 'round.playOn';
  }

  function next(): void {
    void (isExample ? leaveTableFor('practice') : intend({ type: 'next' }));
  }
</script>

{#if place === length}<RoundSummary {practice} />{:else}
  <Dock label={t('command.practice')}>
    <div id="practice-words">
      <div class="row top">
        <h2>
          {#if answer}
            <Verdict outcome={answer.outcome} helped={firstTry!.helped} />
          {:else}{t(`round.goal.${goal}`)}{/if}
        </h2>
        <span class={['soft small', { spare: answer && !firstTry?.returnsInDays }]}>
          {firstTry?.returnsInDays
            ? t('round.returns', { days: firstTry.returnsInDays })
            : wordOrigin(practice)}
        </span>
        {#if !isExample}<RoundMarks {practice} />{/if}
      </div>
      {#if answer?.fault}
        {const { fault, lock, outcome, step } = $derived(answer)}
        {const mood = $derived(outcome === 'wrong' ? 'played' : 'unplayed')}
        {const why = $derived(
          fault!.reason ? explainClaims(fault!.reason.claims, mood) : lock && explainLock(lock),
        )}
        <p class="small">
          {#if outcome !== 'wrong'}<strong>{t('round.trap')}</strong>{/if}
          {wordCost(fault!, mood)}
          <!-- After a right answer the cards that it names have moved on, until the trap is shown. -->
          {#if why && (outcome !== 'right' || view.step === answer.faultStep)}<Explanation {why} />{/if}
        </p>
        {#if outcome !== 'right'}
          <div class="small">
            <BetterPlan
              game={view.game}
              plan={fault!.better}
              played={view.moveCount > step ? view.moveCount - step : undefined}
              brief
            />
          </div>
        {/if}
      {:else if answer}
        <p>{t('round.noTrap')}</p>
      {:else}
        <p class="soft small">{t(`round.note.${goal}`)}</p>
        <p aria-live="polite">
          {#if clue}<strong>{t('round.clue')}</strong> {wordClue(clue)}{:else}{progress}{/if}
        </p>
      {/if}
    </div>
    {#snippet actions()}
      <div class="choices" {@attach guardPanel}>
        {#if answer}
          <button
            class="button primary wide"
            aria-describedby="practice-words"
            onclick={next}
            {@attach takeFocus}
          >
            {t(isExample ? 'round.toStrategy' : onward)}
          </button>
          <button
            class="button"
            disabled={view.stepCount === 0}
            onclick={() =>
              intend(view.can.redo ? { type: 'redo' } : { type: 'jump', step: answer.faultStep })}
          >
            {t(stepLabel(answer))}
          </button>
          <button class="button" onclick={() => intend({ type: 'again' })}>{t('round.again')}</button>
        {:else}
          <button class="button wide" onclick={() => intend({ type: 'showAnswer' })}>
            {t('round.showAnswer')}
          </button>
          {#if !isExample}
            <button class="button wide" onclick={next}>
              {t(firstTry ? onward : view.moveCount > 0 ? 'round.skipAsMiss' : 'round.skip')}
            </button>
          {/if}
        {/if}
      </div>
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
    grid-column: 1 / -1;
  }

  /* On a narrow page the words need the width. */
  @media (max-width: 1000px) {
    .choices {
      grid-template-columns: auto;
      gap: var(--space-2);
      max-width: 11rem;
    }

    .spare {
      display: none;
    }

    .choices .button {
      min-height: 1.9rem;
      padding-block: 0;
      font-size: var(--size-s);
      line-height: 1.15;
    }

    #practice-words {
      padding-left: 0;
      font-size: var(--size-s);
    }
  }
</style>
