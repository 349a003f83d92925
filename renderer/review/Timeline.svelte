<!-- A slider over the game. Its track is solid while winnable, hatched once lost and dotted where unsure. -->
<script lang="ts">
  import { VERDICTS, type Verdict } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { View } from '../../shared/view.ts';
  import { takeFocus } from '../ui/focus.ts';

  const { view, onchange }: { view: View; onchange: (step: number) => void } = $props();

  const verdicts: Verdict[] = $derived(view.analysis?.verdicts ?? []);
  const runs: { verdict: Verdict; length: number }[] = $derived(
    verdicts.flatMap((verdict, start) => {
      if (verdicts[start - 1] === verdict) return [];
      const end = verdicts.findIndex((other, index) => index > start && other !== verdict);
      return { verdict, length: (end < 0 ? verdicts.length : end) - start };
    }),
  );
  const position: string = $derived(
    [
      t('review.position', { step: view.step, steps: view.stepCount }),
      verdicts[view.step] && t(`review.${verdicts[view.step]!}`),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

<div class="timeline">
  <div class="caption small">
    <strong>{position}</strong>
    {#each VERDICTS.filter((verdict) => verdicts.includes(verdict)) as verdict (verdict)}
      <span class="soft"><i class={verdict}></i>{t(`review.${verdict}`)}</span>
    {/each}
  </div>
  <div class="slider">
    <div class="track">
      {#each runs as { verdict, length }, index (index)}<i
          class={verdict}
          data-verdict={verdict}
          style:flex={length}
        ></i>{/each}
    </div>
    <input
      type="range"
      aria-label={t('moves.position')}
      aria-valuetext={position}
      max={view.stepCount}
      value={view.step}
      oninput={(event) => onchange(event.currentTarget.valueAsNumber)}
      {@attach takeFocus}
    />
  </div>
</div>

<style>
  .timeline {
    flex: 1;
    min-width: 0;
    margin-left: 0.6rem;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.8rem;
  }

  strong {
    flex: 1 0 auto;
  }

  .caption i {
    display: inline-block;
    width: 0.9rem;
    height: 0.6rem;
    margin-right: 0.3rem;
  }

  .slider {
    position: relative;
    height: 1.6rem;
  }

  .track {
    position: absolute;
    inset: 0.45rem 0;
    display: flex;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--sunken);
    forced-color-adjust: none;
  }

  .winnable {
    background: var(--good);
  }

  .lost {
    background: repeating-linear-gradient(135deg, var(--bad) 0 3px, transparent 3px 6px);
  }

  .unknown {
    background: radial-gradient(var(--outline) 35%, transparent 40%) 0 0 / 5px 5px;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: 1rem;
    outline-offset: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  input::-webkit-slider-thumb {
    width: 0.8rem;
    height: 1.35rem;
    border: 2px solid var(--surface);
    border-radius: 0.4rem;
    background: var(--text);
    appearance: none;
  }
</style>
