// A few positions to solve, one after another. It is saved at every change, so that it can be left and taken up again.
import type { Day } from '../../../../shared/dates.ts';
import type { Outcome, RoundRequest, TryResult } from '../../../../shared/practice.ts';
import type { DealFacts } from '../../../../shared/statistics.ts';
import type { ActivityIntent, SessionIntent } from '../../../../shared/view.ts';
import type { Exercise, SavedRound } from '../../../store/practice.ts';
import type { Session } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { Activity, type Showing } from '../../table/activity.ts';
import type { SolverQueue } from '../../workers/solver-queue.ts';
import { Solving } from './solving.ts';

export interface Assignment {
  exercise: Exercise;
  facts: DealFacts;
  ownDay: Day | null;
}

type RoundState = Pick<SavedRound, 'results' | 'open'>;

/** What a round is made of, and where its results go. */
export interface Course {
  request: RoundRequest;
  length: number;
  /** Called once for each place, as the player comes to it. */
  assign(place: number): Promise<Assignment>;
  score(exercise: Exercise, outcome: Outcome, helped: boolean): TryResult;
  save(state: RoundState): void;
}

interface Needs {
  solver: SolverQueue;
  course: Course;
  /** The player's, as the round is begun or taken up again. */
  rating: number;
  onFailure(error: unknown): void;
}

export class Round extends Activity {
  private readonly needs: Needs;
  private readonly results: TryResult[];
  private place: number;
  private assignment: Assignment;
  private solving: Solving;
  private helped: boolean;
  private rating: number;

  /** `first` is the position that follows those that have `results`. */
  constructor(needs: Needs, first: Assignment, { results, open }: RoundState) {
    super();
    const resumed = open?.exercise.cards === first.exercise.cards ? open : undefined;
    this.needs = needs;
    this.results = [...results];
    this.place = results.length;
    this.assignment = first;
    this.helped = resumed?.helped ?? false;
    this.rating = needs.rating;
    this.solving = this.pose(resumed?.moves);
    this.save();
    this.solving.catchUp().catch(needs.onFailure);
  }

  get session(): Session {
    return this.solving.session;
  }

  show(): Showing {
    const { request, length } = this.needs.course;
    const { place, results, rating, solving, assignment, isOver } = this;
    const { problem, isJudging, clue, answer } = solving;
    return {
      mode: 'practice',
      practice: {
        request,
        length,
        place,
        results,
        rating,
        goal: problem.goal,
        puzzleRating: assignment.exercise.rating,
        ownDay: assignment.ownDay,
        isJudging,
        clue,
        answer,
      },
      marks: isOver ? {} : solving.marks,
      can: { hint: !answer && !isOver },
    };
  }

  override carryOut(intent: SessionIntent, automation: Automation): void {
    this.solving.carryOut(intent, automation);
    if (this.solving.answer) return;
    this.save();
    this.solving.catchUp().catch(this.needs.onFailure);
  }

  override obey(intent: ActivityIntent): void | Promise<void> {
    if (this.isOver) return super.obey(intent);
    if (intent.type === 'showAnswer') return this.solving.giveUp();
    if (intent.type === 'clue') return this.solving.giveClue();
    if (intent.type === 'next') return this.next();
    if (intent.type !== 'again' || !this.solving.answer) return super.obey(intent);
    this.solving.close();
    this.solving = this.pose();
  }

  override leave(): void {
    this.solving.close();
  }

  private get isOver(): boolean {
    return this.place === this.needs.course.length;
  }

  /** Once the answer has been seen, another try counts for nothing. */
  private get isFirstTry(): boolean {
    return this.results.length === this.place;
  }

  private pose(moves: Solving['moves'] = []): Solving {
    return new Solving(this.needs.solver, { ...this.assignment, moves }, () => {
      const { answer, clue } = this.solving;
      this.helped ||= !!clue;
      if (answer) this.score(answer.outcome);
      else if (clue) this.save();
      this.emit('change');
    });
  }

  private score(outcome: Outcome): void {
    if (!this.isFirstTry) return;
    const result = this.needs.course.score(this.assignment.exercise, outcome, this.helped);
    this.results.push(result);
    this.rating += result.points;
    this.save();
  }

  private save(): void {
    const { results, assignment, solving, helped, isFirstTry } = this;
    const open = isFirstTry ? { exercise: assignment.exercise, moves: solving.moves, helped } : undefined;
    this.needs.course.save({ results, open });
  }

  private async next(): Promise<void> {
    const { solving } = this;
    // A move that is still being judged may be the answer.
    await solving.catchUp();
    if (solving.isClosed) return;
    this.score(solving.moves.length > 0 ? 'wrong' : 'skipped');
    const place = this.place + 1;
    const assignment = place < this.needs.course.length ? await this.needs.course.assign(place) : undefined;
    // The round may have been left while its next puzzle was being made.
    if (solving.isClosed) return;
    solving.close();
    this.place = place;
    if (assignment) {
      [this.assignment, this.helped] = [assignment, false];
      this.solving = this.pose();
      this.save();
    }
    this.emit('change');
  }
}
