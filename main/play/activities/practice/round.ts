// A few positions to solve, one after another. They never reach the statistics.
import type { PracticeAnswer, PracticeTopic } from '../../../../shared/practice.ts';
import type { ActivityIntent, SessionIntent } from '../../../../shared/view.ts';
import type { Session } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { Activity, type Showing } from '../../table/activity.ts';
import type { SolverQueue } from '../../workers/solver-queue.ts';
import type { PracticePosition } from './positions.ts';
import { Question, type Listener } from './question.ts';

/** A position of a round, with what takes note of its first try. */
export interface Assignment extends Pick<Listener, 'score'> {
  position: PracticePosition;
}

export class Round extends Activity {
  private readonly solver: SolverQueue;
  private readonly topic: PracticeTopic;
  private readonly assignments: readonly Assignment[];
  private readonly onFailure: (error: unknown) => void;
  private readonly results: Pick<PracticeAnswer, 'outcome' | 'returnsInDays'>[] = [];
  private index = 0;
  private finished = false;
  private question: Question;

  constructor(
    solver: SolverQueue,
    topic: PracticeTopic,
    assignments: readonly Assignment[],
    onFailure: (error: unknown) => void,
  ) {
    super();
    this.solver = solver;
    this.topic = topic;
    this.assignments = assignments;
    this.onFailure = onFailure;
    this.question = this.pose();
  }

  get session(): Session {
    return this.question.session;
  }

  show(): Showing {
    const { question, results, finished } = this;
    const outcomes = this.assignments.map((_, index) => results[index]?.outcome ?? null);
    const returning = results.filter(({ returnsInDays }) => returnsInDays).length;
    return {
      mode: 'practice',
      practice: {
        ...question.view,
        topic: this.topic,
        number: this.index + 1,
        outcomes,
        finished,
        returning,
      },
      marks: finished ? {} : question.marks,
    };
  }

  override carryOut(intent: SessionIntent, automation: Automation): void {
    this.session.carryOut(intent, automation);
    this.question.catchUp().catch(this.onFailure);
  }

  override obey(intent: ActivityIntent): void | Promise<void> {
    if (this.finished) return super.obey(intent);
    if (intent.type === 'showAnswer') return this.question.giveUp();
    if (intent.type === 'next') return this.next();
    if (intent.type !== 'again' || !this.question.view.answer) return super.obey(intent);
    this.question = this.pose();
  }

  override leave(): void {
    this.question.close();
  }

  private next(): void {
    this.question.close();
    this.finished = this.index === this.assignments.length - 1;
    if (this.finished) return;
    this.index++;
    this.question = this.pose();
  }

  /** Once the answer has been seen, another try counts for nothing. */
  private pose(): Question {
    const { index, results } = this;
    const { position, score } = this.assignments[index]!;
    return new Question(this.solver, position, {
      score: (outcome) =>
        (results[index] ??= { outcome, returnsInDays: score(outcome) }).returnsInDays ?? null,
      changed: () => this.emit('change'),
    });
  }
}
