// One try at one position: it has the moves judged as they are made, and then lays out the solution.
import { goesHome, leadOf, type Move } from '../../../../shared/moves.ts';
import { cardsOfClue, type Clue, type Goal, type PracticeView } from '../../../../shared/practice.ts';
import type { DealFacts } from '../../../../shared/statistics.ts';
import type { SessionIntent, TableMarks } from '../../../../shared/view.ts';
import { RULES } from '../../../engine/games/index.ts';
import { hasFaceDown, locate } from '../../../engine/moves.ts';
import { parseCards } from '../../../engine/notation.ts';
import { anyGuess, hasSecrets } from '../../../solver/board/guesses.ts';
import type { Problem, Ruling } from '../../../solver/puzzles/index.ts';
import type { Exercise } from '../../../store/practice.ts';
import { History } from '../../session/history.ts';
import { Session, STEPPING } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { AWAITED, type SolverQueue } from '../../workers/solver-queue.ts';

export interface Posed {
  exercise: Exercise;
  facts: DealFacts;
  /** What was played before the round was left. */
  moves: readonly Move[];
}

/** A puzzle is rated by the moves that need thought, so the player's settings do not decide what plays itself. */
const PUZZLE_AUTOMATION: Partial<Record<Goal, Automation>> = {
  win: { autoPlay: true, autoFinish: true },
  turn: { autoPlay: false, autoFinish: false },
};

function problemOf({ game, cards, trap, rating }: Exercise): Problem {
  const start = parseCards(RULES[game], cards);
  if (rating === null) return { game, start, trap, goal: hasSecrets(start) ? 'bestTurn' : 'goodMove' };
  return { game, start, trap, goal: hasFaceDown(start) ? 'turn' : 'win' };
}

export class Solving {
  /** The position to solve, and later its solution. */
  session: Session;
  readonly problem: Problem;
  answer: PracticeView['answer'];
  /** It lasts until the next move. */
  clue: Clue | undefined;
  private readonly solver: SolverQueue;
  private readonly changed: () => void;
  private readonly closing = new AbortController();
  /** How many moves have been judged, and have left the position open. */
  private approved = 0;
  private working: Promise<void> = Promise.resolve();

  constructor(solver: SolverQueue, { exercise, facts, moves }: Posed, changed: () => void) {
    this.solver = solver;
    this.changed = changed;
    this.problem = problemOf(exercise);
    // Face-down cards are dealt afresh, so a position gives away none of a real game's.
    const history = History.ofMoves(RULES[facts.game], anyGuess(this.problem.start), moves);
    this.session = new Session({ allows: ['move'], refusal: 'refusal.question' }, { facts, history });
  }

  get moves(): Move[] {
    return this.session.state.history.moves;
  }

  get isClosed(): boolean {
    return this.closing.signal.aborted;
  }

  get isJudging(): boolean {
    return !this.answer && this.approved < this.moves.length;
  }

  /** After the answer, one arrow at a time: the line's next move, or where they went wrong, the player's. */
  get marks(): TableMarks {
    const { answer, clue } = this;
    if (!answer) return clue ? { named: cardsOfClue(clue) } : {};
    const [{ fault }, { step, steps }] = [answer, this.session.state.history];
    const onward = steps[step]?.slice(0, 1).map((move) => ({ move, bad: false }));
    if (!fault || step !== answer.faultStep) return { arrows: onward };
    return { arrows: answer.outcome === 'shown' ? onward : [{ move: fault.move, bad: true }] };
  }

  carryOut(intent: SessionIntent, automation: Automation): void {
    this.session.carryOut(intent, PUZZLE_AUTOMATION[this.problem.goal] ?? automation);
    this.clue = undefined;
  }

  /** Judges the moves made since it was last called. A fast player's wait their turn. */
  catchUp(): Promise<void> {
    return this.inOrder(async (signal) => {
      const { problem, moves, approved } = this;
      if (approved === moves.length) return;
      const ruling = await this.solver.ask('rule', [problem, moves, approved], AWAITED, signal);
      this.approved = moves.length;
      if (ruling) this.layOut(ruling);
    });
  }

  giveUp(): Promise<void> {
    return this.inOrder(async (signal) => {
      const ruling = await this.solver.ask('reveal', [this.problem], AWAITED, signal);
      if (ruling) this.layOut(ruling);
    });
  }

  giveClue(): Promise<void> {
    return this.inOrder(async (signal) => {
      const { problem, moves } = this;
      const clue = await this.solver.ask('clue', [problem, moves], AWAITED, signal);
      if (clue && moves.length === this.moves.length) this.clue = clue;
    });
  }

  /** The cards stay as they lie. */
  close(): void {
    this.closing.abort();
    const { facts, history } = this.session.state;
    this.session = new Session({ allows: [], refusal: 'refusal.roundOver' }, { facts, history });
  }

  private inOrder(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.closing;
    const done = this.working.then(async () => {
      if (this.answer || signal.aborted) return;
      await work(signal);
      if (!signal.aborted) this.changed();
    });
    this.working = done.catch(() => {});
    return done;
  }

  /** The table is left at the end of a line that was right, and otherwise where the better one begins. */
  private layOut({ line, ...answer }: Ruling): void {
    const { facts, history: played } = this.session.state;
    let history = History.from(played.rules, played.start);
    for (const [index, move] of line.entries()) {
      const { rules, position, steps, step } = history;
      // A card that needs no thought goes up with the move before it.
      const follows =
        step > 0 &&
        index !== answer.step &&
        goesHome(move) &&
        rules.isSafe(position, locate(position, leadOf(move))!);
      history = follows ? history.at(step - 1).with([[...steps[step - 1]!, move]]) : history.with([[move]]);
    }
    const faultStep = history.stepWithin(answer.step);
    this.answer = { ...answer, faultStep };
    this.session = new Session(
      { allows: STEPPING, refusal: 'refusal.solution' },
      { facts, history: answer.outcome === 'right' ? history : history.at(faultStep) },
    );
  }
}
