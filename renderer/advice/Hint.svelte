<!-- A hint: first its idea, and then its aim and next step. -->
<script lang="ts">
  import { explainClaims } from '../../shared/claims.ts';
  import type { GameId } from '../../shared/games.ts';
  import { wordHintReason } from '../../shared/hint-reasons.ts';
  import { wordIdea } from '../../shared/ideas.ts';
  import { t } from '../../shared/messages/index.ts';
  import { wordAim, type PlanStep } from '../../shared/plans.ts';
  import type { Hint } from '../../shared/view.ts';
  import Explanation from './Explanation.svelte';
  import MoveName from './MoveName.svelte';

  const { game, hint }: { game: GameId; hint: Hint } = $props();

  const { plan, idea, done } = $derived(hint);
  const step: PlanStep = $derived(plan.steps[0]!);
  const steps: number = $derived(done + plan.steps.length);
</script>

{#if idea}
  {wordIdea(idea)}
{:else}
  {#if plan.aim}
    <p>
      {wordAim(plan.aim)}
      {#if steps > 1}<small>{t('plan.step', { step: done + 1, steps })}</small>{/if}
    </p>
  {/if}
  <p class="step">
    <MoveName {game} named={step} />
    {#if step.purpose}{wordHintReason(step.purpose)}{/if}
  </p>
  {#if step.purpose?.chain}
    <p class="detail"><Explanation why={explainClaims(step.purpose.chain, 'unplayed')} /></p>
  {/if}
{/if}

<style>
  .step {
    position: relative;
    font-weight: 500;
  }

  .step :global(strong) {
    margin-right: var(--space-2);
    color: var(--ochre);
  }

  small {
    margin-left: var(--space-3);
    color: var(--on-rail-soft);
    font-weight: 500;
    white-space: nowrap;
  }
</style>
