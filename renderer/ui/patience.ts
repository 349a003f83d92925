import { app } from '../state/app.svelte.ts';

/** The double-click time that Windows and macOS start with. */
const DOUBLED_MS = 500;
const SLOW_HANDS = 2;

/** Every time by which a press is judged is a multiple of this, so that one setting lengthens them all. */
export function doubledMs(): number {
  return DOUBLED_MS * (app.settings.slowHands ? SLOW_HANDS : 1);
}

/** A deliberate wait: how long a card is held to be shown whole, and how long a new panel ignores clicks. */
export function pauseMs(): number {
  return 2 * doubledMs();
}
