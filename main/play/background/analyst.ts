// Analyses finished games in the background, newest first, and gives way to everything else.
import { setTimeout as pause } from 'node:timers/promises';
import { NO_FIGURES } from '../../../shared/statistics.ts';
import { EVALUATION_VERSION } from '../../solver/analysis/version.ts';
import type { Analysis } from '../../store/attempts/analyses.ts';
import type { Attempts } from '../../store/attempts/attempts.ts';
import type { Attempt } from '../../store/attempts/rows.ts';
import type { Profile } from '../../store/profile/profile.ts';
import { isReviewable, playIn } from '../activities/game/played.ts';
import { Game } from '../activities/game/game.ts';
import type { Table } from '../table/table.ts';
import { PRIORITY, type SolverQueue } from '../workers/solver-queue.ts';

/** Older games than these are analysed only when the player asks. */
export const CAUGHT_UP_GAMES = 300;
/** Old games wait until the table has been still this long, so they take no core from a launch or a move. */
const STILL_MS = 2500;
/** Old games are stored several at a time, since each commit syncs the disk and redraws the statistics. */
const BATCH = { games: 50, ms: 4000 };

const UNKNOWN = { ...NO_FIGURES, evaluation: EVALUATION_VERSION };

interface Needs {
  profile: Profile;
  attempts: Attempts;
  table: Table;
  solver: SolverQueue;
}

export class Analyst {
  private readonly needs: Needs;
  private readonly onFailure: (error: unknown) => void;
  private readonly stopping = new AbortController();
  /** Interrupts the work on old games, for a game that has just ended or a change of power. */
  private turn = new AbortController();
  /** The ids of games whose analysis failed. They are tried again at the next launch. */
  private readonly failed: string[] = [];
  private stillAt = 0;
  private onBattery = false;
  private wasAsked = false;
  private working: Promise<void> | undefined;

  constructor(needs: Needs, onFailure: (error: unknown) => void) {
    this.needs = needs;
    this.onFailure = onFailure;
  }

  get isWorking(): boolean {
    return this.working !== undefined;
  }

  start(): void {
    const { table, attempts } = this.needs;
    const stir = (): void => {
      this.stillAt = performance.now() + STILL_MS;
      if (!this.endedOnTable()) return;
      this.turn.abort();
      void this.catchUp();
    };
    table.on('change', stir);
    attempts.on('change', () => void this.catchUp());
    stir();
    void this.catchUp();
  }

  stop(): void {
    this.stopping.abort();
    this.turn.abort();
  }

  /** On battery only the game that has just ended is analysed, unless the player has asked for all. */
  setOnBattery(onBattery: boolean): void {
    this.onBattery = onBattery;
    this.turn.abort();
    void this.catchUp();
  }

  /** Lifts the limits on old games, until the app is closed. */
  analyseAll(): void {
    this.wasAsked = true;
    void this.catchUp();
  }

  /** Resolves when no attempt is left to analyse, or none can be stored. */
  catchUp(): Promise<void> {
    this.working ??= this.work()
      .catch(this.onFailure)
      .finally(() => (this.working = undefined));
    return this.working;
  }

  private async work(): Promise<void> {
    const { profile, attempts } = this.needs;
    let stored: Attempt | undefined;
    while (!this.stopping.signal.aborted && !profile.trouble) {
      this.turn = new AbortController();
      const { signal } = this.turn;
      const onTable = await profile.withRecovery(() => this.endedOnTable());
      const waiting = onTable ? [onTable] : await profile.withRecovery(() => this.backlog());
      // If the game that was just analysed is still waiting, storing its figures failed. Stop, or this would never end.
      if (!waiting[0] || (waiting[0].id === stored?.id && waiting[0].endedAt === stored.endedAt)) return;
      const analyses = await (onTable
        ? this.analyse(onTable, PRIORITY.thisDeal, this.stopping.signal)
        : this.analyseWhileStill(waiting, signal));
      if (analyses.length === 0 || this.stopping.signal.aborted) continue;
      attempts.keepAnalyses(analyses);
      stored = waiting[0];
    }
  }

  /** The game that has just ended on the table, if it still lacks its figures. */
  private endedOnTable(): Attempt | undefined {
    const { table, attempts } = this.needs;
    const id =
      table.activity instanceof Game &&
      table.activity.state.attempt?.ending &&
      table.activity.state.attempt.id;
    const summary = id && !this.failed.includes(id) && attempts.summary(id);
    return summary && (summary.evaluation ?? 0) < EVALUATION_VERSION ? attempts.get(id) : undefined;
  }

  private backlog(): Attempt[] {
    if (this.onBattery && !this.wasAsked) return [];
    const newest = this.wasAsked ? Infinity : CAUGHT_UP_GAMES;
    return this.needs.attempts.toAnalyse(
      { evaluation: EVALUATION_VERSION, newest, except: this.failed },
      BATCH.games,
    );
  }

  /** When the player moves, the analysis that is running finishes, and no other is begun. */
  private async analyseWhileStill(waiting: readonly Attempt[], signal: AbortSignal): Promise<Analysis[]> {
    const isStill = (): boolean => performance.now() >= this.stillAt;
    while (!signal.aborted && !isStill())
      await pause(this.stillAt - performance.now(), undefined, { signal, ref: false }).catch(() => {});
    const analyses: Analysis[] = [];
    const deadline = performance.now() + BATCH.ms;
    for (const attempt of waiting) {
      if (signal.aborted || !isStill() || performance.now() > deadline) break;
      analyses.push(...(await this.analyse(attempt, PRIORITY.oldGames, signal)));
    }
    return analyses;
  }

  /** One analysis, or none if it was called off or failed. */
  private async analyse(attempt: Attempt, priority: number, signal: AbortSignal): Promise<Analysis[]> {
    if (!isReviewable(attempt)) return [{ attempt, figures: UNKNOWN, mistakes: [] }];
    try {
      const play = await this.needs.solver.ask('analysePlay', [playIn(attempt)], { priority }, signal);
      if (!play) return [];
      const mistakes = play.mistakes.map((step) => {
        const { cost, fault } = play.moves[step]!;
        return {
          step,
          cost: cost!,
          kind: fault?.reason?.kind ?? null,
          betterSteps: fault?.better.steps.length,
        };
      });
      return [{ attempt, figures: play.figures, mistakes }];
    } catch (error) {
      this.onFailure(error);
      this.failed.push(attempt.id);
      return [];
    }
  }
}
