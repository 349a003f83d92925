// The table: which activity is seated at it, and the one way round from an intent to a view.
import { EventEmitter } from 'node:events';
import { InputError } from '../../../shared/errors.ts';
import type { Move } from '../../../shared/moves.ts';
import {
  isCoachIntent,
  isSessionIntent,
  type CoachQuestion,
  type Intent,
  type SessionIntent,
  type View,
} from '../../../shared/view.ts';
import type { SettingsStore } from '../../store/settings-store.ts';
import type { CoachNews, Session, SessionState } from '../session/session.ts';
import { requireLegal } from '../session/step.ts';
import type { SolverQueue } from '../workers/solver-queue.ts';
import type { Activity } from './activity.ts';
import { Coach } from './coach.ts';
import { viewOf } from './view.ts';

/** A player who is moving quickly needs nothing worked out in advance. */
const THINKING_DELAY_MS = 400;

/** Out of the window, or on another of its screens. */
export type Absence = 'away' | 'elsewhere';

/** The cards as the last view had them. */
interface Shown extends Pick<View, 'sitting' | 'line'> {
  session: Session;
  state: SessionState;
  coach: Coach;
}

export class Table extends EventEmitter<{ change: [] }> {
  private readonly settings: SettingsStore;
  private readonly solver: SolverQueue;
  private readonly absences = new Set<Absence>(['elsewhere']);
  private seated: Activity | undefined;
  private shown: Shown | undefined;
  private thinkingAhead: NodeJS.Timeout | undefined;
  private revision = 0;

  constructor(settings: SettingsStore, solver: SolverQueue) {
    super();
    this.settings = settings;
    this.solver = solver;
  }

  get activity(): Activity | undefined {
    return this.seated;
  }

  get session(): Session | undefined {
    return this.seated?.session;
  }

  view(): View | null {
    if (!this.seated || !this.shown) return null;
    const { line, sitting, coach } = this.shown;
    return viewOf(this.seated, { revision: this.revision, line, sitting, thinking: coach.thinking });
  }

  /** Seats an activity in the place of the last, or clears the table. */
  seat(activity: Activity | undefined): void {
    this.seated?.off('change', this.refresh).leave();
    this.putAside();
    this.seated = activity;
    activity?.on('change', this.refresh).attend(this.absences.size === 0);
    this.refresh();
  }

  /** The seated activity, for something that was asked at this revision. Throws if the table has moved on. */
  activityAt(revision: number): Activity {
    if (!this.seated || revision !== this.revision) throw new InputError('refusal.stale');
    return this.seated;
  }

  setAbsent(absence: Absence, absent: boolean): void {
    if (this.absences.has(absence) === absent) return;
    if (absent) this.absences.add(absence);
    else this.absences.delete(absence);
    if (!this.seated) return;
    this.seated.attend(this.absences.size === 0);
    this.checkUnasked();
    this.emit('change');
  }

  /**
   * Throws, and changes nothing, if the intent is stale or cannot be carried out. Only what needs the solver, such as a
   * move that the coach is to weigh first, has to be waited for.
   */
  intend(revision: number, intent: Intent): void | Promise<void> {
    const activity = this.admit(revision, intent);
    if (intent.type === 'move' && this.mustWeigh(activity.session, intent.move))
      return this.weigh(activity, intent);
    const done = this.pass(activity, intent);
    this.refresh();
    return done;
  }

  private pass(activity: Activity, intent: Intent): void | Promise<void> {
    if (isSessionIntent(intent)) return this.carryOut(activity, intent);
    if (!isCoachIntent(intent)) return activity.obey(intent);
    activity.session.require(intent.type);
    this.consult(intent.type);
  }

  private admit(revision: number, { type }: Intent): Activity {
    const activity = this.activityAt(revision);
    if (activity.paused && type !== 'pause') throw new InputError('refusal.paused');
    return activity;
  }

  private carryOut(activity: Activity, intent: SessionIntent): void {
    const { session } = activity;
    const { answers, history } = session.state;
    activity.carryOut(intent, this.settings.values);
    const goesOn = session.state.history !== history && !session.ending;
    const news = goesOn && this.shown!.coach.carryOver(answers, session.state);
    if (news) activity.hear(news);
  }

  private mustWeigh(session: Session, move: Move): boolean {
    return (
      this.settings.values.warnCostly && session.can('warn') && session.state.answers.warning?.asked !== move
    );
  }

  private async weigh(activity: Activity, intent: { type: 'move'; move: Move }): Promise<void> {
    const { rules, position } = activity.session.state.history;
    requireLegal(rules, position, intent.move);
    const [weighing, { revision }] = [this.shown!.coach.weigh(intent.move), this];
    this.refresh();
    try {
      const warning = await weighing;
      // The table stayed open to other intents in the meantime.
      this.admit(revision, intent).hear(warning ? { answers: { warning } } : { letThrough: true });
      if (warning) throw new InputError('refusal.costly');
      this.carryOut(activity, intent);
    } finally {
      this.refresh();
    }
  }

  /** The always-on verdict counts as help, so it waits for the first move, and for the player to be there to see it. */
  private checkUnasked(): void {
    const { session, paused } = this.seated!;
    const watched = this.absences.size === 0 && !paused && session.can('check') && session.can('undo');
    if (watched && this.settings.values.alwaysCheck) this.consult('check', true);
  }

  private consult(question: CoachQuestion, unasked = false): void {
    const { session, coach } = this.shown!;
    const { answers } = session.state;
    if (question === 'check' && answers.verdict) return;
    void this.relay(coach.ask(question, answers).then((news) => news && { ...news, unasked }));
  }

  private async relay(thought: Promise<CoachNews | undefined>): Promise<void> {
    const { revision } = this;
    try {
      const news = await thought;
      if (news && revision === this.revision) this.seated?.hear(news);
    } finally {
      if (revision === this.revision) this.refresh();
    }
  }

  private putAside(): void {
    clearTimeout(this.thinkingAhead);
    this.shown?.coach.stop();
    this.shown?.session.putAside();
    this.shown = undefined;
  }

  /** Catches up with the activity, and has one view sent. An activity commits first, so a crash loses nothing shown. */
  private readonly refresh = (): void => {
    const { session } = this;
    if (this.shown?.session !== session) this.putAside();
    if (session) {
      const [before, { state }] = [this.shown?.state, session];
      const isNew = state.history !== before?.history || state.endedBy !== before.endedBy;
      const now = isNew ? ++this.revision : this.revision;
      this.shown ??= {
        session,
        state,
        coach: new Coach(this.solver, state.history),
        sitting: now,
        line: now,
      };
      this.shown.state = state;
      if (state.history.steps !== before?.history.steps) this.shown.line = now;
      if (isNew) this.meetPosition(this.shown);
    }
    this.emit('change');
  };

  private meetPosition({ session, coach }: Shown): void {
    clearTimeout(this.thinkingAhead);
    coach.turnTo(session.state.history);
    if (!session.can('hint')) return;
    this.thinkingAhead = setTimeout(() => void this.relay(coach.thinkAhead()), THINKING_DELAY_MS);
    this.checkUnasked();
  }
}
