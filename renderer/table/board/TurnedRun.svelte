<!-- Shows where the cards of a run will lie once it is turned over onto a pile. -->
<script lang="ts">
  import type { Card } from '../../../shared/cards.ts';
  import type { PileId } from '../../../shared/moves.ts';
  import type { Scene } from '../geometry/scene.ts';
  import CardArt from './CardArt.svelte';
  import type { Deck } from './deck.svelte.ts';

  const { scene, deck, card, pile }: { scene: Scene; deck: Deck; card: Card; pile: PileId } = $props();
</script>

{#each scene.turnedOver(card, pile) as { card: turned, x, y, strip } (turned)}
  <div class="place" data-turned={turned} aria-hidden="true" style:translate="{x}px {y}px">
    <CardArt {deck} card={turned} {strip} />
  </div>
{/each}

<style>
  /* Above the cards in hand, which would hide it just as they reach it. */
  .place {
    z-index: 3000;
    pointer-events: none;
    outline: 2px dashed var(--navy);
    outline-offset: -1px;
  }

  .place::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: color-mix(in srgb, var(--ochre) 34%, transparent);
  }
</style>
