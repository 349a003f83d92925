// One finished game under review, with the retry or the shown win that the player has gone on to.
import { InputError } from '../../../../shared/errors.ts';
import { splitMoves, type Move } from '../../../../shared/moves.ts';
import { moveAt, stepOf, type ReviewPlace, type ReviewView } from '../../../../shared/review.ts';
import type { ActivityIntent, SessionIntent } from '../../../../shared/view.ts';
import { RULES } from '../../../engine/games/index.ts';
import { hasFaceDown } from '../../../engine/moves.ts';
import type { Attempt } from '../../../store/attempts/rows.ts';
import { adviceKeysAlong, type Help } from '../../session/help.ts';
import { History } from '../../session/history.ts';
import { PLAYING, Session, STEPPING, type CoachNews, type Permissions } from '../../session/session.ts';
import type { Automation } from '../../session/step.ts';
import { Activity, type Showing } from '../../table/activity.ts';
import { AWAITED, type SolverQueue } from '../../workers/solver-queue.ts';
import { playIn, requireReviewable } from '../game/played.ts';
import type { Game } from '../game/game.ts';
import type { GamesInProgress } from '../game/games-in-progress.ts';
import { gameOf } from '../game/stored.ts';
import { positionShown, reviewMarks } from './marks.ts';
import { storyOf } from './story.ts';

const WATCHING: Permissions = { allows: STEPPING, refusal: 'refusal.watching' };
const RETRYING: Permissions = { allows: PLAYING, refusal: 'refusal.stale' };

interface Needs {
  solver: SolverQueue;
  games: GamesInProgress;
  /** Puts a game on the table in the review's place. */
  playOn(game: Game): void;
}

export class Review extends Activity {
  private readonly solver: SolverQueue;
  private readonly games: GamesInProgress;
  private readonly playOn: Needs['playOn'];
  private readonly watched: Session;
  private readonly attempt: Attempt;
  /** The moves that stood at the end, each a step. */
  private readonly game: History;
  private detours: Move[][] = [];
  private readonly analysed: Promise<void>;
  private readonly leaving = new AbortController();
  private view: ReviewView;
  private excursion: { mode: 'retry' | 'demo'; session: Session } | undefined;

  constructor({ solver, games, playOn }: Needs, attempt: Attempt) {
    super();
    requireReviewable(attempt);
    this.solver = solver;
    this.games = games;
    this.playOn = playOn;
    this.attempt = attempt;
    const { game, start } = playIn(attempt);
    this.game = History.ofMoves(RULES[game], start, splitMoves(attempt.moves));
    this.watched = new Session(WATCHING, { facts: gameOf(attempt).facts, history: this.game.at(0) });
    // A dead end can still be undone, with what its review has shown.
    const live = games.playable(attempt.id);
    if (live) this.noteHelp({ kind: 'review' });
    this.view = {
      attemptId: attempt.id,
      result: attempt.result,
      endedAt: attempt.endedAt,
      hasFaceDown: hasFaceDown(start),
      canPlayOn: live !== undefined,
      length: this.game.steps.length,
      detour: null,
      showsFaceDown: false,
    };
    this.analysed = this.analyse();
  }

  get session(): Session {
    return this.excursion?.session ?? this.watched;
  }

  show(): Showing {
    const { view: review, session } = this;
    const { history } = session.state;
    const can = { retry: !session.ending };
    if (this.excursion?.mode === 'retry') return { mode: 'retry', retried: review.attemptId };
    if (this.excursion) return { mode: 'demo', can };
    return {
      mode: 'review',
      review,
      can: { ...can, showWin: review.report?.hindsight.verdicts[0] !== 'lost' },
      position: positionShown(review, history),
      marks: reviewMarks(review, history),
      // A dead end would tell something of a card that is not shown.
      ...(review.detour?.better && session.ending === 'dead-end' && { ending: null }),
    };
  }

  override carryOut(intent: SessionIntent, automation: Automation): void {
    this.session.carryOut(intent, automation);
    const { report, detour } = this.view;
    const { step } = this.watched.state.history;
    // Stepping back past the start of a detour leads onto the game again.
    if (detour && step < moveAt(report!, detour.place)!.step)
      this.turnTo({ step: Math.min(step, stepOf(report, detour.place)) });
  }

  override hear(news: CoachNews): void {
    const help = this.session.hear(news);
    if (help) this.noteHelp(help);
  }

  override leave(): void {
    this.leaving.abort();
  }

  override obey(intent: ActivityIntent): void | Promise<void> {
    if (intent.type === 'retry' && this.show().can?.retry) return this.retry();
    if (this.excursion) return super.obey(intent);
    if (intent.type === 'goTo') return this.turnTo(intent.place, intent.better);
    if (intent.type !== 'showFaceDown') return super.obey(intent);
    if (intent.shown) this.noteHelp({ kind: 'review', about: 'faceDown', reveals: true });
    this.view = { ...this.view, showsFaceDown: intent.shown };
  }

  /** From the position on the table, or the last before it that could be won. Undefined if it is no longer wanted. */
  async findWin(signal: AbortSignal): Promise<History | undefined> {
    const from = await this.lastWinnable();
    const solution = await this.solver.ask('solve', [from.rules.id, from.position], AWAITED, signal);
    if (!solution || this.excursion) return undefined;
    if (!solution.line)
      throw new InputError(solution.verdict === 'lost' ? 'error.noWin' : 'error.noWinFound');
    return from.with(solution.line.map((move) => [move])).at(from.step);
  }

  showWin(win: History): void {
    this.noteHelp({ kind: 'review', about: 'win', reveals: true });
    this.goOn('demo', WATCHING, win);
  }

  /** From a retry or a shown win. False if the review itself is on the table. */
  comeBack(): boolean {
    if (!this.excursion) return false;
    this.excursion = undefined;
    this.emit('change');
    return true;
  }

  /** A game that can still be played on is taken back to the position on the table. Any other is only replayed. */
  private retry(): void {
    const { history } = this.session.state;
    const live = this.games.playable(this.attempt.id);
    if (!live) return this.goOn('retry', RETRYING, history.with([]));
    const own = live.session.state.history;
    const back = own.at(own.stepWithin(own.movesSharedWith(history)));
    const onward = history.moves.slice(back.frame.moveCount);
    this.noteHelp({ kind: 'review', advises: adviceKeysAlong(own.rules, back.position, onward) });
    live.turnTo(onward.length > 0 ? back.with(onward.map((move) => [move])) : back);
    this.playOn(live);
  }

  private goOn(mode: 'retry' | 'demo', permissions: Permissions, history: History): void {
    // It earns no day, so it must not be shown as the daily deal.
    const facts = { ...this.watched.state.facts, daily: null };
    this.excursion = { mode, session: new Session(permissions, { facts, history }) };
    this.emit('change');
  }

  private noteHelp(help: Help): void {
    this.games.noteHelp(this.watched.dealt, help);
  }

  private turnTo(place: ReviewPlace, better = false): void {
    const { report, length } = this.view;
    const move = report && moveAt(report, place);
    const isOnGame = 'step' in place && !better;
    if (isOnGame ? place.step > length : !move?.fault) throw new InputError('refusal.stale');
    const { rules, start } = this.game;
    const line = 'step' in place ? this.game : History.ofMoves(rules, start, this.detours[place.takenBack]!);
    const step = isOnGame ? place.step : move!.step;
    const shown = better ? line.at(step).with(move!.fault!.better.steps.map(({ moves }) => moves)) : line;
    this.view = { ...this.view, detour: isOnGame ? null : { place, better } };
    this.watched.turnTo(shown.at(step));
  }

  /** Where a win can be shown from: the last winnable position up to the one on the table, or a won game's start. */
  private async lastWinnable(): Promise<History> {
    await this.analysed;
    const { report, detour, length, result } = this.view;
    const step = detour ? stepOf(report, detour.place) : this.watched.state.history.step;
    if (step === length && result === 'won') return this.game.at(0);
    const winnable = report?.hindsight.verdicts.slice(0, step + 1).lastIndexOf('winnable') ?? step;
    return this.game.at(Math.max(0, winnable));
  }

  private async analyse(): Promise<void> {
    const untouched = this.watched.state.history;
    const reviewed = await this.solver.ask(
      'reviewPlay',
      [playIn(this.attempt)],
      AWAITED,
      this.leaving.signal,
    );
    if (!reviewed) return;
    const { detours, ...findings } = reviewed;
    const story = storyOf(findings, this.attempt);
    this.detours = detours;
    this.view = { ...this.view, report: { ...findings, story } };
    // Each costly move comes with a better way, which a later try at the deal can follow.
    if ([...findings.moves, ...findings.takenBack].some(({ fault }) => fault))
      this.noteHelp({ kind: 'review' });
    // A player who has begun to look around is left where they are.
    if (this.watched.state.history === untouched) this.turnTo(story.worthALook ?? story.place);
    this.emit('change');
  }
}
