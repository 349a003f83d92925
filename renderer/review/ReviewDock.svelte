<!-- Under the table: the slider over the game. Where cards lay face down, it is drawn as a graph of the odds. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { joinSentences, t } from '../../shared/messages/index.ts';
  import { chanceAt, gradeOf, moveAt, stepOf, type ReviewView } from '../../shared/review.ts';
  import type { View } from '../../shared/view.ts';
  import { formatChance } from '../advice/words.ts';
  import { moveWords } from '../table/feedback/speech.ts';
  import { takeFocus } from '../ui/focus.ts';
  import Controls from './Controls.svelte';
  import { curveInWords } from './curve.ts';
  import Graph from './Graph.svelte';
  import Legend from './Legend.svelte';
  import { placeIn, playback } from './playback.svelte.ts';

  const { view }: { view: View<'review'> } = $props();

  let slider: HTMLElement | undefined = $state();
  const review: ReviewView = $derived(view.review);
  const place: number = $derived(stepOf(review.report, placeIn(view)));
  const spokenPlace: string | undefined = $derived.by(() => {
    const { report, length } = review;
    const move = report && moveAt(report, placeIn(view));
    if (!report) return undefined;
    const chance = formatChance(move ? move.chance : chanceAt(report, length));
    const odds = review.hasFaceDown ? [t('review.spokenOdds', { chance })] : [];
    if (!move) return joinSentences([t('read.sentence', { text: t('review.end') }), ...odds]);
    const values = { number: move.step + 1, length, fault: gradeOf(move.cost) ?? 'none' };
    return joinSentences([
      t('review.spokenPlace', { ...values, ...moveWords(view.game, move.move) }),
      ...odds,
    ]);
  });

  onMount(() => playback.begin());
</script>

{#snippet range()}
  <input
    bind:this={slider}
    type="range"
    aria-label={t('moves.position')}
    aria-valuetext={spokenPlace}
    max={review.length}
    value={place}
    oninput={(event) => playback.goTo({ step: event.currentTarget.valueAsNumber })}
    {@attach takeFocus}
  />
{/snippet}

<section aria-label={t(review.hasFaceDown ? 'review.graph' : 'moves.title')}>
  <div class="bar">
    <Controls {view} {slider} />
    {#if review.hasFaceDown}
      <Legend report={review.report} />
    {:else}{@render range()}{/if}
  </div>
  {#if review.hasFaceDown}
    <div class="plot">
      <div class="scale soft" aria-hidden="true">
        <span>{formatChance(1)}</span><span>{formatChance(0)}</span>
      </div>
      <div class="slider">
        <Graph report={review.report} length={review.length} {place} />
        {@render range()}
      </div>
    </div>
    <ol class="unseen" aria-label={t('review.graph')}>
      {#each review.report ? curveInWords(review.report) : [] as sentence, index (index)}<li>
          {sentence}
        </li>{/each}
    </ol>
  {/if}
</section>

<style>
  section {
    position: relative;
    flex: none;
    max-height: 50%;
    padding: var(--space-1) var(--space-6) var(--space-3) var(--space-4);
    overflow: hidden auto;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  .bar {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    align-items: center;
  }

  .plot {
    display: flex;
    gap: var(--space-4);
  }

  .scale {
    display: grid;
    align-content: space-between;
    font-size: var(--size-xs);
    line-height: 1;
    text-align: right;
  }

  .slider {
    position: relative;
    flex: 1;
    min-width: 0;
  }

  .bar input {
    flex: 1;
    min-width: 0;
  }

  .slider input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 0.2rem;
    outline-width: 2px;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  /* The graph draws the thumb. With no width here, a click lands on the move under it. */
  .slider input::-webkit-slider-thumb {
    width: 1px;
    opacity: 0;
    appearance: none;
  }
</style>
