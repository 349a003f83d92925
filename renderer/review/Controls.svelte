<!-- The buttons and keys that step through a watched game. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
  import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import type { Component } from 'svelte';
  import { t, type MessageId } from '../../shared/messages/index.ts';
  import type { View } from '../../shared/view.ts';
  import { intend } from '../state/actions.ts';
  import { PLAYBACK_STEP_MS } from '../table/feedback/motion.ts';
  import { actionFor } from './keys.ts';
  import { faultToward, playback, reviewIn } from './playback.svelte.ts';

  /** The slider takes the focus when a key moves it, so that a screen reader says where it is. */
  const { view, slider }: { view: View; slider: HTMLElement | undefined } = $props();

  /** A detour is short, and each of its moves is there to be seen. */
  const DETOUR_STEP_MS = 3 * PLAYBACK_STEP_MS;

  $effect(() => {
    if (!view.can.redo) playback.playing = false;
    if (!playback.playing) return;
    const timer = setTimeout(
      () => intend({ type: 'redo' }),
      reviewIn(view)?.detour ? DETOUR_STEP_MS : PLAYBACK_STEP_MS,
    );
    return () => clearTimeout(timer);
  });

  function onkeydown(event: KeyboardEvent): void {
    const action = actionFor(event, view);
    if (!action) return;
    event.preventDefault();
    slider?.focus({ preventScroll: true });
    action();
  }
</script>

<svelte:document {onkeydown} />

<!-- A disabled button would drop the focus. -->
{#snippet button(Icon: Component, label: MessageId, enabled: boolean, onclick: () => unknown)}
  <button class="icon-button" aria-label={t(label)} title={t(label)} aria-disabled={!enabled} {onclick}>
    <Icon />
  </button>
{/snippet}

{#snippet toFault(icon: Component, label: MessageId, direction: -1 | 1)}
  {const place = $derived(faultToward(view, direction))}
  {#if view.mode === 'review'}{@render button(icon, label, place !== undefined, () =>
      playback.goTo(place),
    )}{/if}
{/snippet}

<div>
  {@render toFault(ChevronsLeft, 'review.previousFault', -1)}
  {@render button(ChevronLeft, 'review.previous', view.can.undo, () => playback.step(-1))}
  {@render button(
    playback.playing ? Pause : Play,
    playback.playing ? 'review.stop' : 'review.play',
    view.stepCount > 0,
    () => playback.playOrStop(view),
  )}
  {@render button(ChevronRight, 'review.next', view.can.redo, () => playback.step(1))}
  {@render toFault(ChevronsRight, 'review.nextFault', 1)}
</div>

<style>
  div {
    display: flex;
    flex: none;
  }

  [aria-disabled='true'] {
    opacity: 0.42;
    cursor: default;
  }
</style>
