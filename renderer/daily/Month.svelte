<!-- One month of days. Only the chosen day takes Tab; the arrow keys choose another. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Crown from '@lucide/svelte/icons/crown';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Minus from '@lucide/svelte/icons/minus';
  import { tick, type Component } from 'svelte';
  import type { DailyRecord } from '../../shared/daily.ts';
  import { addDays, daysOfMonth, firstOfMonth, type Day } from '../../shared/dates.ts';
  import { t } from '../../shared/messages/index.ts';
  import { formatDay, weekdayOf } from '../ui/format.ts';
  import { monthName, stateOf, wordState, type DayState } from './days.ts';

  interface Props {
    record: DailyRecord;
    inProgress: readonly Day[];
    chosen: Day;
    onchoose(day: Day): void;
  }

  const { record, inProgress, chosen, onchoose }: Props = $props();

  const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
  const ICONS: Partial<Record<DayState, Component>> = { won: Check, tried: Minus, playing: Ellipsis };

  const month: Day = $derived(firstOfMonth(chosen));
  const days: Day[] = $derived(daysOfMonth(month));
  /** After a journey west, a day that was begun may lie ahead of today. */
  const last: Day = $derived([record.today, ...inProgress].sort().at(-1)!);
  /** Null once the calendar has closed. */
  let grid: HTMLElement | null;

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = STEPS[event.key];
    if (!step || addDays(chosen, step) > last) return;
    event.preventDefault();
    onchoose(addDays(chosen, step));
    await tick();
    grid?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
  }
</script>

<div>
  <div class="heading">
    <button class="icon-button" aria-label={t('daily.previous')} onclick={() => onchoose(addDays(month, -1))}>
      <ChevronLeft />
    </button>
    <div aria-live="polite">
      <h3>{monthName(month)}</h3>
      <p class="soft small">
        {t('daily.month', { won: days.filter((day) => record.wins[day]).length, days: days.length })}
      </p>
    </div>
    <button
      class="icon-button"
      aria-label={t('daily.next')}
      disabled={days.at(-1)! >= last}
      onclick={() => onchoose(addDays(days.at(-1)!, 1))}
    >
      <ChevronRight />
    </button>
  </div>
  <div class="days" bind:this={grid}>
    {#each { length: 7 }, weekday}
      <span class="soft small" aria-hidden="true">
        {formatDay(addDays(month, weekday - weekdayOf(month)), { weekday: 'short' })}
      </span>
    {/each}
    {#each days as day (day)}
      {const state = $derived(stateOf(record, day, inProgress.includes(day)))}
      {const win = $derived(record.wins[day])}
      {const Icon = $derived(win?.clean ? Crown : ICONS[state])}
      <button
        class={win && (win.onTime ? 'on-time' : 'late')}
        aria-current={day === record.today ? 'date' : undefined}
        aria-pressed={day === chosen}
        aria-label={t('daily.day', {
          date: formatDay(day, { dateStyle: 'long' }),
          state: wordState(record, day, state),
        })}
        tabindex={day === chosen ? 0 : -1}
        disabled={day > last}
        style:grid-column={weekdayOf(day) + 1}
        onclick={() => onchoose(day)}
        {onkeydown}
      >
        <span>{Number(day.slice(8))}</span>{#if Icon}<Icon />{/if}
      </button>
    {/each}
  </div>
  <p class="key soft small" aria-hidden="true">
    <span><i class="on-time"></i>{t('daily.key.onTime')}</span>
    <span><i class="late"></i>{t('daily.key.late')}</span>
    <span><Crown />{t('daily.key.clean')}</span>
  </p>
</div>

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    line-height: 1.2;
    text-align: center;
  }

  .days {
    display: grid;
    grid-template: 1.4rem repeat(6, 2.15rem) / repeat(7, minmax(0, 1fr));
    gap: var(--space-2);
    margin-block: var(--space-3);
    text-align: center;
  }

  .days button {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    justify-content: center;
    border-radius: var(--radius);
    outline-offset: 1px;
    background: var(--sunken);
    font-weight: 700;
  }

  .days .on-time,
  .key .on-time {
    border: 2px solid transparent;
    background: var(--pistachio);
    color: var(--navy);
  }

  .days .late,
  .key .late {
    border: 2px dashed var(--good);
    background: none;
  }

  [aria-current] span {
    text-decoration: underline 2px;
    text-underline-offset: 0.2em;
  }

  .days button:enabled:hover {
    box-shadow: 0 0 0 1px var(--accent);
  }

  .days button:enabled[aria-pressed='true'] {
    box-shadow: 0 0 0 2.5px var(--accent);
  }

  .days :global(svg) {
    font-size: var(--size-xs);
  }

  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-5);
    font-size: var(--size-xs);
  }

  .key span {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  i {
    width: 1.1em;
    height: 1.1em;
    border-radius: 0.3em;
  }

  @media (max-height: 570px) {
    .days {
      grid-template-rows: 1.2rem repeat(6, 1.6rem);
      margin-block: var(--space-2);
    }
  }
</style>
