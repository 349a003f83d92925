<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { t, type MessageValues } from '../../shared/messages/index.ts';
  import { mistakeKindName, type MistakeKind } from '../../shared/mistakes.ts';
  import { KINDS_OF, type PracticeSummary } from '../../shared/practice.ts';
  import { startPractice } from '../state/actions.ts';
  import { call } from '../state/bridge.ts';
  import GamePicker from '../ui/GamePicker.svelte';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import Emblem from '../ui/Emblem.svelte';
  import RatingScale from './RatingScale.svelte';
  import StartButton from './StartButton.svelte';
  import { topic } from './topic.svelte.ts';

  const { game }: { game: GameId } = $props();

  const asked: Latest<PracticeSummary> = latest(() => call('practiceSummary', { game }));
  const summary: PracticeSummary | undefined = $derived(asked.value);
  const named = (kind: MistakeKind): MessageValues => ({ kind: { id: `mistake.${kind}` } });
</script>

<div class="row between">
  <h1>{t('command.practice')}</h1>
  <GamePicker bind:game={() => game, (chosen) => (topic.game = chosen)} hideLegend />
</div>
<div class="halves">
  <section class="panel" aria-labelledby="puzzles">
    <div class="picture"><RatingScale rating={summary?.rating} /></div>
    <div class="body">
      <h2 id="puzzles">{t('practice.puzzles')}</h2>
      <p class="soft">{t('practice.puzzlesNote')}</p>
      <StartButton round={{ game, source: 'puzzles' }} {summary} primary />
    </div>
  </section>
  <section class="panel" aria-labelledby="mistakes">
    <div class="picture"><Emblem {game} /></div>
    <div class="body">
      <div class="row between">
        <h2 id="mistakes">{t('practice.mistakes')}</h2>
        {#if summary?.due}<strong class="small">{t('practice.due', { count: summary.due })}</strong>{/if}
      </div>
      <p class="soft">{t('practice.mistakesNote')}</p>
      <StartButton round={{ game, source: 'mistakes' }} {summary} />
      {#if summary && !summary.due && !summary.hasUntried}<p class="small none">
          {t('practice.noMistakes')}
        </p>{/if}
    </div>
  </section>
</div>
<h2>{t('practice.kinds')}</h2>
<ul class="panel">
  {#each KINDS_OF[game] as kind (kind)}
    <li class="row">
      <h3>{mistakeKindName(kind)}</h3>
      <button
        class="button"
        aria-label={t('practice.strategyKind', named(kind))}
        onclick={() => (topic.kind = kind)}
      >
        {t('practice.strategy')}
      </button>
      <!-- With one kind of mistake, its puzzles are all the puzzles. -->
      {#if KINDS_OF[game].length > 1}
        <button
          class="button"
          aria-label={t('practice.puzzlesOfKind', named(kind))}
          onclick={() => startPractice({ game, kind, source: 'puzzles' })}
        >
          {t('practice.puzzles')}
        </button>
      {/if}
    </li>
  {/each}
</ul>

<style>
  .between {
    gap: var(--space-2) var(--space-6);
    justify-content: space-between;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
    gap: var(--space-6);
  }

  section {
    display: grid;
    grid-template: clamp(5rem, 15vh, 8rem) 1fr / minmax(0, 1fr);
    padding: 0;
    overflow: hidden;
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--space-5) var(--space-6) var(--space-6);
  }

  .soft {
    flex: 1;
  }

  .body :global(.button),
  .none {
    min-height: 2.7rem;
  }

  .none {
    align-content: center;
    font-weight: 700;
  }

  strong {
    padding: var(--space-1) var(--space-4);
    border-radius: 1rem;
    background: var(--ochre);
    color: var(--navy);
  }

  ul {
    padding-block: var(--space-1);
    list-style: none;
  }

  li {
    padding-block: var(--space-4);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  h3 {
    flex: 1;
  }
</style>
