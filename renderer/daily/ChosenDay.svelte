<script lang="ts">
  import { dailyLevel, type DailyRecord, type DailyWin } from '../../shared/daily.ts';
  import type { Day } from '../../shared/dates.ts';
  import type { GameId } from '../../shared/games.ts';
  import { t, type MessageId } from '../../shared/messages/index.ts';
  import { review, start } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import { formatClock, formatDay, formatNumber, formatRate } from '../ui/format.ts';
  import LevelBadge from '../ui/LevelBadge.svelte';
  import CopyResult from './CopyResult.svelte';
  import { resultText, shortDate, stateOf, wordState, type DayState } from './days.ts';

  interface Props {
    game: GameId;
    record: DailyRecord;
    day: Day;
    isInProgress: boolean;
    /** Attached to the main button. */
    leading(button: HTMLElement): void;
  }

  const { game, record, day, isInProgress, leading }: Props = $props();

  const state: DayState = $derived(stateOf(record, day, isInProgress));
  const win: DailyWin | undefined = $derived(record.wins[day]);
  const toPlay: Day = $derived(win && !isInProgress ? record.nextToWin : day);
  const action: string = $derived.by(() => {
    if (isInProgress) return t('daily.continue');
    if (state === 'tried') return t('daily.again');
    if (toPlay === record.today) return t('daily.today');
    return win ? t('daily.playDay', { date: shortDate(toPlay) }) : t('daily.play');
  });

  function figuresOf({ activeMs, moveCount, accuracy, undos }: DailyWin): [MessageId, string][] {
    const figures: [MessageId, string][] = [['daily.time', formatClock(activeMs)]];
    if (app.traits[game].movesVary) figures.push(['daily.moves', formatNumber(moveCount)]);
    figures.push(['daily.undos', formatNumber(undos)]);
    if (accuracy !== null) figures.push(['daily.accuracy', formatRate(accuracy, 100)]);
    return figures;
  }
</script>

<section aria-labelledby="chosen-day">
  <div class="row">
    <h3 id="chosen-day">{formatDay(day, { weekday: 'long', month: 'long', day: 'numeric' })}</h3>
    <span class="small"><LevelBadge level={dailyLevel(day)} /></span>
  </div>
  <p>{wordState(record, day, state)}</p>
  {#if win}
    <dl class="small">
      {#each figuresOf(win) as [label, figure] (label)}
        <div>
          <dt class="soft">{t(label)}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
    <div class="row actions">
      <button class="button" onclick={() => review(win.id)}>{t('ending.review')}</button>
      <CopyResult text={resultText(game, record, day)} />
    </div>
  {:else}
    <p class="soft small actions">{t('daily.text')}</p>
  {/if}
  <button
    class="button primary"
    onclick={() => start(game, { from: 'daily', day: toPlay })}
    {@attach leading}
  >
    {action}
  </button>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
    padding: var(--space-6);
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--page);
  }

  h3 {
    flex: 1 1 auto;
  }

  dl div {
    display: flex;
    justify-content: space-between;
  }

  dd {
    font-weight: 800;
  }

  .actions {
    margin-top: auto;
  }

  .actions > :global(.button) {
    flex: auto;
  }

  @media (max-height: 570px) {
    section {
      gap: var(--space-3);
      padding: var(--space-4);
    }
  }
</style>
