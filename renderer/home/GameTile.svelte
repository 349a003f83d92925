<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Layers from '@lucide/svelte/icons/layers';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { DEAL_CHOICES, type DealChoice, type GameId } from '../../shared/games.ts';
  import type { GameInProgress } from '../../shared/ipc.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { DailyRecord, Statistics } from '../../shared/statistics.ts';
  import { LOOKS } from '../games/index.ts';
  import { newGame, openGame, startLesson } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import { call, setSetting } from '../state/bridge.ts';
  import { formatClock } from '../ui/format.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import SampleCard from '../ui/SampleCard.svelte';

  const { game, current }: { game: GameId; current: GameInProgress | undefined } = $props();

  const name: string = $derived(t(`${game}.name`));
  const choice: DealChoice = $derived(app.settings[`level.${game}`]);
  const record: Latest<Statistics> = latest(() => call('statistics', { game }));
  const daily: Latest<DailyRecord> = latest(() => call('dailyRecord', game));
  const dailyWon: boolean = $derived(daily.value?.won.includes(daily.value.today) ?? false);

  /** Three tiles have the same buttons, so each also names its game to a screen reader. */
  const named = (action: string): string => t('home.action', { action, game: name });
</script>

<section class="panel" aria-label={name}>
  <div class="emblem cloth">
    {#each LOOKS[game].emblem as card (card)}<SampleCard {card} />{/each}
  </div>
  <div class="body">
    <h2>{name}</h2>
    <p class="soft small summary">{t(`${game}.summary`)}</p>
    <p class="small fact">
      <Layers />
      {current
        ? t('home.inProgress', {
            moves: current.moveCount,
            time: formatClock(current.activeMs),
            deal: current.deal,
          })
        : t('home.noGame')}
    </p>
    <p class="small fact">
      <Trophy />
      {#if record.value}
        {const { won, played } = $derived(record.value.totals)}
        {played ? t('home.record', { won, played }) : t('home.noRecord')}
      {/if}
    </p>
    <div class="buttons">
      <select
        aria-label={named(t('choose.level'))}
        value={choice}
        onchange={(event) => setSetting(`level.${game}`, event.currentTarget.value as DealChoice)}
      >
        {#each DEAL_CHOICES as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
      </select>
      <button
        class={['button', { primary: !current }]}
        aria-label={named(t('ending.newGame'))}
        disabled={app.dealing}
        onclick={() => newGame(game)}
      >
        {t('ending.newGame')}
      </button>
      {#if choice === 'any'}<p class="soft small wide">{t(`${game}.any`)}</p>{/if}
      <button
        class="button"
        aria-label={named(t('home.daily'))}
        onclick={() => (app.dialog = { name: 'daily', game })}
      >
        {#if dailyWon}<CalendarCheck />{:else}<CalendarDays />{/if}
        {t('home.dailyShort', { streak: daily.value?.streak ?? 0 })}
      </button>
      <button class="button" aria-label={named(t('home.learn'))} onclick={() => startLesson(game)}>
        <GraduationCap />{t('home.learn')}
      </button>
      {#if current}
        {const label = $derived(t('home.continue', { level: t(`level.${current.level ?? 'any'}`) }))}
        <button class="button primary wide" aria-label={named(label)} onclick={() => openGame(game)}>
          {label}
        </button>
      {/if}
    </div>
  </div>
</section>

<style>
  section {
    padding: 0;
    overflow: hidden;
  }

  .emblem {
    --card-width: clamp(4.4rem, 13vh, 7.5rem);
    display: flex;
    justify-content: center;
    height: clamp(4.6rem, 26vh - 5.6rem, 9.5rem);
    padding-top: 0.9rem;
    overflow: hidden;
  }

  .emblem > :global(:first-child) {
    rotate: -10deg;
    translate: 22% 7%;
  }

  .emblem > :global(:last-child) {
    rotate: 10deg;
    translate: -22% 7%;
  }

  .body {
    display: grid;
    gap: 0.25rem;
    padding: 0.8rem 0.9rem 0.9rem;
  }

  .summary {
    min-height: 3lh;
  }

  .fact {
    display: flex;
    gap: 0.45rem;
    align-items: center;
    min-height: 1lh;
    font-weight: 700;
  }

  .fact :global(svg) {
    color: var(--accent);
  }

  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
    margin-top: 0.5rem;
  }

  .button {
    padding-inline: 0.3rem;
  }

  .wide {
    grid-column: 1 / -1;
  }

  @media (min-width: 1200px) {
    .summary {
      min-height: 2.3lh;
    }
  }
</style>
