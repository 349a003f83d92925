// The owner of practice: what there is to practise, which positions make a round, and what their tries come to.
import { InputError } from '../../../../shared/errors.ts';
import { GAME_IDS, type GameId } from '../../../../shared/games.ts';
import {
  PRACTICE_SOURCES,
  ROUND_LENGTH,
  type Outcome,
  type PracticeSummary,
  type PracticeTopic,
  type RatingHistory,
  type RoundRequest,
} from '../../../../shared/practice.ts';
import type { Filter } from '../../../../shared/statistics.ts';
import type { PuzzleRequest } from '../../../solver/puzzles/index.ts';
import type { Attempts } from '../../../store/attempts/attempts.ts';
import * as stored from '../../../store/practice.ts';
import type { Exercise, SavedRound, Try } from '../../../store/practice.ts';
import type { Profile } from '../../../store/profile/profile.ts';
import type { Calendar } from '../../calendar.ts';
import type { SolverQueue } from '../../workers/solver-queue.ts';
import type { GamesInProgress } from '../game/games-in-progress.ts';
import { gameOf } from '../game/stored.ts';
import { exampleOf } from './example.ts';
import { waitingMistakes } from './own-mistakes.ts';
import { PuzzleSupply } from './puzzle-supply.ts';
import { historyOf, ratingAfter, ratingsOfRound } from './rating.ts';
import { Round, type Assignment, type Course } from './round.ts';
import { daysAway } from './schedule.ts';

interface Needs {
  profile: Profile;
  attempts: Attempts;
  games: GamesInProgress;
  solver: SolverQueue;
  calendar: Calendar;
}

/** For a position that comes from no deal. */
function withoutDeal(exercise: Exercise): Assignment {
  const facts = { game: exercise.game, deal: '', level: null, daily: null, winnable: null, fair: null };
  return { exercise, facts, ownDay: null };
}

export class Practice {
  private readonly needs: Needs;
  private readonly onFailure: (error: unknown) => void;
  private readonly supply: PuzzleSupply;

  constructor(needs: Needs, onFailure: (error: unknown) => void) {
    this.needs = needs;
    this.onFailure = onFailure;
    this.supply = new PuzzleSupply(needs.solver);
  }

  summary(topic: PracticeTopic): PracticeSummary {
    const { due, untried } = waitingMistakes(this.needs, topic, this.needs.calendar.today);
    const left = PRACTICE_SOURCES.map((source) => [
      source,
      this.leftRound({ ...topic, source })?.results.length,
    ]);
    return {
      rating: this.ratingOf(topic.game),
      due: due.length,
      hasUntried: untried(1).length > 0,
      left: Object.fromEntries(left),
    };
  }

  ratingHistories({ game, from }: Filter): Partial<Record<GameId, RatingHistory>> {
    const histories = (game ? [game] : GAME_IDS).map(
      (each) => [each, historyOf(stored.puzzleTries(this.needs.profile.db, each), from)] as const,
    );
    return Object.fromEntries(histories.filter(([, history]) => history.length > 0));
  }

  /** The round that was left, or else a new one. Throws if no mistake is waiting. */
  async roundOf(request: RoundRequest): Promise<Round> {
    const rating = this.ratingOf(request.game);
    const saved = this.leftRound(request) ?? { rating, results: [] };
    const course = this[request.source](request, saved);
    const first = await course.assign(saved.results.length);
    return new Round({ solver: this.needs.solver, course, rating, onFailure: this.onFailure }, first, saved);
  }

  private ratingOf(game: GameId): number {
    return ratingAfter(stored.puzzleTries(this.needs.profile.db, game));
  }

  private leftRound(request: RoundRequest): SavedRound | undefined {
    return stored.loadRound(this.needs.profile.db, request);
  }

  private example(request: RoundRequest): Course {
    return {
      request,
      length: 1,
      assign: async () => withoutDeal(exampleOf(request)),
      score: (_, outcome, helped) => ({ outcome, helped, points: 0, returnsInDays: null }),
      save() {},
    };
  }

  /** What has come back goes first, so that a round holds whatever Home has announced. */
  private mistakes(request: RoundRequest, { rating, results }: SavedRound): Course {
    const { attempts, games, calendar } = this.needs;
    const { due, untried } = waitingMistakes(this.needs, request, calendar.today);
    const exercises = [...due, ...untried(ROUND_LENGTH)].slice(0, ROUND_LENGTH - results.length);
    if (exercises.length === 0) throw new InputError('practice.noMistakes');
    const length = results.length + exercises.length;
    return {
      request,
      length,
      async assign(place) {
        const exercise = exercises[place - results.length]!;
        if (exercise.attempt === null) return withoutDeal(exercise);
        const played = attempts.get(exercise.attempt);
        const dealt = gameOf(played);
        // The position alone tells where the game went wrong.
        games.noteHelp(dealt, { kind: 'practice', about: `${played.id} ${exercise.step}` });
        return { exercise, facts: { ...dealt.facts, daily: null }, ownDay: played.day };
      },
      score: (exercise, outcome, helped) => {
        const earlier = stored
          .mistakeTries(this.needs.profile.db, request.game)
          .filter(({ cards }) => cards === exercise.cards);
        const tried = this.record(exercise, outcome, helped);
        return { outcome, helped, points: 0, returnsInDays: daysAway([...earlier, tried]) };
      },
      save: (state) => this.save(request, length, { ...state, rating }),
    };
  }

  private puzzles(request: RoundRequest, { rating, results, open }: SavedRound): Course {
    const { game, kind } = request;
    const wanted = (player: number): PuzzleRequest[] =>
      ratingsOfRound(player).map((each) => ({ game, kind, rating: each }));
    return {
      request,
      length: ROUND_LENGTH,
      assign: async (place) => {
        const [next, ...later] = wanted(rating).slice(place);
        const exercise = open && place === results.length ? open.exercise : await this.newPuzzle(next!);
        for (const each of later) this.supply.order(each);
        return withoutDeal(exercise);
      },
      score: (exercise, outcome, helped) => {
        const before = this.ratingOf(game);
        this.record(exercise, outcome, helped);
        return { outcome, helped, points: this.ratingOf(game) - before, returnsInDays: null };
      },
      save: (state) => {
        this.save(request, ROUND_LENGTH, { ...state, rating });
        if (state.results.length === ROUND_LENGTH) this.supply.order(wanted(this.ratingOf(game))[0]!);
      },
    };
  }

  private async newPuzzle(request: PuzzleRequest): Promise<Exercise> {
    const exercise = await this.supply.take(request);
    return stored.wasTried(this.needs.profile.db, exercise) ? this.newPuzzle(request) : exercise;
  }

  private record(exercise: Exercise, outcome: Outcome, helped: boolean): Try {
    const { profile, calendar } = this.needs;
    const triedAt = stored.nextTryTime(profile.db, exercise.game);
    const tried: Try = { ...exercise, outcome, helped: helped ? 1 : 0, day: calendar.today, triedAt };
    profile.write(`try ${exercise.cards}`, (db) => stored.addTry(db, tried));
    return tried;
  }

  private save(request: RoundRequest, length: number, round: SavedRound): void {
    const kept = round.results.length < length ? round : undefined;
    this.needs.profile.write(`round ${stored.roundName(request)}`, (db) =>
      stored.saveRound(db, request, kept),
    );
  }
}
