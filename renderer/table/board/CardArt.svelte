<!-- What is printed on a card on the table. Without `card` it is the back. -->
<script lang="ts">
  import type { Card } from '../../../shared/cards.ts';
  import CardBack from '../../art/CardBack.svelte';
  import CardFace from '../../art/CardFace.svelte';
  import { cellOf, sheetSize } from '../../art/sheet.ts';
  import type { Deck } from './deck.svelte.ts';

  const {
    deck,
    card,
    strip,
    buried = false,
  }: { deck: Deck; card?: Card; strip?: number; buried?: boolean } = $props();

  function background({ style, picture }: Deck): string {
    const { x, y } = cellOf(style, card);
    const lengths = (pixels: number[]): string => pixels.map((each) => `${each / style.density}px`).join(' ');
    return `url(${picture}) ${lengths([-x, -y])} / ${lengths(sheetSize(style))} no-repeat`;
  }
</script>

{#if deck.picture}
  <div class="art" style:background={background(deck)}></div>
{:else if card}
  <CardFace {card} index={deck.style.index} {strip} />
{:else}
  <CardBack back={deck.style.back} {buried} />
{/if}
