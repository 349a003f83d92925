// Works out answers about the position on the table. It changes no session.
import type { Verdict } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import type { CoachQuestion, CoachView, Hint, Warning } from '../../../shared/view.ts';
import { applyMove } from '../../engine/moves.ts';
import { withhold, writePiles } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import type { History } from '../session/history.ts';
import type { CoachNews } from '../session/session.ts';
import { singleMoves } from '../session/step.ts';
import { AWAITED, PRIORITY, type SolverQueue, type Urgency } from '../workers/solver-queue.ts';

const keyOf = (position: Position): string => writePiles(position).join();

/** One for each sitting. Every answer is undefined if the position is gone before it comes. */
export class Coach {
  private readonly solver: SolverQueue;
  private history: History;
  private position = new AbortController();
  private pending = new Set<NonNullable<CoachView['thinking']>>();
  private advice: { hint: Promise<Hint | 'none' | undefined>; urgency: Urgency } | undefined;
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
    this.advice = undefined;
  }

  stop(): void {
    this.position.abort();
  }

  /** A question that is already being thought about gets its one answer from the first asking. */
  async ask(question: CoachQuestion): Promise<CoachNews | undefined> {
    const { pending, position } = this;
    if (pending.has(question)) return undefined;
    pending.add(question);
    try {
      const reply = await this[question]();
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

  /** Gets the hint ready, and answers if no move can lead anywhere. */
  async thinkAhead(): Promise<CoachNews | undefined> {
    const { history, position } = this;
    const question = [history.rules.id, withhold(history.position)] as const;
    const [circling] = await Promise.all([
      this.solver.ask('isCircling', [...question], { priority: PRIORITY.thisDeal }, position.signal),
      this.adviceNow().hint,
    ]);
    return circling && !position.signal.aborted ? { answers: { circling } } : undefined;
  }

  private async hint(): Promise<CoachNews> {
    const { hint, urgency } = this.adviceNow();
    this.solver.hurry(urgency);
    return { answers: { hint: await hint } };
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

  private adviceNow(): NonNullable<Coach['advice']> {
    const urgency = { priority: PRIORITY.thisDeal };
    return (this.advice ??= { urgency, hint: this.workOutHint(urgency) });
  }

  private async workOutHint(urgency: Urgency): Promise<Hint | 'none' | undefined> {
    const { rules, position } = this.history;
    const advice = await this.solver.ask(
      'advise',
      [rules.id, withhold(position)],
      urgency,
      this.position.signal,
    );
    return advice?.plan ? { move: advice.line[0]!, plan: advice.plan } : advice && 'none';
  }
}
