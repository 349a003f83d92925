import { EventEmitter } from 'node:events';
import { InputError } from '../../../shared/errors.ts';
import type { Ability, ActivityIntent, ModeView, SessionIntent, View } from '../../../shared/view.ts';
import type { Position } from '../../engine/rules.ts';
import type { CoachNews, Session } from '../session/session.ts';
import type { Automation } from '../session/step.ts';

/** What an activity adds to the view of its session, or shows in another way. */
export type Showing = ModeView &
  Partial<Pick<View, 'ending' | 'marks'>> & { can?: Partial<Record<Ability, boolean>>; position?: Position };

/**
 * A game, a review, a round of practice or a lesson. The table calls it, and it never calls the table: it emits
 * `change` for whatever happens to it that the table did not ask for, such as a finished analysis.
 */
export abstract class Activity extends EventEmitter<{ change: [] }> {
  /** What lies on the table now. It may be another after any call, or any `change`. */
  abstract readonly session: Session;

  abstract show(): Showing;

  /** While it is, the table takes no intent but the one that ends the pause. */
  get paused(): boolean {
    return false;
  }

  /** Throws, and changes nothing, if it cannot be done. */
  carryOut(intent: SessionIntent, automation: Automation): void {
    this.session.carryOut(intent, automation);
  }

  /** Each kind of activity takes its own intents, and leaves the rest to be refused here. */
  obey(_intent: ActivityIntent): void | Promise<void> {
    throw new InputError('refusal.stale');
  }

  hear(news: CoachNews): void {
    this.session.hear(news);
  }

  /** Whether the player is at the table. */
  attend(_present: boolean): void {}

  /** Called when another takes its place. */
  leave(): void {}
}
