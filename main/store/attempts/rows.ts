// Reading finished attempts: the copies that stand, with the conclusions about them.
import type { GameId } from '../../../shared/games.ts';
import {
  NO_FIGURES,
  type AttemptFacts,
  type AttemptSummary,
  type Result,
  type SkillFigures,
} from '../../../shared/statistics.ts';
import { sql, type Database } from '../profile/database.ts';
import { STARRED } from '../stars.ts';
import { asFlag, fromRow, type CopyRow } from './copies.ts';
import type { Copy } from './facts.ts';
import { linesOf, type Lines } from './play-log.ts';

/** A finished attempt, as it is reviewed and exported. */
export interface Attempt extends AttemptFacts, Lines, Pick<Copy, 'piles' | 'follows'> {
  /** False for a dead end that may still be undone, here or on another computer. */
  final: boolean;
  /** Its place in the order of play. That is `endedAt`, unless a clock was wrong. */
  placedAt: number;
}

export const FIGURE_FIELDS = Object.keys(NO_FIGURES);

function factsOf(row: CopyRow): AttemptFacts {
  return {
    id: row.id,
    game: row.game,
    deal: row.deal,
    level: row.level,
    daily: row.daily,
    winnable: asFlag(row.winnable),
    result: row.result!,
    reason: row.reason!,
    startedAt: row.startedAt,
    endedAt: row.endedAt!,
    day: row.day,
    activeMs: row.activeMs,
    undos: row.undos,
    help: row.help,
    moveCount: row.moveCount,
    cardsHome: row.cardsHome,
    startDay: row.startDay,
    shuffled: row.shuffled === 1,
    fair: asFlag(row.fair),
  };
}

/** Of a row that has ended. */
export function attemptOf(row: CopyRow): Attempt {
  const { piles, play, follows } = fromRow(row);
  return {
    ...factsOf(row),
    piles,
    ...linesOf(play),
    final: row.final === 1,
    placedAt: row.placedAt!,
    follows,
  };
}

/** What an export says of an attempt becomes the facts of its copy. */
export function copyOf(attempt: Attempt): Copy {
  const { moves, firstMoves, hinted, trail, undos, reason, endedAt, day, final, help, placedAt } = attempt;
  const { id, game, deal, level, daily, winnable, fair, piles, shuffled, startedAt, startDay, follows } =
    attempt;
  return {
    ...{ id, game, deal, level, daily, winnable, fair, piles, shuffled, startedAt, startDay, follows },
    activeMs: attempt.activeMs,
    play: { moves, firstMoves, hinted, trail, undos },
    ending: { reason, endedAt, day, final, brought: { help, placedAt } },
  };
}

export function findAttempt(db: Database, id: string): Attempt | undefined {
  const row = sql<CopyRow>(db, 'SELECT * FROM attempts WHERE id = ?').get(id);
  return row && attemptOf(row);
}

type SummaryRow = CopyRow & SkillFigures & { starred: number };

const SUMMARIES = `SELECT *, ${STARRED} AS starred FROM attempts`;

function toSummary(row: SummaryRow): AttemptSummary {
  const figures = FIGURE_FIELDS.map((field) => [field, row[field as keyof SkillFigures]]);
  return {
    ...factsOf(row),
    ...(Object.fromEntries(figures) as SkillFigures),
    hasFirstLine: row.hasFirstLine === 1,
    clean: row.result === 'won' && row.cleanTry === 1,
    starred: row.starred === 1,
  };
}

/** By its row's key, or by its id. */
export function findSummary(db: Database, which: number | string): AttemptSummary | null {
  const column = typeof which === 'number' ? 'key' : 'id';
  const row = sql<SummaryRow>(db, `${SUMMARIES} WHERE ${column} = ?`).get(which);
  return row ? toSummary(row) : null;
}

/** Oldest first. */
export function* allSummaries(db: Database): Generator<AttemptSummary> {
  for (const row of sql<SummaryRow>(db, `${SUMMARIES} ORDER BY startedAt, id`).iterate())
    yield toSummary(row);
}

/** Oldest first. */
export function* allAttempts(db: Database): Generator<Attempt> {
  const rows = sql<CopyRow>(db, 'SELECT * FROM attempts ORDER BY startedAt, id').iterate();
  for (const row of rows) yield attemptOf(row);
}

/** Of a game's last three attempts, the latest first. */
export function latestResults(db: Database, game: GameId): Result[] {
  const source = 'SELECT result FROM attempts WHERE +game = ? ORDER BY placedAt DESC, id DESC LIMIT 3';
  return sql<Result>(db, source).pluck().all(game);
}

export function countAttempts(db: Database): number {
  return sql<number>(db, 'SELECT count(*) FROM attempts').pluck().get()!;
}
