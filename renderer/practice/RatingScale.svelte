<!-- The player's rating, with an eider that has swum that far along the scale. -->
<script lang="ts">
  import { t } from '../../shared/messages/index.ts';
  import { RATINGS } from '../../shared/practice.ts';
  import EiderMark from '../art/EiderMark.svelte';

  const { rating }: { rating: number | undefined } = $props();
  const { lowest, highest } = RATINGS;
</script>

<div class="cloth" style:--along={((rating ?? lowest) - lowest) / (highest - lowest)}>
  <p><span class="small">{t('practice.rating')}</span> <strong>{rating}</strong></p>
  <div class="scale" aria-hidden="true">
    <i></i>
    {#if rating}<span class="eider"><EiderMark /></span>{/if}
    <small>{lowest}</small><small>{highest}</small>
  </div>
</div>

<style>
  .cloth {
    display: flex;
    gap: var(--space-7);
    align-items: center;
    height: 100%;
    padding: 0 var(--space-7) 0 var(--space-6);
    color: var(--foam);
  }

  p {
    display: grid;
    font-weight: 700;
  }

  strong {
    min-height: 1em;
    font: 600 calc(1.5 * var(--size-xxl)) / 1 var(--title-face);
  }

  .scale {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-top: var(--space-7);
    font-size: var(--size-s);
    font-weight: 700;
  }

  i {
    width: 100%;
    height: 0.4rem;
    margin-bottom: var(--space-6);
    border-radius: 0.2rem;
    background: linear-gradient(to right, var(--ochre) calc(100% * var(--along)), var(--on-cloth) 0);
  }

  .eider {
    position: absolute;
    top: 0.2rem;
    left: calc(100% * var(--along));
    width: 2.4rem;
    height: 2.4rem;
    padding: var(--space-1);
    border: 2px solid var(--ochre);
    border-radius: 50%;
    background: var(--ice);
    translate: -50% -64%;
  }
</style>
