<!-- What follows any ending. The last button has the focus, unless pressing it would make a dead end final. -->
<script lang="ts">
  import { t, type MessageId } from '../../../shared/messages/index.ts';
  import type { View } from '../../../shared/view.ts';
  import { start, stepBack } from '../../state/actions.ts';
  import { app } from '../../state/app.svelte.ts';
  import { runCommand } from '../../state/commands.ts';
  import { takeFocus } from '../../ui/focus.ts';

  const { view }: { view: View } = $props();

  const next: { label: MessageId; run(): unknown } = $derived.by(() => {
    if (view.mode === 'retry') return { label: 'review.back', run: stepBack };
    if (view.daily)
      return {
        label: 'daily.calendar',
        run: () => (app.dialog = { name: 'daily', game: view.game, day: view.daily! }),
      };
    return { label: 'ending.newGame', run: () => runCommand('newGame') };
  });
  const isDefault: boolean = $derived(!view.can.undo);
</script>

{#if view.mode === 'retry'}
  <button class="button" onclick={() => start(view.game, { from: 'history', id: view.retried })}>
    {t('review.playAgain')}
  </button>
{:else if view.can.review}
  <button class="button" onclick={() => runCommand('review')}>{t('ending.review')}</button>
{/if}
<button class="button primary" onclick={() => next.run()} {@attach isDefault && takeFocus}>
  {t(next.label)}{#if isDefault}<kbd aria-hidden="true">{t('key.enter')}</kbd>{/if}
</button>
