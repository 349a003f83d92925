<script lang="ts">
  import Award from '@lucide/svelte/icons/award';
  import { t } from '../../../shared/messages/index.ts';
  import type { PersonalBest } from '../../../shared/statistics.ts';
  import { attemptIdOf, type View } from '../../../shared/view.ts';
  import Seascape from '../../art/Seascape.svelte';
  import DailyWin from '../../daily/DailyWin.svelte';
  import Outcome from '../../review/Outcome.svelte';
  import { app } from '../../state/app.svelte.ts';
  import { call } from '../../state/bridge.ts';
  import { runCommand } from '../../state/commands.ts';
  import { formatClock } from '../../ui/format.ts';
  import { guardPanel } from '../../ui/guard.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import NextSteps from './NextSteps.svelte';

  const { view }: { view: View } = $props();

  const attemptId: string | null = $derived(attemptIdOf(view));
  const bests: Latest<PersonalBest[]> = latest(() =>
    attemptId ? call('personalBests', attemptId) : undefined,
  );
</script>

<section class="panel" aria-labelledby="won" {@attach guardPanel}>
  <div class="picture"><Seascape mood={app.theme === 'light' ? 'day' : 'dusk'} /></div>
  <div class="body">
    <div>
      <h2 id="won">{t(view.mode === 'game' ? 'ending.won' : 'retry.won')}</h2>
      <p class="soft">
        {#if view.mode !== 'game'}{t('ending.notCounted')}
        {:else if app.traits[view.game].movesVary}
          {t('ending.wonDetail', { moves: view.moveCount, time: formatClock(view.clock.ms) })}
        {:else}{t('outcome.time', { time: formatClock(view.clock.ms) })}{/if}
      </p>
    </div>
    <div class="row">
      {#if attemptId}
        <button class="button" onclick={() => runCommand('statistics')}>{t('command.statistics')}</button>
      {/if}
      <NextSteps {view} />
    </div>
    {#if view.mode === 'game'}<div class="outcome"><Outcome {view} record /></div>{/if}
  </div>
  {#if attemptId && view.daily}<DailyWin game={view.game} day={view.daily} />{/if}
  <p class="row bests" role="status">
    {#each bests.value ?? [] as best (best)}<strong><Award />{t(`best.${best}`)}</strong>{/each}
  </p>
</section>

<style>
  section {
    position: absolute;
    inset: auto 0 4%;
    width: min(38rem, 100% - 1rem);
    max-height: 92%;
    margin: 0 auto;
    padding: 0;
    overflow: hidden auto;
    box-shadow: var(--shadow);
    will-change: translate;
    animation: rise 500ms cubic-bezier(0.2, 0.8, 0.3, 1);
  }

  @keyframes rise {
    from {
      translate: 0 120%;
    }
  }

  .picture {
    height: min(8.4rem, 22vh);
  }

  .body {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
    align-items: center;
    justify-content: space-between;
    padding: var(--space-6) var(--space-6);
  }

  .outcome {
    flex-basis: 100%;
  }

  h2 {
    font-size: var(--size-xxl);
  }

  .bests {
    position: absolute;
    inset: 0.8rem 1.2rem auto;
  }

  strong {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    padding: var(--space-2) var(--space-5);
    border-radius: 1rem;
    background: var(--ochre);
    color: var(--navy);
  }
</style>
