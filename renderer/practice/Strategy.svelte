<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Target from '@lucide/svelte/icons/target';
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import { mistakeKindName, type MistakeKind } from '../../shared/mistakes.ts';
  import type { PracticeCounts } from '../../shared/practice.ts';
  import { takeFocus } from '../ui/focus.ts';
  import { startPractice } from '../state/actions.ts';
  import { openPractice } from './open.ts';
  import Progress from './Progress.svelte';
  import { adviceOn } from './strategy.ts';

  const { game, kind, counts }: { game: GameId; kind: MistakeKind; counts: PracticeCounts | undefined } =
    $props();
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
  <div class="row between">
    <Progress {counts} />
    <div class="row">
      <button class="button" onclick={() => startPractice({ game, kind, example: true })}>
        {t('practice.example')}
      </button>
      <button class="button primary" onclick={() => startPractice({ game, kind })}>
        <Target />{t('practice.start')}
      </button>
    </div>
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

  .advice {
    max-width: 46rem;
  }
</style>
