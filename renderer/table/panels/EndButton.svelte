<!-- The way out of a game that cannot be won. One that has not begun, or does not count, has no result to record. -->
<script lang="ts">
  import { t } from '../../../shared/messages/index.ts';
  import type { View } from '../../../shared/view.ts';
  import { intend } from '../../state/actions.ts';
  import { runCommand } from '../../state/commands.ts';

  const { view }: { view: View } = $props();
</script>

{#if view.can.giveUp}
  <button class="button" onclick={() => intend({ type: 'giveUp' })}>{t('advice.endAsLost')}</button>
{:else if view.mode === 'game'}
  <button class="button" onclick={() => runCommand('newGame')}>{t('ending.newGame')}</button>
{/if}
