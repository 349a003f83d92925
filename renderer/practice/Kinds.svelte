<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import { t, type MessageValues } from '../../shared/messages/index.ts';
  import { mistakeKindName, type MistakeKind } from '../../shared/mistakes.ts';
  import { KINDS_OF, type PracticeSummary } from '../../shared/practice.ts';
  import GamePicker from '../ui/GamePicker.svelte';
  import { startPractice } from '../state/actions.ts';
  import Progress from './Progress.svelte';
  import { topic } from './topic.svelte.ts';

  const { summary }: { summary: PracticeSummary | undefined } = $props();

  const kinds: readonly MistakeKind[] = $derived(KINDS_OF[topic.game]);
  /** A game with one kind of mistake has nothing to choose between. */
  const only: MistakeKind | undefined = $derived(kinds.length === 1 ? kinds[0] : undefined);
  const named = (kind: MistakeKind): MessageValues => ({ kind: { id: `mistake.${kind}` } });
</script>

{#snippet strategy(kind: MistakeKind)}
  <button
    class="button"
    aria-label={t('practice.strategyKind', named(kind))}
    onclick={() => (topic.kind = kind)}
  >
    {t('practice.strategy')}
  </button>
{/snippet}

<div class="row between">
  <h1>{t('command.practice')}</h1>
  <GamePicker bind:game={topic.game} hideLegend />
</div>
<p class="soft">{t('practice.about')}</p>
<section class="panel row between">
  <div class="words">
    <h2>{only ? mistakeKindName(only) : t('practice.mixed')}</h2>
    <p>{t('practice.mixedNote')}</p>
    <Progress counts={summary?.all} />
  </div>
  <div class="row">
    {#if only}{@render strategy(only)}{/if}
    <button class="button primary" onclick={() => startPractice({ game: topic.game })}>
      <Target />{t('practice.start')}
    </button>
  </div>
</section>
{#if !only}
  <h2>{t('practice.kinds')}</h2>
  <ul class="panel">
    {#each kinds as kind (kind)}
      <li class="row">
        <h3>{mistakeKindName(kind)}</h3>
        <Progress counts={summary?.byKind[kind]} />
        <div class="row">
          {@render strategy(kind)}
          <button
            class="button"
            aria-label={t('practice.practiseKind', named(kind))}
            onclick={() => startPractice({ game: topic.game, kind })}
          >
            {t('practice.practise')}
          </button>
        </div>
      </li>
    {/each}
  </ul>
{/if}

<style>
  .between {
    gap: var(--space-4) var(--space-7);
    justify-content: space-between;
  }

  .words {
    display: grid;
    flex: 1 1 18rem;
    gap: var(--space-2);
  }

  ul {
    padding-block: var(--space-1);
    list-style: none;
  }

  li {
    gap: var(--space-2) var(--space-6);
    padding-block: var(--space-4);
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  h3 {
    flex: 0 1 14rem;
  }

  li .row {
    margin-left: auto;
  }
</style>
