// Decides what is on the table: it starts, resumes and leaves games, and lends the table to other activities.
import { InputError } from '../../../shared/errors.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import type { DealSource, GameInProgress, RequestOutcome } from '../../../shared/ipc.ts';
import type { RoundRequest } from '../../../shared/practice.ts';
import { dealName, parseDeal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { canBeUnfair } from '../../solver/levels/trials.ts';
import type { Attempts } from '../../store/attempts/attempts.ts';
import type { Profile } from '../../store/profile/profile.ts';
import type { SettingsStore } from '../../store/settings-store.ts';
import { Game } from '../activities/game/game.ts';
import type { GamesInProgress } from '../activities/game/games-in-progress.ts';
import { gameOf } from '../activities/game/stored.ts';
import { Lesson } from '../activities/lesson.ts';
import type { Practice } from '../activities/practice/practice.ts';
import { Review } from '../activities/review/review.ts';
import type { Dealt } from '../dealt.ts';
import { History } from '../session/history.ts';
import type { Activity } from '../table/activity.ts';
import type { Table } from '../table/table.ts';
import { PRIORITY, type SolverQueue } from '../workers/solver-queue.ts';
import type { Dealer } from './dealer.ts';
import { isFair } from './stock.ts';

/** Background work waits until the cards have been dealt. */
const SETTLE_MS = 1000;

interface Needs {
  profile: Profile;
  settings: SettingsStore;
  attempts: Attempts;
  games: GamesInProgress;
  practice: Practice;
  table: Table;
  dealer: Dealer;
  solver: SolverQueue;
}

export class Lobby {
  private readonly needs: Needs;
  private readonly graded = new WeakSet<Game>();
  private settling: NodeJS.Timeout | undefined;
  /** The token of the one request that may still take the table. */
  private pending = new AbortController();

  constructor(needs: Needs) {
    this.needs = needs;
    const { attempts, games, table } = needs;
    attempts.on('change', () => {
      if (games.followRecord().some((game) => game === table.activity)) this.seat(undefined);
    });
  }

  /** Goes back to the game that was last on the table, if there was one. */
  resume(): void {
    const { lastGame, lastDaily } = this.needs.settings.values;
    this.seat(lastGame ? this.needs.games.get({ game: lastGame, daily: lastDaily }) : undefined);
  }

  /** Goes to a game's ordinary deal. Switching games ends nothing. */
  async open(game: GameId): Promise<RequestOutcome> {
    const current = this.needs.games.get({ game, daily: null });
    if (current && !current.session.final) return this.seat(current);
    return this.start(game, { from: 'choice', choice: this.needs.settings.values[`level.${game}`] }, true);
  }

  async start(game: GameId, source: DealSource, confirmed: boolean): Promise<RequestOutcome> {
    const { games, settings } = this.needs;
    this.cancel();
    const inProgress = this.alreadyInProgress(game, source);
    if (inProgress) return this.seat(inProgress);
    if (!confirmed && source.from === 'choice' && this.mustAsk(games.get({ game, daily: null })))
      return 'confirm';
    return this.request(
      (signal) => this.deal(game, source, signal),
      (dealt) => {
        // Asked again, since the table stayed in play while the deal was being found.
        if (!confirmed && this.mustAsk(games.get(dealt.facts), source.from === 'name' && source.linked))
          return 'confirm';
        if (source.from === 'choice') settings.set(`level.${game}`, source.choice);
        return this.begin(dealt, source);
      },
    );
  }

  startLesson(game: GameId): Promise<RequestOutcome> {
    const { dealer, settings, games } = this.needs;
    const rules = RULES[game];
    return this.request(
      (signal) => dealer.plain(game, parseDeal(rules, rules.lesson.deal), signal),
      (dealt) => {
        settings.set(`lessonSeen.${game}`, true);
        games.noteHelp(dealt, { kind: 'lesson' });
        return this.put(new Lesson(dealt));
      },
    );
  }

  startReview(attemptId: string): RequestOutcome {
    const needs = { ...this.needs, playOn: (game: Game) => this.seat(game) };
    return this.put(new Review(needs, this.needs.attempts.get(attemptId)));
  }

  startPractice(request: RoundRequest): Promise<RequestOutcome> {
    return this.request(
      () => this.needs.practice.roundOf(request),
      (round) => this.put(round),
    );
  }

  async showWin(revision: number): Promise<RequestOutcome> {
    const review = this.needs.table.activityAt(revision);
    if (!(review instanceof Review)) throw new InputError('refusal.stale');
    return this.request(
      (signal) => review.findWin(signal),
      (win) => {
        review.showWin(win);
        return 'started';
      },
    );
  }

  /** From a retry or a shown win to its review, and from anything else to the game. */
  stepBack(): void {
    const { activity } = this.needs.table;
    if (!(activity instanceof Review && activity.comeBack())) this.backToGame();
  }

  backToGame(): void {
    this.cancel();
    if (this.isLent) this.resume();
  }

  /** Calls off the request that is in hand, if there is one. */
  cancel(): void {
    this.pending.abort();
    this.pending = new AbortController();
  }

  inProgress(): GameInProgress[] {
    return this.needs.games
      .all()
      .filter(({ session }) => !session.final)
      .map(({ state, session, activeMs }) => ({
        ...session.state.facts,
        attemptId: state.attempt?.id ?? null,
        lost: session.ending !== null,
        moveCount: session.state.history.frame.moveCount,
        activeMs,
      }));
  }

  stop(): void {
    clearTimeout(this.settling);
    this.needs.dealer.prepare([]);
    this.put(undefined);
  }

  /** Every request that has to wait comes through here, so that none takes the table after a later one. */
  private async request<Found>(
    find: (signal: AbortSignal) => Promise<Found | undefined>,
    take: (found: Found) => RequestOutcome,
  ): Promise<RequestOutcome> {
    this.cancel();
    const { signal } = this.pending;
    const found = await find(signal);
    return found && !signal.aborted ? take(found) : 'cancelled';
  }

  private put(activity: Activity | undefined): 'started' {
    this.cancel();
    this.needs.table.seat(activity);
    return 'started';
  }

  private get seatedGame(): Game | undefined {
    const { activity } = this.needs.table;
    return activity instanceof Game ? activity : undefined;
  }

  private get isLent(): boolean {
    return this.needs.table.activity !== this.seatedGame;
  }

  /** A game that a review or a lesson hides is never left unasked, whatever the setting; nor is any for a link. */
  private mustAsk(left: Game | undefined, forLink = false): boolean {
    if (!left?.isUnderWay || left.session.can('finish') || left.session.calledLost) return false;
    return forLink || this.needs.settings.values.confirmLeaving || this.isLent;
  }

  private alreadyInProgress(game: GameId, source: DealSource): Game | undefined {
    // Parsed even with nothing to compare it to, so that a mistyped deal is refused before any question.
    const name = source.from === 'name' && dealName(parseDeal(RULES[game], source.deal));
    const day = source.from === 'daily' && source.day;
    if (!name && !day) return undefined;
    return this.needs.games.all().find(({ session: { state, final } }) => {
      return state.facts.game === game && !final && (state.facts.deal === name || state.facts.daily === day);
    });
  }

  private async deal(game: GameId, source: DealSource, signal: AbortSignal): Promise<Dealt | undefined> {
    const { dealer, attempts, games } = this.needs;
    switch (source.from) {
      case 'choice':
        return dealer.chosen(
          game,
          source.choice,
          games.get({ game, daily: null })?.session.state.facts.deal,
          signal,
        );
      case 'name':
        return dealer.named(game, parseDeal(RULES[game], source.deal), signal);
      case 'daily':
        return dealer.daily(game, source.day, signal);
      case 'history':
        return gameOf(attempts.get(source.id));
      case 'restart': {
        const seated = this.seatedGame?.session.state.facts;
        const current = games.get(seated?.game === game ? seated : { game, daily: null });
        if (!current) throw new InputError('error.nothingToRestart');
        return current.session.dealt;
      }
    }
  }

  private begin({ facts, start }: Dealt, source: DealSource): 'started' {
    const { profile, games } = this.needs;
    const history = History.from(RULES[facts.game], start);
    const shuffled = source.from === 'choice' && source.choice === 'any';
    profile.together(() => {
      this.seat(
        games.begin({ facts, history, shuffled }, source.from === 'restart' ? 'restart' : 'new-game'),
      );
    });
    return 'started';
  }

  private seat(game: Game | undefined): 'started' {
    const { profile, settings, dealer } = this.needs;
    const facts = game?.session.state.facts;
    profile.together(() => {
      if (facts) settings.set('lastGame', facts.game);
      if (facts) settings.set('lastDaily', facts.daily);
      this.put(game);
    });
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      if (game) void this.grade(game);
      dealer.prepare((facts ? [facts.game] : GAME_IDS).map((id) => [id, settings.values[`level.${id}`]]));
    }, SETTLE_MS);
    return 'started';
  }

  private async grade(game: Game): Promise<void> {
    const { facts, history } = game.session.state;
    const { solver } = this.needs;
    if (this.graded.has(game)) return;
    this.graded.add(game);
    if (facts.winnable === null) {
      const deal = parseDeal(history.rules, facts.deal);
      const urgency = { priority: PRIORITY.thisDeal };
      game.learnGrade((await solver.ask('grade', [facts.game, deal, history.start], urgency))!);
    }
    // Nothing is promised of a plain shuffle.
    if (facts.fair === null && canBeUnfair(facts.game) && !game.state.shuffled)
      game.learnGrade({
        fair: (await isFair(solver, facts.game, history.start, { priority: PRIORITY.nextDeal }))!,
      });
  }
}
