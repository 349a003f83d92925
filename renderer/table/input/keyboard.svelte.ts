// Playing by key. The cursor is apart from what is in hand: arrows move it, and Enter or Space plays.
import { RANKS, SUITS, type Card } from '../../../shared/cards.ts';
import { t } from '../../../shared/messages/index.ts';
import { isFoundation, type PileId } from '../../../shared/moves.ts';
import { isWatched } from '../../../shared/view.ts';
import { app } from '../../state/app.svelte.ts';
import { digitOf, keyOf } from '../../state/keys.ts';
import type { Hand } from './hand.svelte.ts';
import { isDoubled } from './doubled.ts';
import { cycle, nearest, stopsIn, stopToward, type Stop } from './navigation.ts';
import { READINGS, readPile } from '../speech/readings.ts';
import type { Scene } from '../geometry/scene.ts';

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Keyboard {
  /** Whether the player is using keys, and so needs to see the cursor. */
  active: boolean = $state(false);
  found: { card: Card } | undefined = $state.raw();
  private last: Stop | undefined = $state.raw();
  /** A typed rank waits for its suit however long that takes, so that a slow `3h` is never read as H for a hint. */
  private typedRank: string | undefined;
  private readonly scene: () => Scene;
  private readonly hand: Hand;
  private readonly board: () => HTMLElement;

  constructor(scene: () => Scene, hand: Hand, board: () => HTMLElement) {
    this.scene = scene;
    this.hand = hand;
    this.board = board;
  }

  /** The cursor follows its card. If that has gone home, it moves to the nearest free card. */
  get cursor(): Stop | undefined {
    const { last } = this;
    const scene = this.scene();
    if (!last) return scene.freeCards[0];
    if (!last.card)
      return this.rows.flat().includes(last.at) || isFoundation(last.at)
        ? stopsIn(scene, last.at)[0]
        : scene.freeCards[0];
    const placed = scene.cards.get(last.card);
    return placed && !isFoundation(placed.at) ? placed : nearest(scene.freeCards, last);
  }

  /** Whether the player has gone among the cards by key. */
  private get inside(): boolean {
    return this.active && this.board().contains(document.activeElement);
  }

  private get rows(): PileId[][] {
    const scene = this.scene();
    return scene.rowsInPlay(app.traits[scene.view.game]);
  }

  /** The player has turned to the pointer. */
  rest(): void {
    this.active = false;
    this.typedRank = undefined;
  }

  remember(stop: Stop): void {
    this.last = stop;
  }

  focus(stop: Stop | undefined = this.cursor): void {
    const selector = stop?.card ? `[data-card="${stop.card}"]` : `[data-pile="${stop?.at}"]`;
    this.board().querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  /** Answers whether the key was for the table. */
  handle(event: KeyboardEvent): boolean {
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector(':popover-open'))
      return false;
    const focused = document.activeElement;
    // Where a game is only watched, arrows step through it, unless the player has gone among the cards by key.
    if (event.key in ARROWS && isWatched(this.scene().view) && !this.inside) return false;
    const onTable = focused === document.body || this.board().contains(focused);
    const used = this.find(event) || this.read(event) || (onTable ? this.play(event) : this.enter(event));
    if (used || event.key === 'Tab') this.active = true;
    return used;
  }

  /** From a button, an arrow key goes back to the cards. */
  private enter({ key }: KeyboardEvent): boolean {
    const enters = key in ARROWS && !!document.activeElement?.matches('nav > button');
    if (enters) this.focus();
    return enters;
  }

  /** The keys that have a screen reader read something out. */
  private read(event: KeyboardEvent): boolean {
    const reading = READINGS.find(({ key }) => key === keyOf(event));
    const scene = this.scene();
    if (reading) app.announce(reading.read(scene, app.traits[scene.view.game], this.cursor));
    return reading !== undefined;
  }

  private play(event: KeyboardEvent): boolean {
    const [{ key, repeat }, sign] = [event, keyOf(event)];
    const { hand, cursor, inside } = this;
    const scene = this.scene();
    const arrow = ARROWS[key];
    const plays = key === 'Enter' || key === ' ';
    if (!cursor) return false;
    if (sign === 'V') {
      hand.peeked = hand.peeked ? undefined : cursor.card;
      return true;
    }
    if (plays && (repeat || isDoubled(event))) {
      if (!repeat) hand.double();
      return true;
    }
    if (hand.chosen) {
      // The places are buttons, so Enter and Space work by themselves.
      const places = [...this.board().querySelectorAll<HTMLElement>('button')];
      if (arrow) cycle(places, document.activeElement as HTMLElement, arrow[0] + arrow[1])?.focus();
      return arrow !== undefined;
    }
    if (!inside && (arrow || plays)) this.reveal();
    else if (arrow) {
      hand.peeked = undefined;
      this.focus(stopToward(scene, this.rows, cursor, ...arrow));
    } else if (sign === ',' || sign === '.') {
      const from = cursor.card && scene.cards.get(cursor.card);
      const movable = scene.tableCards.filter(({ card }) => scene.canMove(card));
      const next = cycle(movable, from, sign === '.' ? 1 : -1);
      if (next) this.focus(next);
      else app.say(t('table.noneMovable'));
    } else if (!plays) return false;
    else if (cursor.card) hand.activate(cursor.card);
    else app.announce(readPile(scene, cursor.at));
    return true;
  }

  /** The first key only shows the cursor, or names its card. It plays nothing, since the player did not choose that card. */
  private reveal(): void {
    const before = document.activeElement;
    this.focus();
    if (before?.ariaLabel && document.activeElement === before) app.announce(before.ariaLabel);
  }

  /** `7d`, `qs`, `10h` or `th`. */
  private find(event: KeyboardEvent): boolean {
    const key = digitOf(event) ?? keyOf(event);
    const rank = this.typedRank;
    if (key === 'SHIFT' || (rank && key === ' ')) return key === ' ';
    this.typedRank = undefined;
    if (key.length !== 1) return false;
    if (key === '1' || key === '0' || RANKS.includes(key)) {
      this.typedRank = key === '1' ? 'A' : key === '0' ? 'T' : key;
      return true;
    }
    if (!rank || !SUITS.includes(key)) return false;

    const card = (rank + key) as Card;
    const placed = this.scene().cards.get(card);
    this.hand.cancel();
    if (!placed || isFoundation(placed.at)) {
      app.say(t(placed ? 'table.foundHome' : 'refusal.notOnTable', { card: { card } }));
    } else {
      this.focus(placed);
      this.found = { card };
    }
    return true;
  }
}
