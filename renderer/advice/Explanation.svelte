<!-- A reason, one part at a time. Its cards carry the same numbers here and on the table. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Card } from '../../shared/cards.ts';
  import { t } from '../../shared/messages/index.ts';
  import { phrasesOf, type Phrase, type Why } from '../../shared/why.ts';
  import { numbered } from './numbered.svelte.ts';

  const { why }: { why: Why } = $props();

  const parts: Phrase[][] = $derived(why.parts.map((part) => phrasesOf(part, why.cards)));
  // Every view brings a new copy of the same reason, which must not lose the reader's place.
  const text: string = $derived(String(parts));
  let shown: number = $derived(text ? 0 : -1);
  const named: Card[] = $derived([...new Set(parts.flat().flatMap(([, card]) => card ?? []))]);

  const numberOf = (card: Card): number => named.indexOf(card) + 1;
  const turn = (by: number): number => (shown = (shown + by + parts.length) % parts.length);

  $effect(() => {
    numbered.cards = new Map(parts[shown]!.flatMap(([, card]) => (card ? [[card, numberOf(card)]] : [])));
    return () => (numbered.cards = new Map());
  });
</script>

<span class="why">
  <span class="parts" aria-live="polite">
    {#each parts as phrases, index (index)}
      <span class={{ hidden: index !== shown }}>
        {#each phrases as [words, card], order (order)}{words}{#if card}<i data-number={numberOf(card)}
            ></i>{/if}{/each}
      </span>
    {/each}
  </span>
  {#if parts.length > 1}
    <span class="steps">
      <button class="icon-button" aria-label={t('why.previous')} onclick={() => turn(-1)}>
        <ChevronLeft />
      </button>
      {t('why.part', { part: shown + 1, parts: parts.length })}
      <button class="icon-button" aria-label={t('why.next')} onclick={() => turn(1)}>
        <ChevronRight />
      </button>
    </span>
  {/if}
</span>

<style>
  .why,
  .steps {
    display: flex;
    column-gap: var(--space-2);
    align-items: center;
  }

  .why {
    flex-wrap: wrap;
  }

  /* All the parts lie in one cell, so that the buttons stay where they are. */
  .parts {
    display: grid;
    flex: 1 1 14rem;
  }

  .parts > span {
    grid-area: 1 / 1;
  }

  .hidden {
    visibility: hidden;
  }

  .steps {
    margin-left: auto;
    font-size: var(--size-s);
    font-variant-numeric: tabular-nums;
    font-weight: 700;
  }

  button {
    width: max(24px, 1.7rem);
    height: max(24px, 1.7rem);
  }

  /* A no-break space keeps a number on the line of its card. Neither is read aloud. */
  i::before {
    content: '\202f' / '';
  }

  i::after {
    content: attr(data-number) / '';
    padding: 0 0.35em;
    border-radius: 0.3em;
    background: var(--mark-named);
    color: white;
    font-size: 0.85em;
    font-style: normal;
    font-weight: 800;
  }
</style>
