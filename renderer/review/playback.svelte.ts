// Moving through a game that is watched: by step, by itself, and onto the detours of a review.
import { stepOf, type ReviewPlace, type ReviewView } from '../../shared/review.ts';
import type { View } from '../../shared/view.ts';
import { intend } from '../state/actions.ts';
import { app } from '../state/app.svelte.ts';

/** A shown win is watched with the same controls, and has none. */
export function reviewIn(view: View | null): ReviewView | undefined {
  return view?.mode === 'review' ? view.review : undefined;
}

/** The place that is being spoken of, which stays put while a detour is followed. */
export function placeIn(view: View): ReviewPlace {
  return reviewIn(view)?.detour?.place ?? { step: view.step };
}

/** The nearest costly move before or after the place. */
export function faultToward(view: View, direction: -1 | 1): ReviewPlace | undefined {
  const report = reviewIn(view)?.report;
  const here = stepOf(report, placeIn(view));
  const onward = report?.moves.filter(({ fault, step }) => fault && Math.sign(step - here) === direction);
  const nearest = onward?.at(direction > 0 ? 0 : -1);
  return nearest && { step: nearest.step };
}

class Playback {
  playing: boolean = $state(false);

  begin(): void {
    this.playing = false;
  }

  step(direction: -1 | 1): void {
    this.playing = false;
    void intend({ type: direction > 0 ? 'redo' : 'undo' });
  }

  async goTo(place: ReviewPlace | undefined, better = false): Promise<void> {
    if (!place) return;
    this.playing = false;
    if (reviewIn(app.view)) await intend({ type: 'goTo', place: { ...place }, better });
    else await intend({ type: 'jump', step: stepOf(undefined, place) });
  }

  async play(place: ReviewPlace, better = false): Promise<void> {
    await this.goTo(place, better);
    this.playing = true;
  }

  /** From the end, it starts again. */
  async playOrStop(view: View): Promise<void> {
    const detour = reviewIn(view)?.detour;
    if (view.can.redo) this.playing = !this.playing;
    else await this.play(detour?.place ?? { step: 0 }, detour?.better);
  }
}

export const playback = new Playback();
