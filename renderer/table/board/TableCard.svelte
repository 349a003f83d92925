<script lang="ts">
  import type { Card } from '../../../shared/cards.ts';
  import { isFoundation } from '../../../shared/moves.ts';
  import { app } from '../../state/app.svelte.ts';
  import CardArt from './CardArt.svelte';
  import CardMark from './CardMark.svelte';
  import type { Deck } from './deck.svelte.ts';
  import type { Hand } from '../input/hand.svelte.ts';
  import type { Mark } from './marks.ts';
  import { flipMs, halfTurn } from '../feedback/motion.ts';
  import { badgeOn } from '../geometry/labels.ts';
  import { type PlacedCard, type Scene } from '../geometry/scene.ts';
  import { cardLabel } from '../feedback/speech.ts';

  interface Props {
    placed: PlacedCard;
    scene: Scene;
    hand: Hand;
    deck: Deck;
    mark: Mark | undefined;
    /** While it flies to another pile: how long after the move it set off. */
    departure: number | undefined;
    hasCursor: boolean;
    turns: boolean;
    onfocus: () => void;
  }

  const { placed, scene, hand, deck, mark, departure, hasCursor, turns, onfocus }: Props = $props();

  const [FLYING_Z, HELD_Z] = [1000, 2000];

  const card: Card = $derived(placed.card);
  const home: boolean = $derived(isFoundation(placed.at));
  const dragged: boolean = $derived(hand.dragged.includes(card));
  const peeked: boolean = $derived(hand.peeked === card);
  const translate: string = $derived(
    dragged
      ? `${placed.x + Math.round(hand.offset.x)}px ${placed.y + Math.round(hand.offset.y)}px`
      : `${placed.x}px ${placed.y}px`,
  );
  const lift: number = $derived(dragged || peeked ? HELD_Z : departure === undefined ? 0 : FLYING_Z);
  const label: string | undefined = $derived(home || !app.worded ? undefined : cardLabel(scene, placed));
</script>

<!-- The board hears the pointer, the keys and screen readers. -->
<div
  class={[
    'card',
    {
      dragged,
      landing: dragged && hand.aimsTurned,
      peeked,
      waiting: departure,
      chosen: hand.chosen !== undefined && scene.groupOf(hand.chosen).includes(card),
      covered: !peeked && scene.coverersOf(placed.at).length > 0,
      movable: app.settings.markMovable && scene.canMove(card),
    },
  ]}
  id="card-{card}"
  data-card={card}
  data-at={placed.at}
  role="option"
  aria-selected={hasCursor}
  tabindex={home ? undefined : hasCursor ? 0 : -1}
  aria-hidden={home || undefined}
  aria-label={label}
  style:translate
  style:z-index={placed.z + lift}
  style:--delay={departure ? `${departure}ms` : undefined}
  {onfocus}
  in:halfTurn={{ on: turns, delay: flipMs() }}
>
  <CardArt {deck} {card} strip={peeked ? undefined : placed.strip} />
  {#if mark}<CardMark {mark} badge={badgeOn(scene, placed)} />{/if}
</div>
