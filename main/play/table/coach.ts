// Works out answers about the position on the table. It changes no session.
import type { Verdict } from '../../../shared/games.ts';
import type { LockProof } from '../../../shared/locks.ts';
import type { Move } from '../../../shared/moves.ts';
import { planAfter } from '../../../shared/plans.ts';
import type { CoachAnswers, CoachQuestion, CoachView, Hint, Warning } from '../../../shared/view.ts';
import { applyMove } from '../../engine/moves.ts';
import { withhold, writePiles } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import type { Counsel } from '../../solver/index.ts';
import type { History } from '../session/history.ts';
import type { CoachNews, SessionState } from '../session/session.ts';
import { listed, singleMoves } from '../session/step.ts';
import { AWAITED, PRIORITY, type SolverQueue, type Urgency } from '../workers/solver-queue.ts';

/** A player gets this many moves in which to see a lock for themselves. */
const MOVES_BEFORE_TELLING = 10;

/** The moves from the deal that made a lock, and why it is one. */
interface Locking {
  moves: readonly Move[];
  proof: LockProof;
}

const keyOf = (position: Position): string => writePiles(position).join();

function startsWith(line: readonly Move[], start: readonly Move[]): boolean {
  return start.length <= line.length && start.every((move, index) => listed(move) === listed(line[index]!));
}

/** Undefined if the moves strayed from its plan, or finished it. */
function hintAfter(hint: Hint, played: readonly Move[]): Hint | undefined {
  const plan = planAfter(hint.plan, played.map(listed));
  if (!plan) return undefined;
  const done = hint.done + hint.plan.steps.length - plan.steps.length;
  return { ...hint, move: plan.steps[0]!.moves[0]!, plan, done };
}

/** One for each session on the table. An answer is undefined if the position has changed before it comes. */
export class Coach {
  private readonly solver: SolverQueue;
  private history: History;
  private position = new AbortController();
  private pending = new Set<NonNullable<CoachView['thinking']>>();
  private counsel: { answer: Promise<Counsel | undefined>; urgency: Urgency } | undefined;
  /** The line of the last hint that was shown, from the deal. */
  private advised: readonly Move[] = [];
  private locking: Locking | undefined;
  private readonly verdicts = new Map<string, Verdict>();

  constructor(solver: SolverQueue, history: History) {
    this.solver = solver;
    this.history = history;
  }

  get thinking(): CoachView['thinking'] {
    return [...this.pending].at(-1);
  }

  /** Drops whatever was asked about the position before. */
  turnTo(history: History): void {
    this.stop();
    this.history = history;
    this.position = new AbortController();
    this.pending = new Set();
    this.counsel = undefined;
  }

  stop(): void {
    this.position.abort();
  }

  /** Asking again while the same question is still being worked out does nothing. */
  async ask(question: CoachQuestion, said: CoachAnswers): Promise<CoachNews | undefined> {
    const { pending, position } = this;
    if (pending.has(question)) return undefined;
    pending.add(question);
    try {
      const reply = await this[question](said);
      return position.signal.aborted ? undefined : reply;
    } finally {
      pending.delete(question);
    }
  }

  /** Null if the move costs little. A run that is turned over is weighed as if it were moved card by card. */
  async weigh(asked: Move): Promise<Warning | null | undefined> {
    const { pending, history, position } = this;
    const { rules } = history;
    let visible = withhold(history.position);
    pending.add('warn');
    try {
      for (const move of singleMoves(rules, visible, asked)) {
        const warning = await this.solver.ask('warning', [rules.id, visible, move], AWAITED, position.signal);
        if (warning !== null) return warning && { ...warning, asked };
        visible = applyMove(rules, visible, move);
      }
      return null;
    } finally {
      pending.delete('warn');
    }
  }

  /** What still holds of the answers that were `said` before a change: a plan that is being followed, or a lock. */
  carryOver(said: CoachAnswers, { history, change }: SessionState): CoachNews | undefined {
    const hint = said.hint && change.kind === 'move' && hintAfter(said.hint, change.moves);
    if (hint) return { answers: { hint }, goesOn: true };
    const isLocked = said.impasse === 'locked' && this.lockingOf(history);
    return isLocked ? { answers: { impasse: 'locked' } } : undefined;
  }

  /** Gets the hint ready, and answers if no move can lead anywhere, or if the game has long been locked. */
  async thinkAhead(): Promise<CoachNews | undefined> {
    const { history, position } = this;
    const { answer, urgency } = this.counselNow();
    const lock = (await answer)?.lock;
    if (!lock) return undefined;
    const question = [history.rules.id, withhold(history.position)] as const;
    if (await this.solver.ask('isCircling', [...question], urgency, position.signal))
      return { answers: { impasse: 'circling' } };
    const locking = position.signal.aborted ? undefined : await this.traceLock(urgency);
    const isDue = locking && history.frame.moveCount >= locking.moves.length + MOVES_BEFORE_TELLING;
    return isDue ? { answers: { impasse: 'locked' } } : undefined;
  }

  private async hint({ hint: shown }: CoachAnswers): Promise<CoachNews | undefined> {
    if (shown) return { answers: { hint: { ...shown, idea: null } }, goesOn: true };
    const { history } = this;
    const { answer, urgency } = this.counselNow();
    this.solver.hurry(urgency);
    const counsel = await answer;
    if (counsel?.lock) return this.explain(counsel.lock.proof);
    if (!counsel?.advice) return { answers: { impasse: 'noHint' } };
    const { line, plan, idea } = counsel.advice;
    this.advised = [...history.moves, ...line];
    return { answers: { hint: { move: line[0]!, plan, done: 0, idea } } };
  }

  private async explain(present: LockProof): Promise<CoachNews | undefined> {
    const locking = await this.traceLock(AWAITED);
    if (!locking) return undefined;
    // A knot never comes undone, and the first is the one that going back undoes. Any other proof is of its moment.
    const proof = locking.proof.kind === 'knot' ? locking.proof : present;
    return { answers: { impasse: 'locked', lock: { proof, after: locking.moves.length } } };
  }

  private async unlock(): Promise<CoachNews | undefined> {
    const locking = await this.traceLock(AWAITED);
    if (!locking) return undefined;
    return locking.moves.length > 0 ? { lockedAfter: locking.moves.length } : this.explain(locking.proof);
  }

  private async check(): Promise<CoachNews> {
    const { rules, position } = this.history;
    const verdict =
      this.verdicts.get(keyOf(position)) ??
      (await this.solver.ask('solve', [rules.id, position], AWAITED, this.position.signal))?.verdict;
    if (verdict && verdict !== 'unknown') this.verdicts.set(keyOf(position), verdict);
    return { answers: { verdict } };
  }

  private async rewind(): Promise<CoachNews> {
    const { rules, start, moves } = this.history;
    const timeline = await this.solver.ask(
      'timeline',
      [rules.id, start, moves],
      AWAITED,
      this.position.signal,
    );
    const winnableAfter = timeline?.verdicts.lastIndexOf('winnable') ?? -1;
    if (winnableAfter >= 0) return { winnableAfter };
    return { answers: { rewindFailed: timeline?.verdicts[0] === 'lost' ? 'lost' : 'unknown' } };
  }

  private counselNow(): NonNullable<Coach['counsel']> {
    if (this.counsel) return this.counsel;
    const { rules, position, moves } = this.history;
    const urgency = { priority: PRIORITY.thisDeal };
    const following = startsWith(this.advised, moves) ? this.advised.slice(moves.length) : [];
    const question = [rules.id, withhold(position), following] as const;
    const answer = this.solver.ask('hint', [...question], urgency, this.position.signal);
    return (this.counsel = { answer, urgency });
  }

  private lockingOf({ moves }: History): Locking | undefined {
    return this.locking && startsWith(moves, this.locking.moves) ? this.locking : undefined;
  }

  /** Undefined if the position is not locked. */
  private async traceLock(urgency: Urgency): Promise<Locking | undefined> {
    const { history, position } = this;
    const known = this.lockingOf(history);
    if (known) return known;
    const { rules, start, moves } = history;
    const first = await this.solver.ask('firstLock', [rules.id, start, moves], urgency, position.signal);
    if (!first?.lock) return undefined;
    return (this.locking = { moves: moves.slice(0, first.after), proof: first.lock.proof });
  }
}
