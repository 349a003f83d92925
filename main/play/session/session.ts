// One deal being played or stepped through. Its state is replaced, never edited, and only by the methods here.
import { InputError } from '../../../shared/errors.ts';
import type { MessageId } from '../../../shared/messages/index.ts';
import type { DealFacts, DealFindings, EndReason } from '../../../shared/statistics.ts';
import type { Ability, CoachAnswers, SessionIntent, View } from '../../../shared/view.ts';
import { isSafeMove } from '../../engine/automatic.ts';
import { statusOf } from '../../engine/moves.ts';
import type { Dealt } from '../dealt.ts';
import { adviceKey, adviceKeysAlong, positionDigest, type Help } from './help.ts';
import type { History, Step } from './history.ts';
import { listSteps } from './move-list.ts';
import { listed, requireLegal, safeStep, stepFor, type Automation } from './step.ts';

export interface SessionState {
  readonly facts: DealFacts;
  readonly history: History;
  /** It holds its own moves, so it survives undoing past it and playing otherwise. */
  readonly bookmark: readonly Step[] | null;
  /** Set when the player ended it, which the position alone would not show. */
  readonly endedBy: EndReason | null;
  readonly change: View['change'];
  /** What the coach has said of this position. */
  readonly answers: CoachAnswers;
}

export interface Permissions {
  /** What this kind of session allows. `Session.can` narrows that by the position. */
  allows: readonly Ability[];
  /** Why the rest is refused. */
  refusal: MessageId;
}

export const STEPPING: readonly Ability[] = ['undo', 'redo', 'jump'];
export const PLAYING: readonly Ability[] = [
  ...STEPPING,
  ...([
    'move',
    'warn',
    'playSafe',
    'finish',
    'setBookmark',
    'toBookmark',
    'hint',
    'check',
    'rewind',
    'unlock',
  ] as const),
];

export type CoachNews =
  /** `unasked` is the verdict that a setting shows after every move. A hint that `goesOn` is the rest of the last. */
  | { answers: CoachAnswers; unasked?: boolean; goesOn?: boolean }
  /** The game could last be won after this many moves. */
  | { winnableAfter: number }
  /** The game was locked by the last of this many moves. */
  | { lockedAfter: number }
  /** With warnings on, a move was found not to need one. */
  | { letThrough: true };

const RESUMED: View['change'] = { kind: 'resume', moves: [] };

export class Session {
  private readonly permissions: Permissions;
  private current: SessionState;

  constructor(
    permissions: Permissions,
    state: Pick<SessionState, 'facts' | 'history'> & Partial<SessionState>,
  ) {
    this.permissions = permissions;
    this.current = { bookmark: null, endedBy: null, answers: {}, change: RESUMED, ...state };
  }

  get state(): SessionState {
    return this.current;
  }

  get dealt(): Dealt {
    return { facts: this.state.facts, start: this.state.history.start };
  }

  /** Derived from the position, so no way of moving can miss a win. */
  get ending(): EndReason | null {
    const { endedBy, history } = this.state;
    if (endedBy) return endedBy;
    const status = statusOf(history.position, history.legal);
    return status === 'playing' ? null : status === 'won' ? 'won' : 'dead-end';
  }

  /** Whether play is past undoing. Only a dead end can be backed out of. */
  get final(): boolean {
    return this.permissions.allows.includes('move') && this.ending !== null && this.ending !== 'dead-end';
  }

  /** Set while the table says that the game cannot be won, though moves remain. */
  get calledLost(): 'locked' | 'circling' | undefined {
    const { impasse } = this.state.answers;
    return impasse === 'noHint' ? undefined : impasse;
  }

  can(ability: Ability): boolean {
    if (!this.permissions.allows.includes(ability)) return false;
    const { history, bookmark } = this.state;
    switch (ability) {
      case 'undo':
      case 'rewind':
      case 'unlock':
        return !this.final && history.step > 0;
      case 'redo':
        return !this.final && history.step < history.steps.length;
      case 'jump':
        return !this.final;
      case 'toBookmark':
        return !this.final && bookmark !== null;
      case 'playSafe':
        return (
          !this.ending && history.legal.some((move) => isSafeMove(history.rules, history.position, move))
        );
      case 'finish':
        return !this.ending && history.finishing !== undefined;
      default:
        return !this.ending;
    }
  }

  /** Throws the reason why not. An undo or a redo with nowhere to go is no fault, and does nothing. */
  require(ability: Ability): void {
    if (this.can(ability)) return;
    if (this.final) throw new InputError('refusal.over');
    if (!this.permissions.allows.includes(ability)) throw new InputError(this.permissions.refusal);
    if (ability === 'undo' || ability === 'redo') return;
    if (ability === 'toBookmark') throw new InputError('refusal.noBookmark');
    if (this.ending) throw new InputError('refusal.over');
    if (ability === 'playSafe') throw new InputError('refusal.noneSafe');
    throw new InputError(ability === 'finish' ? 'refusal.notSettled' : 'refusal.stale');
  }

  /** Throws, and changes nothing, if it cannot be done. */
  carryOut(intent: SessionIntent, automation: Automation): void {
    this.require(intent.type);
    const { history, answers } = this.state;
    switch (intent.type) {
      case 'move':
        requireLegal(history.rules, history.position, intent.move);
        return this.take(stepFor(history.rules, history.position, intent.move, automation));
      case 'playSafe':
        return this.take(safeStep(history.rules, history.position, automation));
      case 'finish':
        return this.take(history.finishing!);
      case 'undo':
        return this.goTo(history.step - 1);
      case 'redo':
        return this.goTo(history.step + 1);
      case 'jump':
        return this.goTo(intent.step, true);
      case 'giveUp':
        // With no way on that the coach can see, the game is lost and not given up.
        return this.end(
          answers.impasse || (answers.verdict ?? answers.rewindFailed) === 'lost' ? 'circling' : 'gave-up',
        );
      case 'setBookmark':
        return this.set({ bookmark: history.stepsTaken });
      case 'toBookmark':
        return this.goToBookmark();
    }
  }

  /** However it is left, a game with only its finish to play is won, and one that was called lost is lost. */
  end(reason: EndReason): void {
    if (this.ending) return;
    const { finishing, step } = this.state.history;
    if (finishing && step > 0) this.take(finishing);
    else this.advance({ endedBy: this.calledLost ?? reason });
  }

  /** Shows what the coach has found, and answers what help that is. */
  hear(news: CoachNews): Help | undefined {
    if ('letThrough' in news) return { kind: 'warningsOn' };
    if ('winnableAfter' in news) return this.rewindTo(news.winnableAfter);
    if ('lockedAfter' in news) return this.undoLock(news.lockedAfter);
    const { hint, lock, warning, verdict, rewindFailed } = news.answers;
    this.tell(news.answers);
    const { rules, position, legal } = this.state.history;
    const about = positionDigest(position);
    if (warning) {
      const others = legal.filter((move) => move !== listed(warning.move));
      return { kind: 'warning', about, advises: others.map((move) => adviceKey(position, move)) };
    }
    if (lock) return this.helpWithLock(lock.after);
    if (hint) {
      const advises = adviceKeysAlong(rules, position, hint.plan.steps[0]!.moves);
      return { kind: 'hint', about, advises, goesOn: news.goesOn };
    }
    if (rewindFailed === 'lost') return { kind: 'rewind', about };
    if (!verdict || verdict === 'unknown') return undefined;
    return news.unasked ? { kind: 'alwaysCheck' } : { kind: 'check', about };
  }

  learnGrade(grade: DealFindings): void {
    this.set({ facts: { ...this.state.facts, ...grade } });
  }

  /** Puts another line of the same deal in the place of this one. */
  turnTo(history: History): void {
    this.advance({ history, change: { kind: 'jump', moves: [] } });
  }

  /** When it is put back on the table, its last move is not shown again. */
  putAside(): void {
    this.set({ change: RESUMED, answers: {} });
  }

  private tell(answers: CoachAnswers): void {
    this.set({ answers: { ...this.state.answers, ...answers } });
  }

  private rewindTo(moveCount: number): Help {
    const { history } = this.state;
    this.goTo(Math.min(history.stepWithin(moveCount), history.step));
    this.tell({ verdict: 'winnable' });
    return { kind: 'rewind', about: positionDigest(this.state.history.position) };
  }

  private undoLock(after: number): Help | undefined {
    const { history } = this.state;
    const step = history.stepWithin(after - 1);
    this.goTo(step);
    this.tell({ ledToLock: listSteps(history)[step]! });
    return this.helpWithLock(after);
  }

  /** The reason for a lock and the way back are one help. Where a deal was locked from the start, nothing helps. */
  private helpWithLock(after: number): Help | undefined {
    const { history } = this.state;
    if (after === 0) return undefined;
    return { kind: 'lock', about: positionDigest(history.at(history.stepWithin(after - 1)).position) };
  }

  private take(step: Step): void {
    this.advance({ history: this.state.history.with([step]), change: { kind: 'move', moves: step } });
  }

  private goTo(step: number, scrubbing = false): void {
    const { history } = this.state;
    const distance = step - history.step;
    if (step < 0 || step > history.steps.length || distance === 0) return;
    const single = Math.abs(distance) === 1 && (!scrubbing || !this.permissions.allows.includes('move'));
    const kind = single ? (distance > 0 ? 'redo' : 'undo') : 'jump';
    const moves = single ? history.steps[Math.min(step, history.step)]! : [];
    this.advance({ history: history.at(step), change: { kind, moves } });
  }

  private goToBookmark(): void {
    const { history } = this.state;
    const bookmark = this.state.bookmark!;
    const isOnLine = bookmark.every((step, index) => step.join() === history.steps[index]?.join());
    if (isOnLine) this.goTo(bookmark.length);
    else this.turnTo(history.at(0).with(bookmark));
  }

  private advance(change: Partial<SessionState>): void {
    this.set({ ...change, answers: {} });
  }

  private set(change: Partial<SessionState>): void {
    this.current = { ...this.current, ...change };
  }
}
