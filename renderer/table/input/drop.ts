// Which pile a dropped card was meant for.
import type { Card } from '../../../shared/cards.ts';
import { isFoundation, type PileId } from '../../../shared/moves.ts';
import type { Point, Rect } from '../geometry/layout.ts';
import { contains, type Scene } from '../geometry/scene.ts';

/** In card widths, from the dropped card's centre to the edge of a pile. */
const REACH = { touching: 0.5, near: 1 };
/** A hand may slide this far while it clicks: that part of a card's size, or that many pixels if it is more. */
const SLIDE = { part: 0.4, pixels: 24 };

/** Whether a card that is this far from where it lay has been taken elsewhere. */
export function isAway({ layout }: Scene, { x, y }: Point): boolean {
  return (
    Math.hypot(x / layout.cardWidth, y / layout.cardHeight) >= SLIDE.part && Math.hypot(x, y) >= SLIDE.pixels
  );
}

function distance({ x, y }: Point, rect: Rect): number {
  return Math.hypot(
    Math.max(0, rect.x - x, x - rect.x - rect.width),
    Math.max(0, rect.y - y, y - rect.y - rect.height),
  );
}

/** A legal pile if one is near; otherwise the pile it lies on, for main to say why not; otherwise none. */
export function dropTarget(scene: Scene, card: Card, offset: Point, pointer: Point): PileId | undefined {
  const { cardWidth, cardHeight } = scene.layout;
  const from = scene.cards.get(card)!;
  if (!isAway(scene, offset)) return undefined;
  const centre = { x: from.x + offset.x + cardWidth / 2, y: from.y + offset.y + cardHeight / 2 };

  // The pointer counts as well as the card, for those who aim with it.
  const gapTo = (pile: PileId): number =>
    contains(scene.landingOf(card, pile), pointer) ? 0 : distance(centre, scene.landingOf(card, pile));
  const nearest = (piles: PileId[], reach: number): PileId | undefined =>
    piles
      .map((pile) => ({ pile, gap: gapTo(pile), toEnd: distance(pointer, scene.endOf(pile)) }))
      .filter(({ gap }) => gap <= cardWidth * reach)
      .sort((a, b) => a.gap - b.gap || a.toEnd - b.toEnd)[0]?.pile;

  const targets = scene.targetsOf(card);
  if (contains(scene.areaOf(from.at), centre)) return nearest(targets, 0);
  const others = scene.pileIds.filter((pile) => pile !== from.at);
  const filled = others.filter((pile) => scene.cardsIn(pile).length > 0);
  const pile =
    nearest(targets, REACH.touching) ??
    nearest(filled, 0) ??
    nearest(targets, REACH.near) ??
    nearest(others, 0);
  // Any foundation will do for the one that takes the card.
  return pile && isFoundation(pile) && !targets.includes(pile)
    ? (targets.find((target) => isFoundation(target)) ?? pile)
    : pile;
}
