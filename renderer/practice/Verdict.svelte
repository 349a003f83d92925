<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { t } from '../../shared/messages/index.ts';
  import type { PracticeAnswer } from '../../shared/practice.ts';

  const { outcome, helped }: { outcome: PracticeAnswer['outcome']; helped: boolean } = $props();
</script>

<span class={outcome}>
  {#if outcome === 'right'}<CircleCheck />{:else if outcome === 'wrong'}<CircleX />{/if}
  {t(outcome === 'right' && helped ? 'round.rightWithHint' : `round.${outcome}`)}
</span>

<style>
  span {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    font-weight: 800;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }
</style>
