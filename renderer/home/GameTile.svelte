<script lang="ts">
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import ScanSearch from '@lucide/svelte/icons/scan-search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { DEAL_CHOICES, type DealChoice, type GameId } from '../../shared/games.ts';
  import type { GameInProgress } from '../../shared/ipc.ts';
  import { t } from '../../shared/messages/index.ts';
  import type { AttemptSummary, Standing, Statistics } from '../../shared/statistics.ts';
  import DailyLink from '../daily/DailyLink.svelte';
  import { intend, newGame, openGame, review, startLesson } from '../state/actions.ts';
  import { app } from '../state/app.svelte.ts';
  import { call, setSetting } from '../state/bridge.ts';
  import { wordStanding } from '../statistics/skill/standing.ts';
  import Emblem from '../ui/Emblem.svelte';
  import { formatClock } from '../ui/format.ts';
  import { latest, type Latest } from '../ui/latest.svelte.ts';
  import LevelBadge from '../ui/LevelBadge.svelte';
  import GoalLink from './GoalLink.svelte';
  import PracticeLinks from './PracticeLinks.svelte';

  interface Props {
    game: GameId;
    inProgress: GameInProgress[];
    standing: Standing | null | undefined;
    /** Until a game has been played, the tile says what its game is. */
    isNewcomer: boolean;
  }

  const { game, inProgress, standing, isNewcomer }: Props = $props();

  const ordinary: GameInProgress | undefined = $derived(inProgress.find(({ daily }) => !daily));
  const current: GameInProgress | undefined = $derived(ordinary?.lost ? undefined : ordinary);
  /** The attempt that lies at a dead end, which can still be undone. */
  const deadEnd: string | null = $derived(ordinary?.lost ? ordinary.attemptId : null);
  const lastToday: Latest<AttemptSummary | null> = latest(async () => {
    const query = { game, from: app.today, group: 'ordinary', sort: 'endedAt', descending: true } as const;
    const [attempt = null] = await call('historyRows', (await call('historyKeys', query)).slice(0, 1));
    return attempt;
  });
  const lost: string | null = $derived(
    ordinary ? deadEnd : lastToday.value?.result === 'lost' ? lastToday.value.id : null,
  );
  const name: string = $derived(t(`${game}.name`));
  const action: string = $derived(t(current ? 'home.continue' : 'ending.newGame'));
  const choice: DealChoice = $derived(app.settings[`level.${game}`]);
  const summary: string = $derived.by(() => {
    if (!current && choice === 'any') return t(`${game}.any`);
    if (isNewcomer) return t(`${game}.summary`);
    // The next level has a row of its own.
    return standing ? wordStanding({ ...standing, nextLevel: null }) : '';
  });
  const record: Latest<Statistics> = latest(() => call('statistics', { game }));

  /** Three tiles have the same buttons, so each also names its game to a screen reader. */
  const named = (action: string): string => t('home.action', { action, game: name });

  async function undo(): Promise<void> {
    await openGame(game);
    await intend({ type: 'undo' });
  }
</script>

<section class="panel" aria-label={name}>
  <div class="emblem"><Emblem {game} /></div>
  <div class="body">
    <div class="row heading">
      <h2>{name}</h2>
      {#if record.value?.totals.played}
        {const { won, played } = $derived(record.value.totals)}
        <p class="soft small">{t('home.record', { won, played })}</p>
      {/if}
    </div>
    <p class="soft small summary">{summary}</p>
    <div class="row small level">
      {#if current}
        <LevelBadge level={current.level} />
        <span class="soft">
          {t('home.inProgress', { moves: current.moveCount, time: formatClock(current.activeMs) })}
        </span>
      {:else}
        <select
          aria-label={named(t('choose.level'))}
          style:background-color="var(--level-{choice === 'any' ? 'none' : choice})"
          value={choice}
          onchange={(event) => setSetting(`level.${game}`, event.currentTarget.value as DealChoice)}
        >
          {#each DEAL_CHOICES as level (level)}<option value={level}>{t(`level.${level}`)}</option>{/each}
        </select>
        {#if lost}<span class="soft">{t('home.lost')}</span>{/if}
      {/if}
    </div>
    <button
      class="button primary"
      aria-label={named(action)}
      disabled={app.request?.name === 'start'}
      onclick={() => (current ? openGame(game) : newGame(game))}
    >
      {action}
    </button>
  </div>
  <div class="links small">
    {#if current}
      <button
        aria-label={named(t('ending.newGame'))}
        onclick={() => (app.dialog = { name: 'chooseGame', game })}
      >
        <CirclePlus />{t('rail.new')}
      </button>
    {/if}
    {#if deadEnd}
      <button aria-label={named(t('command.undo'))} onclick={undo}><Undo />{t('command.undo')}</button>
    {/if}
    {#if lost}
      <button aria-label={named(t('ending.review'))} onclick={() => review(lost)}>
        <ScanSearch />{t('ending.review')}
      </button>
    {/if}
    {#if !deadEnd}
      <button aria-label={named(t('home.learn'))} onclick={() => startLesson(game)}>
        <GraduationCap />{t('home.learn')}
      </button>
    {/if}
  </div>
  <div class="ways">
    <PracticeLinks {game} />
    <DailyLink
      {game}
      inProgress={inProgress
        .flatMap(({ daily, attemptId, lost }) => (attemptId && !lost && daily) || [])
        .sort()}
    />
    {#if record.value && !isNewcomer}<GoalLink {game} levels={record.value.levels[game]} {standing} />{/if}
  </div>
</section>

<style>
  /* Tiles that stand side by side share their rows, so that their buttons line up. */
  section {
    display: grid;
    grid-template: subgrid / minmax(0, 1fr);
    grid-row: span 4;
    row-gap: 0;
    padding: 0;
    overflow: hidden;
  }

  .emblem {
    height: clamp(4.6rem, 26vh - 3.6rem, 11rem);
  }

  .body {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-6) var(--space-3);
  }

  .heading {
    gap: 0 var(--space-4);
    align-items: baseline;
    justify-content: space-between;
  }

  .summary {
    flex: 1;
  }

  .level {
    min-height: 1.8rem;
    margin-block: var(--space-2);
  }

  select {
    height: 1.8rem;
    border-color: transparent;
    border-radius: 0.9rem;
    color: var(--navy);
    font-weight: 800;
    field-sizing: content;
  }

  .primary {
    min-height: 2.7rem;
    font-size: var(--size-m);
  }

  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
  }

  .links {
    display: flex;
    flex-wrap: wrap;
    padding: 0 var(--space-4) var(--space-3);
  }

  .links button {
    display: flex;
    flex: auto;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    min-height: 2.2rem;
    border-radius: var(--radius);
    outline-offset: -3px;
    color: var(--text-soft);
    font-weight: 700;
  }

  .links button:hover {
    background: var(--accent-wash);
    color: var(--text);
  }

  @media (max-width: 900px) {
    .body,
    section :global(.panel-link) {
      padding-inline: var(--space-4);
    }
  }

  @media (max-height: 570px) {
    .emblem {
      height: 0;
      overflow: hidden;
    }
  }
</style>
