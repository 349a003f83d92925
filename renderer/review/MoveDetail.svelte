<!-- What there is to say of the move that the table is about to show. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { t } from '../../shared/messages/index.ts';
  import { mistakeKindName } from '../../shared/mistakes.ts';
  import {
    chanceAt,
    gradeOf,
    moveAt,
    type Grade,
    type Report,
    type ReviewedMove,
    type ReviewPlace,
  } from '../../shared/review.ts';
  import type { View } from '../../shared/view.ts';
  import BetterPlan from '../advice/BetterPlan.svelte';
  import Explanation from '../advice/Explanation.svelte';
  import MoveName from '../advice/MoveName.svelte';
  import { formatChance } from '../advice/words.ts';
  import { openPractice } from '../practice/open.ts';
  import { placeIn, playback } from './playback.svelte.ts';
  import { explainChoice, wordChoice, wordTurn } from './sentences.ts';

  const { view, report }: { view: View<'review'>; report: Report } = $props();

  const place: ReviewPlace = $derived(placeIn(view));
  const move: ReviewedMove | undefined = $derived(moveAt(report, place));
  const grade: Grade | undefined = $derived(move?.fault ? gradeOf(move.cost) : undefined);
  const onBetter: boolean = $derived(view.review.detour?.better ?? false);
  const length: number = $derived(report.moves.length);
  const heading: string = $derived.by(() => {
    if (!move) return t('review.end');
    return t('step' in place ? 'review.position' : 'review.takenBack', { number: move.step + 1, length });
  });
</script>

{#snippet choice(move: ReviewedMove)}
  {const why = $derived(explainChoice(move))}
  {wordChoice(move)}
  <!-- On the better way, the cards that it numbers have moved on. -->
  {#if why && !onBetter}<Explanation {why} />{/if}
{/snippet}

<section aria-labelledby="review-move">
  <header>
    <h3 id="review-move">{heading}</h3>
    {#if grade}<strong class={grade}>{t(`review.fault.${grade}`)}</strong>{/if}
  </header>
  {#if move?.fault}
    {const { reason, better } = $derived(move.fault!)}
    <p data-reason={reason?.kind}>{@render choice(move)}</p>
    <BetterPlan game={view.game} plan={better} played={onBetter ? view.moveCount - move.step : undefined} />
    <div class="actions">
      <button class="button" onclick={() => (onBetter ? playback.goTo(place) : playback.play(place, true))}>
        {#if onBetter}<Undo />{t('review.backToMove')}{:else}<Play />{t('round.showBetter')}{/if}
      </button>
      {#if reason}
        <button class="link" onclick={() => openPractice(reason.kind, view.game)}>
          {t('review.practise', { kind: mistakeKindName(reason.kind) })}
        </button>
      {/if}
    </div>
  {:else}
    {#if move}
      <p class="played">
        <MoveName game={view.game} named={{ moves: [move.move], onto: move.onto }} />
      </p>
      <p>{@render choice(move)}</p>
    {/if}
    {#if view.review.hasFaceDown}
      {const turn = $derived(move && wordTurn(move))}
      <p class="soft">
        {turn ?? t('review.chance', { chance: formatChance(chanceAt(report, move?.step ?? length)) })}
      </p>
    {/if}
  {/if}
</section>

<style>
  header,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    justify-content: space-between;
  }

  header strong {
    padding: 0 var(--space-4);
    border: 1px solid var(--bad);
    border-radius: 1rem;
    background: var(--bad);
    color: var(--surface);
    font-weight: 800;
  }

  header .slip {
    background: none;
    color: var(--bad);
  }

  .played {
    position: relative;
  }

  .button {
    min-height: 2rem;
    padding-inline: var(--space-4);
  }

  .link {
    min-height: 24px;
    color: var(--accent);
    font-weight: 800;
    text-align: left;
    text-decoration: underline;
  }
</style>
