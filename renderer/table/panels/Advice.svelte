<!-- What the table has to say just now, floated over its emptiest stretch. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Repeat from '@lucide/svelte/icons/repeat';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Component } from 'svelte';
  import type { Verdict } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import { wordMistake } from '../../../shared/mistakes.ts';
  import type { Result } from '../../../shared/statistics.ts';
  import type { CoachView, View } from '../../../shared/view.ts';
  import Hint from '../../advice/Hint.svelte';
  import { wordCost } from '../../advice/words.ts';
  import { intend, startLesson } from '../../state/actions.ts';
  import { app } from '../../state/app.svelte.ts';
  import { call, setSetting } from '../../state/bridge.ts';
  import { runCommand } from '../../state/commands.ts';
  import { guardPanel } from '../../ui/guard.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import { clearestSide, type Side } from '../geometry/clearing.ts';
  import RewindButton from './RewindButton.svelte';
  import type { Scene } from '../geometry/scene.ts';

  const { scene }: { scene: Scene } = $props();

  const REMARK_MS = 2800;
  const NEW_FOR_GAMES = 3;
  const VERDICT_ICONS: Record<Verdict, Component> = {
    winnable: CircleCheck,
    lost: CircleX,
    unknown: CircleHelp,
  };

  const view: View = $derived(scene.view);
  const coach: CoachView = $derived(view.coach);
  const unlearnt: View['game'] | undefined = $derived(
    view.mode === 'game' && !view.attemptId && !view.ending && !app.settings[`lessonSeen.${view.game}`]
      ? view.game
      : undefined,
  );
  const results: Latest<[View['game'], Result[]]> = latest(
    () => unlearnt && Promise.all([unlearnt, call('latestResults', unlearnt)]),
  );
  const offersLesson: boolean = $derived.by(() => {
    const [game, latest = []] = results.value ?? [];
    return (
      game !== undefined && game === unlearnt && latest.length < NEW_FOR_GAMES && !latest.includes('won')
    );
  });

  let width: number = $state(0);
  let height: number = $state(0);
  const side: Side = $derived(clearestSide(scene, width, height));

  $effect(() => {
    const timer = app.remark && setTimeout(() => (app.remark = undefined), REMARK_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="advice" style:align-items={side}>
  {#if app.remark}<p class="remark" aria-hidden="true">{app.remark.text}</p>{/if}
  <div role="status" style:align-items={side} bind:offsetWidth={width} bind:offsetHeight={height}>
    {#if coach.thinking}<p class="late">{t('advice.thinking')}</p>{/if}
    {#if coach.hint && !coach.warning}
      <p>
        <Lightbulb />
        {#if coach.hint === 'none'}
          {t('advice.noHint')}
        {:else}
          <Hint game={view.game} hint={coach.hint} />
        {/if}
      </p>
    {/if}
    {#if coach.warning}
      {const { asked: move, reason } = $derived(coach.warning)}
      {#key move}
        <p {@attach guardPanel}>
          <TriangleAlert />
          <span>
            {wordCost(coach.warning, 'unplayed')}
            {#if reason}<small>{wordMistake(reason, 'unplayed')}</small>{/if}
          </span>
          <button class="button" onclick={() => intend({ type: 'move', move })}>
            {t('advice.playAnyway')}
          </button>
        </p>
      {/key}
    {/if}
    {#if coach.rewindFailed}
      <p><CircleX />{t(coach.rewindFailed === 'lost' ? 'advice.neverWinnable' : 'advice.noWinnableFound')}</p>
    {:else if coach.verdict}
      {const Icon = $derived(VERDICT_ICONS[coach.verdict])}
      <p {@attach guardPanel}>
        <Icon />
        <span>
          {t(`advice.${coach.verdict}`)}
          {#if coach.verdict !== 'unknown' && !app.settings.alwaysCheck}<small>
              {t('advice.peeked')}
            </small>{/if}
        </span>
        {#if coach.verdict === 'lost' && view.can.rewind}
          <button class="button" onclick={() => runCommand('rewind')}>{t('advice.rewind')}</button>
        {/if}
      </p>
    {/if}
    {#if coach.circling}
      <p class="wide" {@attach guardPanel}>
        <Repeat /><span>{t('advice.circling')}</span>
        {#if view.can.undo}
          <button class="button" onclick={() => runCommand('undo')}>{t('command.undo')}</button>
          <RewindButton {view} />
        {/if}
        <button class="button" onclick={() => intend({ type: 'giveUp' })}>{t('advice.endAsLost')}</button>
      </p>
    {/if}
    {#if view.can.finish}
      <p>
        <CircleCheck />{t('table.settled')}
        <button class="button" onclick={() => runCommand('finish')}>
          {t('command.finish')}<kbd aria-hidden="true">F</kbd>
        </button>
      </p>
    {/if}
    {#if offersLesson && !coach.hint && !coach.warning && !coach.verdict}
      <p>
        {t('advice.lessonOffer', { game: { id: `${view.game}.name` } })}
        <button class="button" onclick={() => startLesson(view.game)}>{t('advice.takeLesson')}</button>
        <button
          class="icon-button"
          aria-label={t('action.dismiss')}
          onclick={() => setSetting(`lessonSeen.${view.game}`, true)}
        >
          <X />
        </button>
      </p>
    {/if}
  </div>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .advice {
    --surface: var(--ochre);
    --outline: transparent;
    --accent-wash: var(--pistachio);
    --focus: var(--foam);
    position: absolute;
    inset: auto 0.7rem 0.7rem;
    pointer-events: none;
  }

  p {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    max-width: 36rem;
    padding: var(--space-4) var(--space-6);
    border: 1px solid var(--on-cloth);
    border-radius: var(--radius-large);
    background: var(--rail);
    color: var(--on-rail);
    font-weight: 700;
  }

  .wide {
    flex-wrap: wrap;
    max-width: 100%;
  }

  p:has(button) {
    padding-right: var(--space-4);
  }

  p > :global(svg) {
    color: var(--ochre);
  }

  .remark {
    background: var(--foam);
    color: var(--navy);
  }

  /* Most answers come before it would be seen, so it never flickers. */
  .late {
    animation: appear 1ms 250ms backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  small {
    display: block;
    color: var(--on-rail-soft);
    font-weight: 500;
  }

  p :global(button) {
    flex: none;
    pointer-events: auto;
  }

  p :global(.button),
  button:hover {
    min-height: 2rem;
    color: var(--navy);
  }
</style>
