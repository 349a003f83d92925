<!-- A home tile's nearest thing to reach, and the way to it. -->
<script lang="ts">
  import Medal from '@lucide/svelte/icons/medal';
  import Mountain from '@lucide/svelte/icons/mountain-snow';
  import type { DailyRecord } from '../../shared/daily.ts';
  import type { GameId } from '../../shared/games.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { Standing, Statistics } from '../../shared/statistics.ts';
  import { start } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import { call } from '../state/bridge.ts';
  import { formatDay } from '../ui/format.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import { nextGoal, type NextGoal } from './next-goal.ts';

  interface Props {
    game: GameId;
    levels: Statistics['levels'][GameId];
    standing: Standing | null | undefined;
  }

  const { game, levels, standing }: Props = $props();

  const daily: Latest<DailyRecord> = latest(() => call('dailyRecord', game));
  const goal: NextGoal | undefined = $derived(daily.value && nextGoal(daily.value, levels, standing));
</script>

{#if goal && 'month' in goal}
  <button
    class="small panel-link"
    onclick={() => (app.dialog = { name: 'daily', game, day: daily.value!.nextToWin })}
  >
    <Medal />
    <span>
      <strong>{t('home.medal', { month: formatDay(goal.month, { month: 'long' }) })}</strong>
      <span class="soft">{t('home.medalDays', { won: goal.won, days: goal.days })}</span>
    </span>
    <i style:--won={goal.won / goal.days}></i>
  </button>
{:else if goal}
  <button class="small panel-link" onclick={() => start(game, { from: 'choice', choice: goal.level })}>
    <Mountain />
    <span>
      <strong>{t('home.nextLevel', { level: goal.level })}</strong>
      <span class="soft">{t(goal.isReady ? 'home.ready' : 'home.firstWin')}</span>
    </span>
  </button>
{/if}

<style>
  button > span {
    display: grid;
    flex: 1;
    line-height: 1.3;
  }

  /* A ring that closes as the days are won. */
  i {
    flex: none;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    background: conic-gradient(var(--second) calc(1turn * var(--won)), var(--line) 0);
    mask: radial-gradient(closest-side, transparent 62%, black 66%);
  }
</style>
