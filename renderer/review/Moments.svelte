<!-- The moves of a game that are worth a look, in the order of play: the costliest, and then traps that were avoided. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import {
    faultsOf,
    gradeOf,
    moveAt,
    type Grade,
    type Report,
    type ReviewedMove,
    type ReviewPlace,
  } from '../../shared/review.ts';
  import type { View } from '../../shared/view.ts';
  import { placeIn, playback } from './playback.svelte.ts';

  const { view, report }: { view: View; report: Report } = $props();

  const MOST_LISTED = 6;

  const listed: { move: ReviewedMove; place: ReviewPlace }[] = $derived(
    [
      ...faultsOf(report),
      ...report.moves.filter(({ trap }) => trap).map((move) => ({ move, place: { step: move.step } })),
    ]
      .slice(0, MOST_LISTED)
      .sort((a, b) => a.move.step - b.move.step),
  );
  /** The opening sentence leads to one of them already. */
  const hasOthers: boolean = $derived(
    listed.some(({ move }) => move !== moveAt(report, report.story.worthALook ?? report.story.place)),
  );
</script>

{#if hasOthers}
  <section>
    <ul aria-label={t('review.moments')}>
      {#each listed as { move, place }, index (index)}
        {const fault: Grade | undefined = $derived(gradeOf(move.cost))}
        <li>
          <button
            class={fault ?? 'trap'}
            aria-current={move === moveAt(report, placeIn(view)) || undefined}
            onclick={() => playback.goTo(place)}
          >
            {fault
              ? t('review.moment.fault', { number: move.step + 1, fault })
              : t('review.moment.trap', { number: move.step + 1 })}
            {#if 'takenBack' in place}<span class="soft">{t('review.undone')}</span>{/if}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    margin-inline: calc(-1 * var(--space-3));
    padding: 0;
    list-style: none;
  }

  button {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    width: 100%;
    min-height: max(24px, 1.6rem);
    padding: 0 var(--space-3);
    border-radius: var(--radius);
    outline-offset: -2px;
    font-weight: 650;
    text-align: left;
  }

  button::before {
    content: '';
    flex: none;
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--bad);
  }

  .slip::before {
    border: 2px solid var(--bad);
    background: none;
  }

  .trap::before {
    background: var(--good);
  }

  span {
    margin-left: auto;
    font-weight: 500;
  }

  button:hover,
  [aria-current] {
    background: var(--accent-wash);
  }
</style>
