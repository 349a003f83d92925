// People press twice out of habit. By the second press, another card may lie under the pointer or the cursor.
import { doubledMs } from '../../ui/patience.ts';
import type { Point } from '../geometry/layout.ts';

/** Within `spot` pixels a second press is on the same spot. Within `reach` it is if it hits the same thing. */
const MOUSE = { spot: 5, reach: 5 };
const FINGER = { spot: 8, reach: 40 };

/** The latest press that did not quickly repeat the one before it. */
interface First {
  event: PointerEvent | KeyboardEvent;
  /** It was on the same spot as the one before it, but came after our double-click time. */
  isLate: boolean;
  hits(point: Point): boolean;
}

let first: First | undefined;
const doubled = new WeakSet<Event>();

function isNear({ event: earlier, hits }: First, event: PointerEvent): boolean {
  if (!(earlier instanceof PointerEvent)) return false;
  const { spot, reach } = event.pointerType === 'mouse' ? MOUSE : FINGER;
  const apart = Math.hypot(event.x - earlier.x, event.y - earlier.y);
  return apart <= spot || (apart <= reach && hits(event));
}

function repeats(earlier: First, event: PointerEvent | KeyboardEvent): boolean {
  if (event instanceof PointerEvent) return isNear(earlier, event);
  return earlier.event instanceof KeyboardEvent && earlier.event.key === event.key;
}

function note(event: PointerEvent | KeyboardEvent): void {
  const isAgain = first !== undefined && repeats(first, event);
  if (event instanceof PointerEvent && event.button !== 0) first = undefined;
  else if (isAgain && event.timeStamp - first!.event.timeStamp < doubledMs()) doubled.add(event);
  else first = { event, isLate: isAgain, hits: () => true };
}

/** The system counts clicks by the player's own double-click time, but only the mousedown after a press tells. */
function noteCount({ detail }: MouseEvent): void {
  if (first?.isLate && detail > 0 && detail % 2 === 0) doubled.add(first.event);
}

/** Whether this press only repeats the one before it. For a pointer, ask when it is let go. */
export function isDoubled(event: Event): boolean {
  return doubled.has(event);
}

/** Says which points of the window lay on the thing that this press was for. */
export function notePressed(event: PointerEvent, hits: First['hits']): void {
  if (first?.event === event) first.hits = hits;
}

/** The press turned out to be a drag, which nobody doubles. */
export function forgetPress(): void {
  first = undefined;
}

// On the whole window, since a button that leads to the table may have a card beneath it.
addEventListener('pointerdown', note, true);
addEventListener('mousedown', noteCount, true);
addEventListener('keydown', note, true);
