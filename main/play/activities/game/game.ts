// A game that counts: it is timed, its play is logged, and every change is committed before it is shown.
import { randomUUID } from 'node:crypto';
import { localDay } from '../../../../shared/dates.ts';
import { InputError } from '../../../../shared/errors.ts';
import type { HelpTally } from '../../../../shared/help.ts';
import type { DealFindings, EndReason } from '../../../../shared/statistics.ts';
import type { ActivityIntent, SessionIntent } from '../../../../shared/view.ts';
import { writePiles } from '../../../engine/notation.ts';
import { totalOf } from '../../../store/attempts/conclusions.ts';
import type { Copy } from '../../../store/attempts/facts.ts';
import { extendLog, linesOf } from '../../../store/attempts/play-log.ts';
import type { SavedGame } from '../../../store/saved-games.ts';
import type { Dealt } from '../../dealt.ts';
import type { Help } from '../../session/help.ts';
import type { History } from '../../session/history.ts';
import { PLAYING, Session, type CoachNews, type SessionState } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { Activity, type Showing } from '../../table/activity.ts';
import { passage } from './attempt-log.ts';
import { Clock, HEARTBEAT_MS } from './clock.ts';

type BegunAttempt = Pick<Copy, 'id' | 'startedAt' | 'startDay' | 'follows' | 'play' | 'ending'>;

export interface GameState extends Readonly<Pick<SavedGame, 'paused' | 'shuffled' | 'advised' | 'revealed'>> {
  /** Null while the deal has only been looked at. */
  readonly attempt: BegunAttempt | null;
}

/** What a game needs of whoever stores it. */
export interface Keeper {
  commit(game: Game, hasAttemptChanged: boolean): void;
  helpWith(copy: Copy): HelpTally;
  noteHelp(dealt: Dealt, help: Help): void;
}

export type GameStart = Pick<SessionState, 'facts' | 'history'> &
  Partial<Pick<SessionState, 'bookmark' | 'endedBy' | 'change'> & GameState> & { activeMs?: number };

function newAttempt(): BegunAttempt {
  const startedAt = Date.now();
  return {
    id: randomUUID(),
    startedAt,
    startDay: localDay(startedAt),
    follows: null,
    play: '',
    ending: null,
  };
}

export class Game extends Activity {
  readonly session: Session;
  private readonly keeper: Keeper;
  private readonly clock: Clock;
  private current: GameState;
  /** As the record last counted it. */
  private help: HelpTally;
  private present = false;
  private heartbeat: NodeJS.Timeout | undefined;

  constructor(keeper: Keeper, start: GameStart) {
    super();
    const {
      attempt = null,
      paused = false,
      shuffled = false,
      advised = [],
      revealed = false,
      ...rest
    } = start;
    const { activeMs, ...played } = rest;
    this.keeper = keeper;
    this.session = new Session({ allows: [...PLAYING, 'giveUp'], refusal: 'refusal.stale' }, played);
    this.current = { attempt, paused, shuffled, advised, revealed };
    this.clock = new Clock(activeMs);
    this.help = this.countHelp();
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

  get helpTally(): HelpTally {
    return this.state.attempt ? this.help : {};
  }

  /** The game as the record has it, once it is begun. */
  get copy(): Copy | null {
    return this.state.attempt && this.copyOf(this.state.attempt);
  }

  show(): Showing {
    const { attempt, paused } = this.state;
    const { ending } = this.session;
    const { helpTally } = this;
    return {
      mode: 'game',
      attemptId: attempt?.id ?? null,
      undos: attempt ? linesOf(attempt.play).undos : 0,
      help: totalOf(helpTally),
      helpTally,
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
    let help: Help | undefined;
    this.update(
      () => {
        help = this.session.hear(news);
        if (help && !this.state.attempt) this.set({ attempt: newAttempt() });
      },
      { sawTheEnd: 'winnableAfter' in news },
    );
    if (help) this.keeper.noteHelp(this.session.dealt, help);
  }

  override attend(present: boolean): void {
    this.update(() => (this.present = present));
  }

  override leave(): void {
    this.attend(false);
  }

  override obey(intent: ActivityIntent): void | Promise<void> {
    if (intent.type !== 'pause') return super.obey(intent);
    this.update(() => this.set({ paused: intent.paused && !this.session.ending }));
  }

  /** Goes back to another line of its deal, knowing how this one went. That is an undo. */
  turnTo(history: History): void {
    this.session.require('jump');
    this.update(() => this.session.turnTo(history), { sawTheEnd: true });
    this.emit('change');
  }

  /** Remembers what help with its deal gave away, wherever that was shown. */
  takeHelp({ advises = [], reveals = false }: Help): void {
    const { attempt, advised, revealed } = this.state;
    const news = advises.filter((advice) => !advised.includes(advice));
    if (attempt && (news.length > 0 || (reveals && !revealed)))
      this.update(() => this.set({ advised: [...advised, ...news], revealed: revealed || reveals }));
  }

  /** After help was shown, or the record changed. */
  recountHelp(): void {
    const help = this.countHelp();
    if (JSON.stringify(help) === JSON.stringify(this.help)) return;
    this.help = help;
    this.emit('change');
  }

  learnGrade(grade: DealFindings): void {
    this.update(() => this.session.learnGrade(grade));
    this.emit('change');
  }

  /** For leaving it. A dead end becomes final, and keeps its date. */
  end(reason: EndReason): void {
    this.update(() => this.session.end(reason));
    const { attempt } = this.state;
    if (attempt && !attempt.ending?.final) {
      const ending = { ...(attempt.ending ?? this.endingNow(attempt)!), final: true };
      this.update(() => this.set({ attempt: { ...attempt, ending } }));
    }
    this.emit('change');
  }

  private copyOf(attempt: BegunAttempt): Copy {
    const { facts, history } = this.session.state;
    const winnable = attempt.ending?.reason === 'won' || facts.winnable;
    const { shuffled } = this.state;
    return {
      ...facts,
      ...attempt,
      winnable,
      piles: writePiles(history.start),
      shuffled,
      activeMs: this.activeMs,
    };
  }

  /** Help that is shown at a dead end counts here, since the game can still go on with it. */
  private countHelp(): HelpTally {
    const attempt = this.state.attempt ?? newAttempt();
    return this.keeper.helpWith(this.copyOf(attempt.ending?.final ? attempt : { ...attempt, ending: null }));
  }

  private endingNow({ startedAt }: BegunAttempt): Copy['ending'] {
    const [{ ending: reason, final }, endedAt] = [this.session, Math.max(Date.now(), startedAt)];
    return reason && { reason, endedAt, day: localDay(endedAt), final, brought: null };
  }

  private set(change: Partial<GameState>): void {
    this.current = { ...this.current, ...change };
  }

  /** Every change comes through here, so none goes unlogged or unsaved, and an ending is dated just once. */
  private update(change: () => void, { sawTheEnd = false, isScrubbingOn = false } = {}): void {
    const { session, clock, state } = this;
    const [before, wasOver, wasRunning] = [session.state, session.ending !== null, clock.running];
    change();
    const { history, endedBy } = session.state;
    const hasMoved = history !== before.history;
    if (hasMoved || (endedBy !== before.endedBy && state.attempt)) {
      const { attempt: begun, advised, revealed } = this.state;
      sawTheEnd ||= wasOver || before.answers.verdict === 'lost' || !!before.answers.impasse;
      const entries = passage({ from: before.history, to: history, advised, sawTheEnd, isScrubbingOn });
      const attempt = begun ?? newAttempt();
      const play = extendLog(attempt.play, revealed ? [{ shown: true }, ...entries] : entries);
      this.set({ attempt: { ...attempt, play, ending: this.endingNow(attempt) }, revealed: false });
    }
    this.keepTime();
    if (session.state !== before || this.state !== state || (wasRunning && !clock.running))
      this.keeper.commit(this, this.state.attempt !== state.attempt);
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
