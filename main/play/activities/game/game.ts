// A game that counts: it is timed, its attempt is logged, and every change is committed before it is shown.
import { InputError } from '../../../../shared/errors.ts';
import type { DealFindings, EndReason } from '../../../../shared/statistics.ts';
import type { ActivityIntent, SessionIntent } from '../../../../shared/view.ts';
import type { SavedAttempt } from '../../../store/saved-games.ts';
import type { Dealt } from '../../dealt.ts';
import type { Help } from '../../session/help.ts';
import { PLAYING, Session, type CoachNews, type SessionState } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { Activity, type Showing } from '../../table/activity.ts';
import * as log from './attempt-log.ts';
import { Clock, HEARTBEAT_MS } from './clock.ts';

export interface GameState {
  readonly attempt: SavedAttempt | null;
  readonly endDate: log.EndDate | null;
  readonly paused: boolean;
  /** Whether it was dealt by "Any shuffle". */
  readonly shuffled: boolean;
}

/** What a game needs of whoever stores it. */
export interface Keeper {
  commit(game: Game, hasMoved: boolean): void;
  wasHelpedWith(dealt: Dealt): boolean;
  noteHelp(dealt: Dealt, help: Help): void;
}

export type GameStart = Pick<SessionState, 'facts' | 'history'> &
  Partial<Pick<SessionState, 'bookmark' | 'endedBy' | 'change'> & GameState> & { activeMs?: number };

export class Game extends Activity {
  readonly session: Session;
  private readonly keeper: Keeper;
  private readonly clock: Clock;
  private current: GameState;
  private present = false;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(keeper: Keeper, start: GameStart) {
    super();
    const { attempt = null, endDate = null, paused = false, shuffled = false, activeMs, ...played } = start;
    this.keeper = keeper;
    this.session = new Session({ allows: [...PLAYING, 'giveUp'], refusal: 'refusal.stale' }, played);
    this.current = { attempt, endDate, paused, shuffled };
    this.clock = new Clock(activeMs);
  }

  get state(): GameState {
    return this.current;
  }

  override get paused(): boolean {
    return this.state.paused;
  }

  get activeMs(): number {
    return this.clock.read();
  }

  /** Begun, and not ended. */
  get isUnderWay(): boolean {
    return this.state.attempt !== null && !this.session.ending;
  }

  show(): Showing {
    const { attempt, paused } = this.state;
    const { ending } = this.session;
    return {
      mode: 'game',
      attemptId: attempt?.id ?? null,
      undos: attempt?.undos ?? 0,
      help: attempt?.help ?? 0,
      helpTally: attempt ? log.helpTallyOf(attempt) : {},
      clock: { ms: this.activeMs, running: this.clock.running, paused },
      can: { giveUp: this.isUnderWay, pause: !ending, restart: true, review: !!attempt && !!ending },
    };
  }

  override carryOut(intent: SessionIntent, automation: Automation): void {
    if (intent.type === 'giveUp' && !this.state.attempt) throw new InputError('refusal.stale');
    const isScrubbingOn = intent.type === 'jump' && this.session.state.change.kind === 'jump';
    this.update(() => this.session.carryOut(intent, automation), { isScrubbingOn });
  }

  override hear(news: CoachNews): void {
    this.update(
      () => {
        const help = this.session.hear(news);
        if (!help) return;
        this.setLog(log.withHelp(this.begun(), help));
        this.keeper.noteHelp(this.session.dealt, help);
      },
      { sawTheEnd: 'winnableAfter' in news },
    );
  }

  override attend(present: boolean): void {
    this.update(() => (this.present = present));
  }

  override leave(): void {
    this.attend(false);
  }

  override obey(intent: ActivityIntent): void | Promise<void> {
    if (intent.type !== 'pause') return super.obey(intent);
    this.update(() => (this.current = { ...this.state, paused: intent.paused && !this.session.ending }));
  }

  /** Help with its deal that was shown somewhere else. */
  takeHelp(help: Help): void {
    const { attempt } = this.state;
    const helped = attempt && !this.session.final && log.withHelp(attempt, help);
    if (helped && helped !== attempt) this.updateUnasked(() => this.setLog(helped));
  }

  learnGrade(grade: DealFindings): void {
    this.updateUnasked(() => this.session.learnGrade(grade));
  }

  end(reason: EndReason): void {
    this.updateUnasked(() => this.session.end(reason));
  }

  /** Help belongs to the deal, so an attempt begins with any that came before it. */
  private begun(): SavedAttempt {
    if (this.state.attempt) return this.state.attempt;
    const wasHelped = this.keeper.wasHelpedWith(this.session.dealt);
    return wasHelped ? log.withHelp(log.begin(), { kind: 'earlier' }) : log.begin();
  }

  private setLog(attempt: SavedAttempt): void {
    if (attempt !== this.state.attempt) this.current = { ...this.state, attempt };
  }

  private updateUnasked(change: () => void): void {
    this.update(change);
    this.emit('change');
  }

  /** Every change comes through here, so none goes unlogged or unsaved, and an ending is dated just once. */
  private update(change: () => void, { sawTheEnd = false, isScrubbingOn = false } = {}): void {
    const { session, clock, state } = this;
    const [before, wasOver, wasRunning] = [session.state, session.ending !== null, clock.running];
    change();
    const { history, endedBy } = session.state;
    const hasMoved = history !== before.history;
    if (hasMoved) {
      sawTheEnd ||= wasOver || before.answers.verdict === 'lost' || !!before.answers.impasse;
      this.setLog(
        log.withPassage(this.begun(), { from: before.history, to: history, sawTheEnd, isScrubbingOn }),
      );
    }
    const { attempt } = this.state;
    if (hasMoved || endedBy !== before.endedBy)
      this.current = { ...this.state, endDate: attempt && session.ending ? log.endDateOf(attempt) : null };
    this.keepTime();
    if (session.state !== before || this.state !== state || (wasRunning && !clock.running))
      this.keeper.commit(this, hasMoved);
  }

  /** The clock runs from the attempt's beginning to its end, while the player is there. */
  private keepTime(): void {
    this.clock.run(this.present && !this.paused && this.isUnderWay);
    if (this.clock.running) {
      this.heartbeat ??= setInterval(() => this.keeper.commit(this, false), HEARTBEAT_MS);
    } else {
      clearInterval(this.heartbeat);
      this.heartbeat = undefined;
    }
  }
}
