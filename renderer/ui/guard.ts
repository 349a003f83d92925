// What appears under a player's hands must not take a press that was meant for what was there before.
import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { doubledMs, pauseMs } from './patience.ts';

type PressKind = 'pointer' | 'enter';

function pressOf(event: Event): PressKind | undefined {
  if (!(event instanceof KeyboardEvent)) return 'pointer';
  return event.key === 'Enter' || event.key === ' ' ? 'enter' : undefined;
}

function onPress(listener: (event: Event) => void, signal?: AbortSignal): void {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, listener, { capture: true, signal });
}

let lastPress: PressKind | undefined;
onPress((event) => (lastPress = pressOf(event)));

/**
 * The element ignores the kind of press that the player was making when it appeared, until they have paused for
 * `waitMs`. Any other kind of press is a new thought, and ends the guard at once.
 */
function guard(waitMs: () => number): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    let guarded = lastPress;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const lift = (): void => {
      guarded = undefined;
      delete element.dataset.guarding;
    };
    const hold = (): void => {
      clearTimeout(timer);
      timer = setTimeout(lift, untrack(waitMs));
    };
    if (guarded) element.dataset.guarding = guarded;
    hold();

    onPress((event) => {
      const press = pressOf(event);
      const isHeld = event instanceof KeyboardEvent && event.repeat;
      if (press === guarded) hold();
      else lift();
      // Clicks are kept off by a style, so that nothing lights up under the pointer either.
      if (press === 'enter' && (guarded || isHeld) && element.contains(event.target as Node)) {
        event.preventDefault();
        event.stopPropagation();
      }
    }, listening.signal);

    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  };
}

/** For a panel that appears by itself while the player is still clicking cards. */
export const guardPanel: Attachment<HTMLElement> = guard(pauseMs);
/** For a dialog that the player opened, which only the second half of a double click could hit by mistake. */
export const guardDialog: Attachment<HTMLElement> = guard(doubledMs);
