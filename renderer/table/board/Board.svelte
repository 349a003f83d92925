<!-- The cards on the cloth. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { DECK, type Card } from '../../../shared/cards.ts';
  import { t } from '../../../shared/messages/index.ts';
  import type { Move } from '../../../shared/moves.ts';
  import { isPaused, type View } from '../../../shared/view.ts';
  import { app } from '../../state/app.svelte.ts';
  import { isTyping } from '../../state/commands.ts';
  import CardArt from './CardArt.svelte';
  import './cards.css';
  import { Deck } from './deck.svelte.ts';
  import { Effects } from '../feedback/effects.svelte.ts';
  import { Hand } from '../input/hand.svelte.ts';
  import { Keyboard } from '../input/keyboard.svelte.ts';
  import type { Stop } from '../input/navigation.ts';
  import type { Point } from '../geometry/layout.ts';
  import { advisedMove, marksFor, type Mark } from './marks.ts';
  import { flipMs, glideMs, halfTurn, pulse, shake } from '../feedback/motion.ts';
  import MoveArrow from './MoveArrow.svelte';
  import Places from './Places.svelte';
  import type { PlacedCard, Scene } from '../geometry/scene.ts';
  import Skein from './Skein.svelte';
  import TableCard from './TableCard.svelte';
  import Targets from './Targets.svelte';
  import TurnedRun from './TurnedRun.svelte';

  const { scene }: { scene: Scene } = $props();

  let board: HTMLElement;
  const deck: Deck = new Deck(() => scene);
  const hand: Hand = new Hand(() => scene);
  const keyboard: Keyboard = new Keyboard(
    () => scene,
    hand,
    () => board,
  );
  const effects: Effects = new Effects(
    () => scene,
    () => board,
    (sameCards) => hand.follow(sameCards),
  );

  const view: View = $derived(scene.view);
  // In one fixed order: moving an element in the page would end its glide and drop the focus.
  const cards: PlacedCard[] = $derived(DECK.flatMap((card) => scene.cards.get(card) ?? []));
  const cursor: Stop | undefined = $derived(keyboard.cursor);
  const attended: Card | undefined = $derived(keyboard.active ? cursor?.card : hand.pointed);
  const considered: Card | undefined = $derived(hand.dragged[0] ?? hand.chosen ?? attended);
  const marks: Map<Card, Mark> = $derived(
    marksFor(scene, app.traits[view.game], app.settings.markRelated && !hand.chosen ? attended : undefined),
  );
  const turns: boolean = $derived(!app.still && view.change.moves.length > 0);
  const advised: Move | undefined = $derived(advisedMove(scene));

  const elementOf = (card: Card): Element | null => board.querySelector(`[data-card="${card}"]`);
  $effect(() => void (hand.refused && !untrack(() => app.still) && shake(elementOf(hand.refused.card))));
  $effect(() => void (keyboard.found && !untrack(() => app.still) && pulse(elementOf(keyboard.found.card))));
  $effect(() => void ((app.dialog || app.request) && hand.cancel()));
  $effect(() => {
    const group = hand.dragged;
    return () =>
      untrack(
        () =>
          group.length > 0 &&
          effects.flying.size === 0 &&
          effects.fly(new Map(group.map((card) => [card, 0]))),
      );
  });

  // The focus follows the cursor when its card goes home, or when a choice of places closes, and is never left
  // nowhere. It goes to a card: on the table as a whole, Orca says nothing and keeps the keys for itself.
  $effect(() => {
    if (hand.chosen || !cursor || app.dialog || !app.worded) return;
    const follows = keyboard.active && !view.ending;
    void tick().then(() => {
      const focused = document.activeElement;
      if (board && (focused === document.body || (follows && board.contains(focused)))) keyboard.focus();
    });
  });

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function onpointerdown(event: PointerEvent): void {
    effects.skip();
    keyboard.rest();
    if (hand.down(event, pointOf(event))) board.setPointerCapture(event.pointerId);
  }

  function onpointermove(event: PointerEvent): void {
    if (event.movementX || event.movementY) keyboard.active = false;
    hand.moved(event, pointOf(event));
  }

  /**
   * A key on a button, or a screen reader's "activate", which Chromium sends as a press at the element's middle.
   * Another card may lie there, so these go by the element and not by the point.
   */
  function isSimulated(event: MouseEvent & { sourceCapabilities?: object | null }): boolean {
    return event.detail === 0 || event.sourceCapabilities === null;
  }

  function onclick(event: MouseEvent): void {
    if (!isSimulated(event)) return;
    const { card, at, pile, target } = (event.target as HTMLElement).dataset;
    hand.pick(card as Card | undefined, (place) => place === (at ?? pile ?? target));
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    effects.skip();
    if (app.dialog || isTyping() || isPaused(view)) return;
    if (event.key === 'Escape' && hand.busy) {
      hand.cancel();
      app.remark = undefined;
    } else if (!keyboard.handle(event)) return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydowncapture} onblur={() => hand.cancel()} onresize={() => effects.skip()} />

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions -->
<div
  bind:this={board}
  class={[
    'board',
    {
      keys: keyboard.active,
      jumbo: scene.layout.index === 'jumbo',
      grabbable:
        hand.pointed !== undefined &&
        scene.coverersOf(scene.cards.get(hand.pointed)?.at ?? 'f0').length === 0,
    },
  ]}
  role="application"
  aria-label={t(`${view.game}.name`)}
  aria-describedby="table-keys"
  style:--card-width="{scene.layout.cardWidth}px"
  style:--card-height="{scene.layout.cardHeight}px"
  style:--glide="{glideMs()}ms"
  {onpointerdown}
  {onpointermove}
  onpointerup={(event) => hand.up(event)}
  onpointerleave={() => (hand.pointed = undefined)}
  onlostpointercapture={(event) => hand.lost(event)}
  onmousedown={(event) => isSimulated(event) && hand.release()}
  {onclick}
  oncontextmenu={(event) => event.preventDefault()}
>
  <p id="table-keys" hidden>{t('table.keys')}</p>
  {#if app.worded}<Places {scene} {keyboard} />{/if}
  {#each scene.backs as { key, x, y, z, buried } (key)}
    <div
      class="card"
      data-face-down
      aria-hidden="true"
      style:translate="{x}px {y}px"
      style:z-index={z}
      in:halfTurn={{ on: turns }}
      out:halfTurn={{ on: turns, delay: flipMs() / 4 }}
    >
      <CardArt {deck} {buried} />
    </div>
  {/each}
  {#each cards as placed (placed.card)}
    <TableCard
      {placed}
      {scene}
      {hand}
      {deck}
      {turns}
      mark={marks.get(placed.card)}
      departure={effects.flying.get(placed.card)}
      hasCursor={placed.card === cursor?.card}
      onfocus={() => keyboard.remember(placed)}
    />
  {/each}
  {#if hand.dragged.length > 0 && !hand.aimsTurned}
    {const [lead, last] = $derived([
      scene.cards.get(hand.dragged[0]!),
      scene.cards.get(hand.dragged.at(-1)!),
    ])}
    {#if lead && last?.x === lead.x}
      <div
        class="place shadow"
        style:translate="{lead.x + Math.round(hand.offset.x)}px {lead.y + Math.round(hand.offset.y)}px"
        style:height="{last.y - lead.y + scene.layout.cardHeight}px"
      ></div>
    {/if}
  {/if}
  {#if view.can.move}<Targets {scene} {hand} />{/if}
  {#if considered && view.can.move}
    {#each scene.targetsOf(considered) as pile (pile)}<TurnedRun
        {scene}
        {deck}
        card={considered}
        {pile}
      />{/each}
  {/if}
  {#if advised}<MoveArrow {scene} move={advised} />{/if}
  {#each view.marks?.arrows ?? [] as { move, bad } (move)}<MoveArrow {scene} {move} {bad} />{/each}
  {#if effects.celebrating}<Skein />{/if}
</div>

<style>
  .board {
    position: absolute;
    inset: 0;
    overflow: clip;
    contain: strict;
    touch-action: none;
  }

  .grabbable {
    cursor: pointer;
  }

  .shadow {
    z-index: 1900;
    box-shadow: 0 calc(var(--card-width) * 0.1) calc(var(--card-width) * 0.16) 3px rgb(0 10 16 / 0.5);
    will-change: translate;
  }
</style>
