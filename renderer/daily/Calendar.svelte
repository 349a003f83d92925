<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import Medal from '@lucide/svelte/icons/medal';
  import type { DailyRecord } from '../../shared/daily.ts';
  import type { Day } from '../../shared/dates.ts';
  import type { GameId } from '../../shared/games.ts';
  import type { GameInProgress } from '../../shared/ipc.ts';
  import { t } from '../../shared/messages/index.ts';
  import { app } from '../state/app.svelte.ts';
  import { call } from '../state/bridge.ts';
  import { takeFocus } from '../ui/focus.ts';
  import { formatDay } from '../ui/format.ts';
  import GamePicker from '../ui/GamePicker.svelte';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import Modal from '../ui/Modal.svelte';
  import ChosenDay from './ChosenDay.svelte';
  import { monthName } from './days.ts';
  import Month from './Month.svelte';

  let { game, day }: { game: GameId; day?: Day } = $props();

  const chosen: Day = $derived(day ?? app.today);
  const answers: Latest<[GameId, DailyRecord, GameInProgress[]]> = latest(() =>
    Promise.all([game, call('dailyRecord', game), call('gamesInProgress')]),
  );
</script>

<Modal title={t('daily.title')} width={48}>
  <GamePicker bind:game hideLegend />
  <div class="calendar">
    {#if answers.value}
      {const [shown, record, games] = $derived(answers.value)}
      {const inProgress = $derived(
        games.flatMap((each) => (each.game === shown && each.attemptId && !each.lost && each.daily) || []),
      )}
      <Month {record} {inProgress} {chosen} onchoose={(next) => (day = next)} />
      <ChosenDay
        game={shown}
        {record}
        day={chosen}
        isInProgress={inProgress.includes(chosen)}
        leading={takeFocus}
      />
      <div class="row standing">
        <strong class="row"><Flame />{t('daily.streak', { streak: record.streak })}</strong>
        {#if record.bestStreak > record.streak}
          <span class="soft small">{t('daily.bestStreak', { streak: record.bestStreak })}</span>
        {/if}
        <div class="row months" role="group" aria-label={t('daily.fullMonths')}>
          {#each record.fullMonths as { month, onTime } (month)}
            {const name = $derived(t('daily.fullMonth', { month: monthName(month), onTime: String(onTime) }))}
            <button
              class={['small', { onTime }]}
              title={name}
              aria-label={name}
              onclick={() => (day = month)}
            >
              <Medal />{formatDay(month, { month: 'short', year: 'numeric' })}
            </button>
          {/each}
        </div>
      </div>
    {/if}
  </div>
</Modal>

<style>
  .calendar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(17rem, 40%);
    gap: var(--space-5) var(--space-6);
    min-height: 22.5rem;
  }

  .standing {
    grid-column: 1 / -1;
  }

  .months {
    gap: var(--space-2);
    margin-left: auto;
  }

  .months button {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: 24px;
    padding: var(--space-1) var(--space-4);
    border-radius: 1rem;
    background: var(--ice);
    color: var(--navy);
    font-weight: 800;
  }

  .months .onTime {
    background: var(--ochre);
  }

  @media (max-width: 600px) {
    .calendar {
      grid-template-columns: minmax(0, 1fr);
    }
  }

  @media (max-height: 570px) {
    .calendar {
      min-height: 0;
      row-gap: var(--space-3);
    }
  }
</style>
