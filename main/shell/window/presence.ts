// Whether the player is there, by one rule on every system. Any sign that they have left stops the clock, and
// only a sign that they are back starts it: Wayland reports no minimising, and Linux no locked screen.

/** Longer than a player thinks without so much as moving the mouse. */
export const IDLE_AFTER_MS = 5 * 60_000;

const PRESSES = ['mouseDown', 'rawKeyDown', 'keyDown', 'touchStart'];
const STIRRINGS = ['mouseMove', 'mouseWheel', 'touchMove'];

export class Presence {
  private readonly tell: (away: boolean) => void;
  private inFront = false;
  /** The countdown to idleness. There is one only while the player is there. */
  private idling: NodeJS.Timeout | undefined;

  constructor(tell: (away: boolean) => void) {
    this.tell = tell;
  }

  /** The window has opened, or come forward. */
  arrive(): void {
    this.inFront = true;
    if (this.idling) return void this.idling.refresh();
    this.idling = setTimeout(() => this.doze(), IDLE_AFTER_MS).unref();
    this.tell(false);
  }

  /** The window has lost the focus, or been hidden or closed. */
  leave(): void {
    this.inFront = false;
    this.doze();
  }

  /** Nothing has stirred, or the computer is going to sleep or being locked. */
  doze(): void {
    clearTimeout(this.idling);
    this.idling = undefined;
    this.tell(true);
  }

  /** A pointer that only crosses a window in the background is on its way elsewhere. */
  notice(input: string): void {
    if (PRESSES.includes(input) || (this.inFront && STIRRINGS.includes(input))) this.arrive();
  }
}
