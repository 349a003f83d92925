<!-- Lights the places where the card in hand can go, and flags each pile that can drop down. -->
<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up';
  import { DECK, type Card } from '../../../shared/cards.ts';
  import type { PileId } from '../../../shared/moves.ts';
  import { takeFocus } from '../../ui/focus.ts';
  import type { Hand } from '../input/hand.svelte.ts';
  import type { Scene } from '../geometry/scene.ts';
  import { targetLabel } from '../feedback/speech.ts';

  const { scene, hand }: { scene: Scene; hand: Hand } = $props();

  const lead: Card | undefined = $derived(hand.dragged[0]);
  const dropDowns: [Card, PileId][] = $derived(
    DECK.flatMap((card) =>
      (scene.view.targets[card] ?? [])
        .filter((pile) => scene.coverersOf(pile).length > 0)
        .map((pile): [Card, PileId] => [card, pile]),
    ),
  );
</script>

{#each dropDowns as [card, pile] (card + pile)}
  {const [from, to] = $derived([scene.cards.get(card)!, scene.endOf(pile)])}
  <span
    class="drop-down"
    data-drop-down={card}
    style:translate="{(from.x + to.x + to.width) / 2}px {from.y}px"
  >
    <ChevronsUp />
  </span>
{/each}

{#if lead}
  {#each scene.targetsOf(lead) as pile (pile)}
    {const { x, y } = $derived(scene.endOf(pile))}
    <div
      class={['place', { aimed: hand.aim === pile }]}
      data-target={pile}
      style:translate="{x}px {y}px"
    ></div>
  {/each}
{:else if hand.chosen}
  {const card = $derived(hand.chosen)}
  {#each scene.choicesFor(card) as pile, order (card + pile)}
    {const { x, y } = $derived(scene.endOf(pile))}
    <button
      class="place"
      data-target={pile}
      aria-label={targetLabel(scene, card, pile)}
      style:translate="{x}px {y}px"
      {@attach order === 0 && takeFocus}
    ></button>
  {/each}
{/if}

<style>
  .place {
    z-index: 900;
    outline: 3px dashed var(--ochre);
    outline-offset: 1px;
    background: color-mix(in srgb, var(--ochre) 24%, transparent);
    will-change: translate;
  }

  .aimed,
  button:hover,
  :global(.keys) button:focus {
    outline: 5px solid var(--ochre);
    background: color-mix(in srgb, var(--ochre) 42%, transparent);
  }

  .drop-down {
    position: absolute;
    z-index: 800;
    display: grid;
    padding: 0.1em;
    transform: translate(-50%, -92%);
    border: 2px solid var(--navy);
    border-radius: 50%;
    background: var(--pistachio);
    color: var(--navy);
    font-size: max(12px, var(--card-width) * 0.17);
    pointer-events: none;
  }
</style>
