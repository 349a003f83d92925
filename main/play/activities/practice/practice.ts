// The owner of practice progress: what there is to practise, which positions make a round, and when each comes back.
import { InputError } from '../../../../shared/errors.ts';
import type { GameId } from '../../../../shared/games.ts';
import { MISTAKE_KINDS } from '../../../../shared/mistakes.ts';
import { ROUND_LENGTH, type PracticeSummary, type PracticeTopic } from '../../../../shared/practice.ts';
import type { Attempts } from '../../../store/attempts/attempts.ts';
import { storePractice } from '../../../store/practice.ts';
import type { Profile } from '../../../store/profile/profile.ts';
import type { Calendar } from '../../calendar.ts';
import type { SolverQueue } from '../../workers/solver-queue.ts';
import type { GamesInProgress } from '../game/games-in-progress.ts';
import { exampleOf } from './example.ts';
import { listPositions, type ListedPosition } from './positions.ts';
import { Round, type Assignment } from './round.ts';
import { afterAnswer, countsOf, inTurn } from './schedule.ts';

interface Needs {
  profile: Profile;
  attempts: Attempts;
  games: GamesInProgress;
  solver: SolverQueue;
  calendar: Calendar;
}

export class Practice {
  private readonly needs: Needs;
  private readonly onFailure: (error: unknown) => void;

  constructor(needs: Needs, onFailure: (error: unknown) => void) {
    this.needs = needs;
    this.onFailure = onFailure;
  }

  summary(game: GameId): PracticeSummary {
    const [listed, { today }] = [listPositions(this.needs, game), this.needs.calendar];
    const groups = MISTAKE_KINDS.map(
      (kind) => [kind, listed.filter((entry) => entry.kind === kind)] as const,
    );
    const filled = groups.filter(([, entries]) => entries.length > 0);
    return {
      all: countsOf(listed, today),
      byKind: Object.fromEntries(filled.map(([kind, entries]) => [kind, countsOf(entries, today)])),
    };
  }

  /** Each of its positions is from another deal. Throws if the topic has none to offer today. */
  async roundOf(topic: PracticeTopic): Promise<Round> {
    const [{ calendar, solver }, { game, kind }] = [this.needs, topic];
    if (topic.example)
      return new Round(solver, topic, [{ position: exampleOf(topic), score: () => null }], this.onFailure);
    const offered = inTurn(listPositions(this.needs, game), calendar.today).filter(
      (entry) => !kind || entry.kind === kind,
    );
    const firstOfEachDeal = [...Map.groupBy(offered, ({ deal }) => deal).values()].map(([first]) => first!);
    const assignments = await Promise.all(
      firstOfEachDeal.slice(0, ROUND_LENGTH).map((entry) => this.assign(entry)),
    );
    if (assignments.length === 0) throw new InputError('practice.exhausted');
    return new Round(solver, topic, assignments, this.onFailure);
  }

  private async assign({ id, attempt, record, open }: ListedPosition): Promise<Assignment> {
    const { profile, games, calendar } = this.needs;
    const { position, dealt } = await open();
    return {
      position,
      score(outcome) {
        games.noteHelp(dealt, { kind: 'practice', about: id });
        if (outcome === 'unsure') return null;
        const { days, ...next } = afterAnswer(record, outcome === 'right', calendar.today, Date.now());
        profile.write(`practice ${id}`, (db) => storePractice(db, { id, attempt, ...next }));
        return days;
      },
    };
  }
}
