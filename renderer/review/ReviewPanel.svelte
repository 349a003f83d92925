<!-- Beside the table: the story of the game, and then the move at hand. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../shared/messages/index.ts';
  import type { View } from '../../shared/view.ts';
  import { intend, request, stepBack } from '../state/actions.ts';
  import { formatDay, formatMoment } from '../ui/format.ts';
  import LevelBadge from '../ui/LevelBadge.svelte';
  import Figures from './Figures.svelte';
  import Moments from './Moments.svelte';
  import MoveDetail from './MoveDetail.svelte';
  import PlayAgain from './PlayAgain.svelte';
  import { playback } from './playback.svelte.ts';
  import { wordStory } from './sentences.ts';

  const { view }: { view: View<'review'> } = $props();

  const { review } = $derived(view);
  const { report } = $derived(review);
  const offersDeal: boolean = $derived(!review.canPlayOn && review.result !== 'won' && view.can.showWin);
</script>

<aside class="review small" aria-label={t('mode.review')}>
  <header>
    <h1 class="unseen">{t(`${view.game}.name`)}</h1>
    <h2>{t(`result.${review.result}`)}</h2>
    <LevelBadge level={view.level} />
    <button class="icon-button" aria-label={t('review.close')} title={t('review.close')} onclick={stepBack}>
      <X />
    </button>
    <p class="soft">
      <time datetime={new Date(review.endedAt).toISOString()}>{formatMoment(review.endedAt)}</time>
      {#if view.daily}<span>{t('daily.dated', { date: formatDay(view.daily) })}</span>{/if}
    </p>
  </header>

  <div class="body">
    <section>
      <p class="story" role="status">
        {#if report}
          <button onclick={() => playback.goTo(report.story.worthALook ?? report.story.place)}>
            {wordStory(report)}
          </button>
        {:else}{t('review.working')}{/if}
      </p>
      {#if report?.figures.trapsMet}
        <p class="soft">
          {t('outcome.traps', { avoided: report.figures.trapsAvoided!, met: report.figures.trapsMet })}
        </p>
      {/if}
      {#if review.canPlayOn}<p class="soft">{t('review.canPlayOn')}</p>{/if}
    </section>
    {#if report}
      <MoveDetail {view} {report} />
      <Moments {view} {report} />
      {#if review.hasFaceDown}<Figures {report} showsFaceDown={review.showsFaceDown} />{/if}
    {/if}
  </div>

  <footer>
    {#if offersDeal}<PlayAgain game={view.game} id={review.attemptId} />{/if}
    <button class="button" disabled={!view.can.showWin} onclick={() => request('showWin', view.revision)}>
      {t('review.showWin')}
    </button>
    <button
      class={['button', { primary: review.canPlayOn }]}
      disabled={!view.can.retry}
      onclick={() => intend({ type: 'retry' })}
    >
      {t('review.retry')}
    </button>
  </footer>
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    flex: none;
    flex-direction: column;
    width: min(clamp(17.5rem, 24vw, 23rem), 38vw);
    overflow: hidden auto;
    border-left: 1px solid var(--line);
    background: var(--surface);
    line-height: 1.3;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    align-items: center;
    padding: var(--space-2) var(--space-2) 0 var(--space-5);
  }

  header button {
    margin-left: auto;
  }

  header p {
    display: flex;
    flex-basis: 100%;
    flex-wrap: wrap;
    column-gap: var(--space-5);
  }

  .body {
    flex: 1 1 0;
    min-height: 9rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  .body :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-4) var(--space-5);
  }

  .body > :global(section + section) {
    border-top: 1px solid var(--line);
  }

  .story {
    font-size: var(--size-m);
    font-weight: 800;
    line-height: 1.2;
  }

  .story button {
    font: inherit;
    text-align: left;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-5);
    border-top: 1px solid var(--line);
  }

  footer > :global(.primary:first-child) {
    width: 100%;
  }

  footer > :global(.button) {
    flex: 1 1 auto;
    min-height: 2rem;
    padding-inline: var(--space-3);
  }

  h1 {
    display: none;
  }

  /* A narrow page has no room for both the rail and this panel, and a review needs none of the rail's buttons. */
  @media (max-width: 860px) {
    :global(nav:has(~ .review)) {
      display: none;
    }

    h1 {
      display: block;
    }
  }

  @media (min-width: 1200px) and (min-height: 720px) {
    aside {
      font-size: var(--size-m);
    }

    .body :global(section) {
      gap: var(--space-3);
      padding-block: var(--space-5);
    }
  }
</style>
