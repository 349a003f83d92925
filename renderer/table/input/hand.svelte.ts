// What the player has in hand, by pointer or by key. Both end in the same move request.
import type { Card } from '../../../shared/cards.ts';
import { t } from '../../../shared/messages/index.ts';
import { isFoundation, makeMove, type Move, type PileId, type Target } from '../../../shared/moves.ts';
import { intend } from '../../state/actions.ts';
import { app } from '../../state/app.svelte.ts';
import { DOUBLED_MS, forgetPress, isDoubled, notePressed } from './doubled.ts';
import { dropTarget } from './drop.ts';
import type { Point } from '../geometry/layout.ts';
import { contains, type Scene } from '../geometry/scene.ts';
import { playSound } from '../feedback/sound.ts';

const DRAG_THRESHOLD_PX = 6;
/** A hand that shook less than this while clicking still meant a click. */
const SHAKE_PX = 12;
const HOLD_MS = 450;

interface Press {
  pointerId: number;
  card: Card;
  start: Point;
  /** Once the pointer has been further than a shake, letting go is never a click. */
  carried: boolean;
  /** The second half of a doubled press may begin a drag, but is never a click. */
  doubled: boolean;
  holdTimer: ReturnType<typeof setTimeout>;
}

const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export class Hand {
  /** The group being dragged. Its offset is apart, since it changes with every frame. */
  dragged: readonly Card[] = $state.raw([]);
  offset: Point = $state.raw({ x: 0, y: 0 });
  /** Where the dragged group would go if it were let go now. */
  aim: PileId | undefined = $state();
  /** A card with several places to go, waiting for one to be chosen. */
  chosen: Card | undefined = $state();
  /** Shown whole while it is held. */
  peeked: Card | undefined = $state();
  pointed: Card | undefined = $state();
  refused: { card: Card } | undefined = $state.raw();
  private press: Press | undefined;
  /** A move that main has not yet answered, or whose warning the player cannot yet have read. */
  private asked: { move: Move; until: number } | undefined;
  private readonly scene: () => Scene;

  constructor(scene: () => Scene) {
    this.scene = scene;
  }

  get busy(): boolean {
    return this.press !== undefined || this.chosen !== undefined || this.peeked !== undefined;
  }

  /** Whether the dragged run would turn over if it were let go now. */
  get aimsTurned(): boolean {
    const [lead] = this.dragged;
    return lead !== undefined && this.aim !== undefined && this.scene().turnsOver(lead, this.aim);
  }

  /** Puts everything back. */
  cancel(): void {
    this.release();
    this.chosen = undefined;
  }

  /** The position changed. A press that has not yet become a drag may be a fast player's next move. */
  follow(sameCards: boolean): void {
    this.chosen = this.pointed = undefined;
    if (!sameCards || !this.press || this.dragged.length > 0) this.release();
  }

  /** Makes a card's move, or offers the choice where it has several, or any if it is not to move `atOnce`. */
  activate(card: Card, atOnce = true): void {
    const choices = this.scene().choicesFor(card);
    if (choices.length > (atOnce ? 1 : 0)) {
      this.chosen = card;
      app.say(t('table.choose', { card: { card } }));
      return playSound('lift');
    }
    if (choices.length === 0 && this.scene().targetsOf(card).length > 0) {
      this.refused = { card };
      return app.say(t('table.headsPile', { card: { card } }));
    }
    // With no target, main is asked all the same: it knows why not, and may know a newer position.
    void this.move(card, choices[0] && !isFoundation(choices[0]) ? choices[0] : 'f');
  }

  async move(card: Card, target: Target): Promise<void> {
    this.chosen = undefined;
    const wasDragged = this.dragged.length > 0;
    const move = makeMove(card, target);
    // Asking for a move again overrules the coach, which an impatient press must not do.
    if (this.asked?.move === move && performance.now() < this.asked.until) return;
    const asked = (this.asked = { move, until: Infinity });
    const played = await intend({ type: 'move', move });
    asked.until = !played && !wasDragged && app.view?.coach.warning ? performance.now() + DOUBLED_MS : 0;
    if (!played && !wasDragged) this.refused = { card };
  }

  /** The second half of a doubled press settles an open choice if one place is plainly meant, and no more. */
  double(): void {
    const { chosen } = this;
    const choices = chosen ? this.scene().choicesFor(chosen) : [];
    if (chosen && choices.some(isFoundation)) void this.move(chosen, 'f');
    else if (chosen && choices.length === 1) this.activate(chosen);
  }

  /** Answers whether the pointer is now holding a card. */
  down(event: PointerEvent, point: Point): boolean {
    if (this.press) return false;
    const scene = this.scene();
    const { chosen } = this;
    const card = scene.cardAt(point)?.card;
    const doubled = isDoubled(event);
    const [left, top] = [event.x - point.x, event.y - point.y];
    notePressed(event, ({ x, y }) => scene.cardAt({ x: x - left, y: y - top })?.card === card);
    if (doubled && chosen) {
      this.double();
      return false;
    }
    const target =
      chosen && scene.targetsOf(chosen).find((pile) => contains(scene.landingOf(chosen, pile), point));
    if (chosen && target && card !== chosen && event.button === 0) {
      void this.move(chosen, target);
      return false;
    }
    if (card !== chosen) this.chosen = undefined;
    if (!card) return false;

    const overlapped =
      scene.groupOf(card).length > 1 || scene.coverersOf(scene.cards.get(card)!.at).length > 0;
    const holdTimer = setTimeout(() => overlapped && (this.peeked = card), HOLD_MS);
    if (event.button !== 0) this.peeked = card;
    this.press = { pointerId: event.pointerId, card, start: point, carried: false, doubled, holdTimer };
    this.pointed = card;
    return true;
  }

  moved(event: PointerEvent, point: Point): void {
    const { press } = this;
    const scene = this.scene();
    if (!press) return void (this.pointed = scene.cardAt(point)?.card);
    if (event.pointerId !== press.pointerId) return;
    // The button came up where we could not hear it.
    if (event.buttons === 0) return this.cancel();
    press.carried ||= apart(point, press.start) >= SHAKE_PX;
    if (press.carried) forgetPress();

    if (this.dragged.length === 0) {
      const at = scene.cards.get(press.card)?.at;
      const liftable = at && !isFoundation(at) && scene.coverersOf(at).length === 0 && !scene.view.ending;
      if (!liftable || event.buttons !== 1 || apart(point, press.start) < DRAG_THRESHOLD_PX) return;
      clearTimeout(press.holdTimer);
      this.chosen = this.peeked = this.pointed = undefined;
      this.dragged = scene.groupOf(press.card);
      playSound('lift');
    }
    this.offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    this.aim = dropTarget(scene, press.card, this.offset, point);
  }

  async up(event: PointerEvent): Promise<void> {
    const { press, dragged, aim, peeked } = this;
    if (press?.pointerId !== event.pointerId) return;
    if (dragged.length > 0 && aim && (press.carried || !press.doubled)) {
      // The cards stay where they were let go until main answers, so that they never jump back first.
      this.press = undefined;
      await this.move(press.card, aim);
      if (this.dragged === dragged) this.dragged = [];
      return;
    }
    this.release();
    if (peeked || press.doubled || (dragged.length > 0 && press.carried)) return;
    if (this.chosen === press.card) this.chosen = undefined;
    else this.activate(press.card, app.settings.oneClick);
  }

  /** Capture also ends after a normal release, when nothing is held any more. */
  lost(): void {
    if (this.press) this.cancel();
  }

  private release(): void {
    clearTimeout(this.press?.holdTimer);
    this.press = this.peeked = this.aim = undefined;
    if (this.dragged.length > 0) this.dragged = [];
  }
}
