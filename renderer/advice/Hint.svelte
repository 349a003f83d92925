<!-- A hint's aim, and its next step. -->
<script lang="ts">
  import type { GameId } from '../../shared/games.ts';
  import { wordHintReason } from '../../shared/hint-reasons.ts';
  import { wordAim, type PlanStep } from '../../shared/plans.ts';
  import type { Hint } from '../../shared/view.ts';
  import MoveName from './MoveName.svelte';

  const { game, hint }: { game: GameId; hint: Hint } = $props();

  const step: PlanStep = $derived(hint.plan.steps[0]!);
</script>

<span class="hint">
  {#if hint.plan.aim}<span>{wordAim(hint.plan.aim)}</span>{/if}
  <span class="step">
    <MoveName {game} named={step} />
    {#if step.purpose}<span>{wordHintReason(step.purpose)}</span>{/if}
  </span>
</span>

<style>
  .hint {
    position: relative;
    display: grid;
  }

  .step {
    font-weight: 500;
  }

  .step :global(strong) {
    margin-right: var(--space-2);
    color: var(--ochre);
  }
</style>
