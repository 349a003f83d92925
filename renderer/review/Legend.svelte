<!-- What the graph's marks mean. It lists only those that this game has. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import type { Report } from '../../shared/review.ts';
  import { swingsOf, type Swing } from './curve.ts';

  const { report }: { report: Report | undefined } = $props();

  const SHAPES: Record<Swing['cause'], string> = {
    cost: 'M6 0v7m0 0a1.7 1.7 0 1 0 0.01 0',
    gain: 'M6 12V2l2.5 4h-5L6 2',
    loss: 'M6 0v10l2.5-4h-5L6 10',
  };
  const causes: Swing['cause'][] = $derived(report ? swingsOf(report).map(({ cause }) => cause) : []);
</script>

<div class="soft" aria-hidden="true">
  <span><svg viewBox="0 0 12 12"><path class="chance" d="M0 8h6V4h6" /></svg>{t('review.graph')}</span>
  {#each (['cost', 'gain', 'loss'] as const).filter((cause) => causes.includes(cause)) as cause (cause)}
    <span>
      <svg viewBox="0 0 12 12"><path class={cause} d={SHAPES[cause]} /></svg>{t(`review.legend.${cause}`)}
    </span>
  {/each}
</div>

<style>
  div,
  span {
    display: flex;
    column-gap: var(--space-2);
    align-items: center;
  }

  div {
    flex: 1 1 14rem;
    flex-wrap: wrap;
    justify-content: end;
    column-gap: var(--space-5);
    font-size: var(--size-xs);
    line-height: 1.3;
  }

  svg {
    flex: none;
    width: 0.8rem;
    stroke-linejoin: round;
    stroke-width: 2;
  }

  svg > * {
    fill: var(--tone);
    stroke: var(--tone);
  }

  .chance {
    fill: none;
    stroke: var(--accent);
  }

  .cost {
    --tone: var(--bad);
    stroke-width: 3;
  }

  .gain {
    --tone: var(--good);
  }

  .loss {
    --tone: var(--second);
  }
</style>
