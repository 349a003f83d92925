<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeView } from '../../shared/practice.ts';
  import EiderMark from '../art/EiderMark.svelte';
  import { openGame, startPractice } from '../state/actions.ts';
  import Dock from '../table/panels/Dock.svelte';
  import { takeFocus } from '../ui/focus.ts';
  import RoundMarks from './RoundMarks.svelte';

  const { game, practice }: { game: GameId; practice: PracticeView } = $props();

  const right: number = $derived(practice.outcomes.filter((outcome) => outcome === 'right').length);
</script>

<Dock label={t('command.practice')}>
  {#snippet picture()}<EiderMark />{/snippet}
  <div id="round-summary">
    <div class="row">
      <h2>{t('round.tally', { right, answered: practice.outcomes.length })}</h2>
      <RoundMarks {practice} />
    </div>
    <p class="soft">{t('round.returning', { count: practice.returning })}</p>
  </div>
  {#snippet actions()}
    <button class="button" onclick={() => startPractice(practice.topic)}>{t('round.another')}</button>
    <button
      class="button primary"
      aria-describedby="round-summary"
      onclick={() => openGame(game)}
      {@attach takeFocus}
    >
      {t('round.play')}
    </button>
  {/snippet}
</Dock>

<style>
  /* As high as a question's bar, so that the cards keep their size. */
  #round-summary {
    align-content: center;
    min-height: 6.2rem;
  }
</style>
