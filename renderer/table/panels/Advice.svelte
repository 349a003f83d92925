<!-- What the table has to say just now, floated over its emptiest stretch. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import type { Component } from 'svelte';
  import { explainClaims } from '../../../shared/claims.ts';
  import type { Verdict } from '../../../shared/games.ts';
  import { t } from '../../../shared/messages/index.ts';
  import { wordMoves } from '../../../shared/plans.ts';
  import type { Result } from '../../../shared/statistics.ts';
  import type { CoachView, View } from '../../../shared/view.ts';
  import Explanation from '../../advice/Explanation.svelte';
  import Hint from '../../advice/Hint.svelte';
  import { wordCost } from '../../advice/words.ts';
  import { intend, startLesson } from '../../state/actions.ts';
  import { app } from '../../state/app.svelte.ts';
  import { call, setSetting } from '../../state/bridge.ts';
  import { runCommand } from '../../state/commands.ts';
  import { latest, type Latest } from '../../ui/latest.svelte.ts';
  import { INSET, type Side, type Size } from '../geometry/clearing.ts';
  import Bubble from './Bubble.svelte';
  import EndButton from './EndButton.svelte';
  import Impasse from './Impasse.svelte';

  /** `size` is that of the words that stay, which the cards make room for. */
  let { view, side, size = $bindable() }: { view: View; side: Side; size: Size } = $props();

  const REMARK_MS = 2800;
  const NEW_FOR_GAMES = 3;
  const VERDICT_ICONS: Record<Verdict, Component> = {
    winnable: CircleCheck,
    lost: CircleX,
    unknown: CircleHelp,
  };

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

  $effect(() => {
    const timer = app.remark && setTimeout(() => (app.remark = undefined), REMARK_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="advice" style:inset="auto {INSET}px {INSET}px" style:align-items={side}>
  {#if app.remark}<p class="remark" aria-hidden="true">{app.remark.text}</p>{/if}
  <div role="status" style:align-items={side}>
    {#if coach.thinking}<div class="late"><Bubble>{t('advice.thinking')}</Bubble></div>{/if}
    <div style:align-items={side} bind:offsetWidth={size.width} bind:offsetHeight={size.height}>
      {#if coach.warning}
        {const { asked: move, reason } = $derived(coach.warning)}
        {#key move}
          <Bubble icon={TriangleAlert} guarded>
            <p>{wordCost(coach.warning, 'unplayed')}</p>
            {#if reason}<p class="detail">
                <Explanation why={explainClaims(reason.claims, 'unplayed')} />
              </p>{/if}
            {#snippet actions()}
              <button class="button" onclick={() => intend({ type: 'move', move })}>
                {t('advice.playAnyway')}
              </button>
            {/snippet}
          </Bubble>
        {/key}
      {:else if coach.hint}
        <Bubble icon={Lightbulb}>
          <Hint game={view.game} hint={coach.hint} />
          {#snippet actions()}
            {#if coach.hint?.idea && view.can.hint}
              <button class="button" onclick={() => runCommand('hint')}>{t('idea.showMove')}</button>
            {/if}
          {/snippet}
        </Bubble>
      {:else if coach.ledToLock}
        <Bubble icon={LockOpen}>{t('lock.led', { move: wordMoves(coach.ledToLock) })}</Bubble>
      {/if}
      {#if coach.rewindFailed}
        <Bubble icon={CircleX} guarded>
          {t(coach.rewindFailed === 'lost' ? 'advice.neverWinnable' : 'advice.noWinnableFound')}
          {#snippet actions()}{#if !coach.impasse && !view.ending}<EndButton {view} />{/if}{/snippet}
        </Bubble>
      {:else if coach.verdict}
        <Bubble icon={VERDICT_ICONS[coach.verdict]} guarded>
          <p>{t(`advice.${coach.verdict}`)}</p>
          {#if coach.verdict !== 'unknown' && !app.settings.alwaysCheck}
            <p class="detail small">{t('advice.peeked')}</p>
          {/if}
          {#snippet actions()}
            {#if coach.verdict === 'lost' && view.can.rewind}
              <button class="button" onclick={() => runCommand('rewind')}>{t('advice.rewind')}</button>
            {/if}
            {#if coach.verdict === 'lost' && !coach.impasse}<EndButton {view} />{/if}
          {/snippet}
        </Bubble>
      {/if}
      {#if coach.impasse}<Impasse {view} impasse={coach.impasse} />{/if}
      {#if view.can.finish}
        <Bubble icon={CircleCheck}>
          {t('table.settled')}
          {#snippet actions()}
            <button class="button" onclick={() => runCommand('finish')}>
              {t('command.finish')}<kbd aria-hidden="true">F</kbd>
            </button>
          {/snippet}
        </Bubble>
      {/if}
      {#if offersLesson && !coach.hint && !coach.impasse && !coach.warning && !coach.verdict}
        <Bubble>
          {t('advice.lessonOffer', { game: { id: `${view.game}.name` } })}
          {#snippet actions()}
            <button class="button" onclick={() => startLesson(view.game)}>{t('advice.takeLesson')}</button>
            <button
              class="icon-button"
              aria-label={t('action.dismiss')}
              onclick={() => setSetting(`lessonSeen.${view.game}`, true)}
            >
              <X />
            </button>
          {/snippet}
        </Bubble>
      {/if}
    </div>
  </div>
</div>

<style>
  div {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    max-width: 100%;
  }

  .advice {
    position: absolute;
    pointer-events: none;
  }

  .remark {
    max-width: 36rem;
    padding: var(--space-4) var(--space-6);
    border-radius: var(--radius-large);
    background: var(--foam);
    color: var(--navy);
    font-weight: 700;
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
</style>
