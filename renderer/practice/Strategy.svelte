<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { mistakeKindName, type MistakeKind } from '../../shared/mistakes.ts';
  import type { PracticeSummary } from '../../shared/practice.ts';
  import { call } from '../state/bridge.ts';
  import { takeFocus } from '../ui/focus.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import { openPractice } from './open.ts';
  import StartButton from './StartButton.svelte';
  import { adviceOn } from './strategy.ts';

  const { game, kind }: { game: GameId; kind: MistakeKind } = $props();

  const summary: Latest<PracticeSummary> = latest(() => call('practiceSummary', { game, kind }));
</script>

<div class="row between">
  <hgroup>
    <h1 tabindex="-1" {@attach takeFocus}>{mistakeKindName(kind)}</h1>
    <p class="soft">{t(`${game}.name`)}</p>
  </hgroup>
  <button class="button" onclick={() => openPractice(undefined, game)}>
    <ArrowLeft />{t('practice.back')}
  </button>
</div>
<section class="panel stack">
  <h2>{t('practice.strategy')}</h2>
  {#each adviceOn(game, kind) as point (point)}<p class="advice">{point}</p>{/each}
  <div class="row rounds">
    <StartButton round={{ game, kind, source: 'example' }} summary={summary.value} />
    <StartButton round={{ game, kind, source: 'mistakes' }} summary={summary.value} />
    <StartButton round={{ game, kind, source: 'puzzles' }} summary={summary.value} primary />
  </div>
</section>

<style>
  .between {
    justify-content: space-between;
  }

  h1 {
    outline: none;
  }

  section {
    gap: var(--space-4);
    user-select: text;
  }

  .rounds {
    justify-content: end;
    margin-top: var(--space-4);
  }

  .advice {
    max-width: 46rem;
  }
</style>
