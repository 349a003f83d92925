<!-- One click away, in a game with face-down cards: its accuracy, and what is known only in hindsight. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../../shared/messages/index.ts';
  import type { Report } from '../../shared/review.ts';
  import { intend } from '../state/actions.ts';
  import { wordAccuracy, wordHindsight } from './sentences.ts';

  const { report, showsFaceDown }: { report: Report; showsFaceDown: boolean } = $props();

  let open: boolean = $state(untrack(() => showsFaceDown));
  const hindsight: string | undefined = $derived(wordHindsight(report));
</script>

<section>
  <details bind:open>
    <summary>{t('review.figures')}</summary>
    <p>{wordAccuracy(report)}</p>
    {#if report.moves.some(({ unjudged }) => unjudged)}<p class="soft">{t('review.leftOut')}</p>{/if}
    {#if hindsight}<p>{hindsight}</p>{/if}
    <label>
      <input
        type="checkbox"
        checked={showsFaceDown}
        onchange={(event) => intend({ type: 'showFaceDown', shown: event.currentTarget.checked })}
      />
      {t('review.showFaceDown')}
    </label>
  </details>
</section>

<style>
  summary,
  label {
    min-height: 24px;
    font-weight: 700;
    line-height: 24px;
    cursor: pointer;
  }

  p,
  label {
    margin-top: var(--space-3);
  }

  label {
    display: flex;
    gap: var(--space-3);
    align-items: center;
  }
</style>
