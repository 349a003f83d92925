<script lang="ts">
  import ArrowUpToLine from '@lucide/svelte/icons/arrow-up-to-line';
  import CirclePlus from '@lucide/svelte/icons/circle-plus';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import House from '@lucide/svelte/icons/house';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Telescope from '@lucide/svelte/icons/telescope';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Component } from 'svelte';
  import type { Command } from '../../../shared/commands.ts';
  import { t, type MessageId } from '../../../shared/messages/index.ts';
  import type { View } from '../../../shared/view.ts';
  import { shortDate } from '../../daily/days.ts';
  import { app } from '../../state/app.svelte.ts';
  import { canRun, runCommand } from '../../state/commands.ts';
  import { keyLabel } from '../../state/keys.ts';
  import LevelBadge from '../../ui/LevelBadge.svelte';
  import Rail from '../../ui/Rail.svelte';
  import RailButton from '../../ui/RailButton.svelte';
  import DealStar from './DealStar.svelte';
  import GameClock from './GameClock.svelte';
  import MoreMenu from './MoreMenu.svelte';

  const { view }: { view: View } = $props();

  const standing: string = $derived.by(() => {
    if (view.mode !== 'game') return t(`mode.${view.mode}`);
    return view.winnable === false ? t('rail.unwinnable') : t(`level.${view.level ?? 'any'}`);
  });
</script>

{#snippet button(command: Command, icon: Component, label: MessageId, enabled: boolean, note?: MessageId)}
  <RailButton
    {icon}
    label={t(label)}
    title="{t(note ?? `command.${command}`)} ({keyLabel(command, app.platform)})"
    disabled={!enabled}
    onclick={() => runCommand(command)}
  />
{/snippet}

<Rail label={t('rail.label')}>
  {@render button('home', House, 'command.home', true)}
  <div class="deal">
    <h1>{t(`${view.game}.name`)}</h1>
    {#if view.daily}
      <button
        class="daily"
        title={t('command.daily')}
        onclick={() => (app.dialog = { name: 'daily', game: view.game, day: view.daily! })}
      >
        {t('daily.dated', { date: shortDate(view.daily) })}
      </button>
    {/if}
    <button class="level" title={t('command.chooseGame')} onclick={() => runCommand('chooseGame')}>
      <LevelBadge level={view.level} label={standing} />
    </button>
    {#if view.deal}<div class="named">
        <button
          class="name"
          title={t('command.copyDeal')}
          aria-label={t('rail.copy', { deal: view.deal })}
          onclick={() => runCommand('copyDeal')}
        >
          {t('rail.deal', { deal: view.deal })}
        </button><DealStar {view} />
      </div>{/if}
    {#if view.mode === 'game' && app.traits[view.game].hasLuck}
      <span class="fair" title={t('rail.fairNote')} style:visibility={view.fair ? null : 'hidden'}>
        {t('rail.fair')}
      </span>
    {/if}
    {#if view.mode === 'game'}<GameClock clock={view.clock} />{/if}
    {#if view.ending !== 'won' || app.traits[view.game].movesVary}
      <span class="moves">{t('rail.moves', { count: view.moveCount })}</span>
    {/if}
  </div>
  {@render button('newGame', CirclePlus, 'rail.new', true)}
  {@render button('undo', Undo, 'command.undo', view.can.undo)}
  {@render button('redo', Redo, 'command.redo', view.can.redo)}
  {@render button('playSafe', ArrowUpToLine, 'rail.playSafe', view.can.playSafe, 'rail.playSafeNote')}
  {@render button('hint', Lightbulb, 'command.hint', canRun('hint'), 'rail.hintNote')}
  {@render button('check', Telescope, 'rail.check', canRun('check'), 'rail.checkNote')}
  <span class="gap"></span>
  <RailButton icon={Ellipsis} label={t('rail.more')} popovertarget="more-menu" />
  <MoreMenu />
</Rail>

<style>
  .deal {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    justify-content: center;
    justify-items: center;
    margin: var(--space-2) 0;
    padding: var(--space-3) 0;
    border-block: 1px solid var(--rail-raised);
    text-align: center;
  }

  h1 {
    font-size: var(--size-m);
  }

  .daily {
    min-height: 24px;
    color: var(--ochre);
    font-size: var(--size-xs);
    font-weight: 800;
    line-height: 1.2;
    text-align: inherit;
  }

  .level {
    max-width: 100%;
    min-height: 24px;
    border-radius: 0.8rem;
    font-size: var(--size-xs);
  }

  .named {
    display: flex;
    /* The star gives way, so that the number is not broken. */
    flex-wrap: wrap;
    align-items: center;
    justify-content: inherit;
    max-width: 100%;
  }

  /* “Fair deal” keeps its room while hidden, so that the buttons below do not move when it appears. */
  .fair,
  .name,
  .moves {
    max-width: 100%;
    color: var(--on-rail-soft);
    font-size: var(--size-xs);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .name {
    min-width: 24px;
    min-height: 24px;
    text-wrap: balance;
  }

  .name:hover {
    color: var(--on-rail);
    text-decoration: underline;
  }

  .gap {
    flex: 1;
  }

  @media (min-width: 1200px) {
    .deal {
      gap: var(--space-2);
      justify-content: start;
      justify-items: start;
      margin: var(--space-3) 0;
      padding: var(--space-6) var(--space-5);
      text-align: left;
    }

    h1 {
      font-size: var(--size-xl);
    }

    .named {
      flex-wrap: nowrap;
    }

    .level,
    .fair,
    .name,
    .moves {
      font-size: var(--size-s);
      text-align: left;
    }
  }

  @media (min-width: 640px) and (max-height: 620px) {
    .deal {
      display: flex;
      flex-wrap: wrap;
      gap: 0 var(--space-3);
      align-items: center;
      justify-content: start;
      margin: var(--space-1) 0;
      padding: var(--space-1) 0 var(--space-1) var(--space-3);
      text-align: left;
    }

    h1,
    .named,
    .fair {
      flex-basis: 100%;
    }

    h1 {
      font-size: var(--size-m);
    }

    .named {
      flex-wrap: nowrap;
    }

    .level,
    .fair,
    .name,
    .moves {
      font-size: var(--size-xs);
      text-align: left;
    }
  }
</style>
