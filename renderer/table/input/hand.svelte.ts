// What the player has in hand, by pointer or by key. Both end in the same move request.
import type { Card } from '../../../shared/cards.ts';
import { t } from '../../../shared/messages/index.ts';
import { isFoundation, makeMove, type Move, type PileId, type Target } from '../../../shared/moves.ts';
import { intend } from '../../state/actions.ts';
import { app } from '../../state/app.svelte.ts';
import { doubledMs, pauseMs } from '../../ui/patience.ts';
import { forgetPress, isDoubled, notePressed } from './doubled.ts';
import { dropTarget, isAway } from './drop.ts';
import type { Point } from '../geometry/layout.ts';
import { contains, type Scene } from '../geometry/scene.ts';
import { playSound } from '../feedback/sound.ts';

const DRAG_THRESHOLD_PX = 6;

interface Press {
  event: PointerEvent;
  start: Point;
  card: Card | undefined;
  /** Once it has taken its card elsewhere, letting go is never a click. */
  carried: boolean;
  holdTimer: ReturnType<typeof setTimeout>;
}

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
    const scene = this.scene();
    // Main says why nothing can be moved here.
    if (!scene.view.can.move) return void this.move(card, scene.targetsOf(card)[0] ?? 'f');
    const choices = scene.choicesFor(card);
    if (choices.length > (atOnce ? 1 : 0)) {
      this.chosen = card;
      app.say(t('table.choose', { card: { card } }));
      return playSound('lift');
    }
    if (choices.length === 0 && scene.targetsOf(card).length > 0) {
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
    // Asking for a move again overrules the coach's warning, so a repeat that comes too soon is dropped.
    if (this.asked?.move === move && performance.now() < this.asked.until) return;
    const asked = (this.asked = { move, until: Infinity });
    const played = await intend({ type: 'move', move });
    asked.until = !played && !wasDragged && app.view?.coach.warning ? performance.now() + doubledMs() : 0;
    if (!played && !wasDragged) this.refused = { card };
  }

  /** The second half of a doubled press settles an open choice if one place is plainly meant, and no more. */
  double(): void {
    const { chosen } = this;
    const choices = chosen ? this.scene().choicesFor(chosen) : [];
    if (chosen && choices.some(isFoundation)) void this.move(chosen, 'f');
    else if (chosen && choices.length === 1) this.activate(chosen);
  }

  /** A click on a card, on a pile, or on neither. While a card is chosen, one of its places takes it. */
  pick(card: Card | undefined, isMeant: (pile: PileId) => boolean, atOnce = true): void {
    const { chosen } = this;
    const target = chosen && chosen !== card ? this.scene().targetsOf(chosen).find(isMeant) : undefined;
    this.chosen = undefined;
    if (chosen && target) void this.move(chosen, target);
    else if (card && card !== chosen) this.activate(card, atOnce);
  }

  /** Answers whether the hand now follows this pointer. Nothing is played until it is let go. */
  down(event: PointerEvent, point: Point): boolean {
    // A second finger, or the side of the hand, never takes over from one that is on a card.
    if (this.press?.card) return false;
    this.release();
    const scene = this.scene();
    const placed = scene.cardAt(point);
    const card = placed?.card;
    const [left, top] = [event.x - point.x, event.y - point.y];
    notePressed(event, ({ x, y }) => scene.cardAt({ x: x - left, y: y - top })?.card === card);
    const holdTimer = setTimeout(() => placed?.strip !== undefined && (this.peeked = card), pauseMs());
    if (event.button !== 0) this.peeked = card;
    this.press = { event, start: point, card, carried: false, holdTimer };
    this.pointed = card;
    return true;
  }

  moved(event: PointerEvent, point: Point): void {
    const { press } = this;
    const scene = this.scene();
    if (!press) return void (this.pointed = scene.cardAt(point)?.card);
    if (!this.follows(event)) return;
    // The button came up where we could not hear it.
    if (event.buttons === 0) return this.cancel();
    const { card, start } = press;
    const offset = { x: point.x - start.x, y: point.y - start.y };
    press.carried ||= isAway(scene, offset);
    if (press.carried) forgetPress();
    if (!card) return;

    if (this.dragged.length === 0) {
      const at = scene.cards.get(card)?.at;
      const liftable = at && !isFoundation(at) && scene.coverersOf(at).length === 0 && !scene.view.ending;
      // A card that is shown whole stays so under a hand that shakes.
      const lifts = this.peeked ? press.carried : Math.hypot(offset.x, offset.y) >= DRAG_THRESHOLD_PX;
      if (!liftable || !lifts || event.buttons !== 1) return;
      clearTimeout(press.holdTimer);
      this.peeked = this.pointed = undefined;
      this.dragged = scene.groupOf(card);
      playSound('lift');
    }
    if (press.carried) this.chosen = undefined;
    this.offset = offset;
    this.aim = dropTarget(scene, card, offset, point);
  }

  async up(event: PointerEvent): Promise<void> {
    const { press, dragged, aim, peeked } = this;
    if (!press || !this.follows(event)) return;
    if (press.card && aim) {
      // The cards stay where they were let go until main answers, so that they never jump back first.
      this.press = undefined;
      await this.move(press.card, aim);
      if (this.dragged === dragged) this.dragged = [];
      return;
    }
    this.release();
    if (peeked || press.event.button !== 0 || (press.carried && dragged.length > 0)) return;
    if (isDoubled(press.event)) return this.double();
    const { chosen } = this;
    const isUnder = (pile: PileId): boolean => contains(this.scene().landingOf(chosen!, pile), press.start);
    this.pick(press.card, isUnder, app.settings.oneClick);
  }

  /** Capture also ends after a normal release, when nothing is held any more. */
  lost(event: PointerEvent): void {
    if (this.follows(event)) this.cancel();
  }

  /** Lets go of the press and of any cards that it holds. A chosen card stays chosen. */
  release(): void {
    clearTimeout(this.press?.holdTimer);
    this.press = this.peeked = this.aim = undefined;
    if (this.dragged.length > 0) this.dragged = [];
  }

  private follows({ pointerId }: PointerEvent): boolean {
    return this.press?.event.pointerId === pointerId;
  }
}
