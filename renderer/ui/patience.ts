import { app } from '../state/app.svelte.ts';

/** The double-click time that Windows and macOS start with. */
const DOUBLED_MS = 500;
const SLOW_HANDS = 2;

/** Every time by which a press is judged is a multiple of this, so that one setting lengthens them all. */
export function doubledMs(): number {
  return DOUBLED_MS * (app.settings.slowHands ? SLOW_HANDS : 1);
}

/** How long a card is held before it is shown whole, and how long a pause ends the rhythm of play. */
export function pauseMs(): number {
  return 2 * doubledMs();
}
