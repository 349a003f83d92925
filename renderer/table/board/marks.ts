// The cards that have to do with the one being pointed at, or with what is being explained.
import { DECK, type Card } from '../../../shared/cards.ts';
import { cardsOfIdea } from '../../../shared/ideas.ts';
import type { Move, PileId } from '../../../shared/moves.ts';
import type { Relations } from '../../../shared/traits.ts';
import type { View } from '../../../shared/view.ts';
import { numbered } from '../../advice/numbered.svelte.ts';
import type { GameLook } from '../../games/look.ts';
import type { Scene } from '../geometry/scene.ts';

type Relation = 'base' | 'rider' | 'twin' | 'blocker';
export type MarkKind = Relation | 'named' | 'revealed';
/** A number is the one that the explanation on screen gives the card. */
export type Mark = MarkKind | number;

/** The marks that a game's table can show. Where building goes both ways, a rider is a base too. */
export function marksOf({ goesOn, twins }: Relations, { places }: GameLook): Relation[] {
  const pairs = DECK.flatMap((card) => goesOn[card].map((base) => [card, base] as const));
  const shown: Record<Relation, boolean> = {
    base: pairs.length > 0,
    rider: pairs.some(([card, base]) => !goesOn[base].includes(card)),
    twin: Object.keys(twins).length > 0,
    blocker: places.some(({ row }) => row > 0),
  };
  return (Object.keys(shown) as Relation[]).filter((mark) => shown[mark]);
}

function blockersOf(scene: Scene, pile: PileId): Card[] {
  return scene.coverersOf(pile).flatMap((over) => [...scene.cardsIn(over), ...blockersOf(scene, over)]);
}

/** The cards to think about, where no words number them. */
function namedIn({ marks, coach: { hint, lock } }: View): readonly Card[] {
  if (lock?.proof.kind === 'sealed') return lock.proof.leads;
  return hint?.idea ? cardsOfIdea(hint.idea) : (marks?.named ?? []);
}

/** The move that a hint or a lesson points to. */
export function advisedMove(scene: Scene): Move | undefined {
  const { view } = scene;
  const { hint } = view.coach;
  if (view.mode === 'lesson') return view.lessonMove;
  return hint && !hint.idea ? scene.gestureFor(hint.plan.steps[0]!.moves) : undefined;
}

export function marksFor(
  scene: Scene,
  { goesOn, twins }: Relations,
  card: Card | undefined,
): Map<Card, Mark> {
  const marks = new Map<Card, Mark>();
  for (const revealed of scene.view.marks?.revealed ?? []) marks.set(revealed, 'revealed');
  for (const [named, number] of numbered.cards) marks.set(named, number);
  if (numbered.cards.size === 0) for (const named of namedIn(scene.view)) marks.set(named, 'named');
  // What is being explained must not be lost among other marks.
  if (marks.size > 0) return marks;
  const placed = card && scene.cards.get(card);
  if (!placed) return marks;
  for (const blocker of blockersOf(scene, placed.at)) marks.set(blocker, 'blocker');
  for (const { card: other } of scene.tableCards) {
    if (goesOn[card].includes(other)) marks.set(other, 'base');
    else if (goesOn[other].includes(card)) marks.set(other, 'rider');
    else if (twins[card] === other) marks.set(other, 'twin');
  }
  return marks;
}
