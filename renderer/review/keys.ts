// The keys of a watched game. They work wherever the focus is, so a click on a button never ends them.
import { moveAt } from '../../shared/review.ts';
import type { View } from '../../shared/view.ts';
import { stepBack } from '../state/actions.ts';
import { app } from '../state/app.svelte.ts';
import { keyOf } from '../state/keys.ts';
import { faultToward, placeIn, playback, reviewIn } from './playback.svelte.ts';

/** What the key does here, if anything. */
export function actionFor(event: KeyboardEvent, view: View): (() => unknown) | undefined {
  const taken = event.defaultPrevented || app.dialog || document.querySelector(':popover-open');
  if (taken || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // Escape first calls off the search for a win.
  if (event.key === 'Escape' && app.request) return undefined;
  const review = reviewIn(view);
  const place = placeIn(view);
  const move = review?.report && moveAt(review.report, place);
  const actions: Record<string, (() => unknown) | null | undefined> = {
    ArrowLeft: () => playback.step(-1),
    ArrowRight: () => playback.step(1),
    ArrowUp: () => playback.goTo(faultToward(view, -1)),
    ArrowDown: () => playback.goTo(faultToward(view, 1)),
    Home: () => playback.goTo({ step: 0 }),
    End: () => playback.goTo({ step: review?.length ?? view.stepCount }),
    Escape: review?.detour?.better ? () => playback.goTo(place) : stepBack,
    B: move?.fault && (() => playback.goTo(place, !review!.detour?.better)),
  };
  return actions[event.key] ?? actions[keyOf(event)] ?? undefined;
}
