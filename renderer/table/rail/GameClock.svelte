<script lang="ts">
  import type { View } from '../../../shared/view.ts';
  import Pause from '@lucide/svelte/icons/pause';
  import { t } from '../../../shared/messages/index.ts';
  import { app } from '../../state/app.svelte.ts';
  import { canRun, runCommand } from '../../state/commands.ts';
  import { formatClock } from '../../ui/format.ts';

  const { clock }: { clock: View<'game'>['clock'] } = $props();

  let shownMs: number = $state(0);
  const time: string = $derived(formatClock(shownMs));

  // It wakes once a second, on the second, so an idle table draws nothing else.
  $effect.pre(() => {
    const { ms, running } = clock;
    let timer: ReturnType<typeof setTimeout>;
    function tick(): void {
      const now = running ? ms + performance.now() - app.viewTime : ms;
      shownMs = now;
      if (running && app.settings.showClock) timer = setTimeout(tick, 1000 - (now % 1000));
    }
    tick();
    return () => clearTimeout(timer);
  });
</script>

<button
  class={{ timeless: !app.settings.showClock }}
  aria-label={app.settings.showClock ? t('rail.pause', { time }) : undefined}
  title={t('command.pause')}
  disabled={!canRun('pause')}
  onclick={() => runCommand('pause')}
>
  {#if app.settings.showClock}<time>{time}</time>{:else if canRun('pause')}{t('command.pause')}{/if}
  {#if canRun('pause')}<Pause />{/if}
</button>

<style>
  button {
    display: inline-flex;
    gap: var(--space-2);
    align-items: center;
    border-radius: var(--radius);
    font-size: var(--size-l);
    font-weight: 800;
    font-variant-numeric: tabular-nums;
  }

  .timeless {
    min-height: 24px;
    font-size: var(--size-s);
  }

  button:disabled {
    opacity: 1;
  }

  button :global(svg) {
    color: var(--on-rail-soft);
    font-size: var(--size-xs);
  }

  button:hover :global(svg) {
    color: var(--ochre);
  }
</style>
