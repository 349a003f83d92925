// Every first try in practice, as a fact that is never changed, and the player's own mistakes that practice draws on.
import { hash } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games.ts';
import { MISTAKE_KINDS, type MistakeKind } from '../../shared/mistakes.ts';
import { readMove, type Move } from '../../shared/moves.ts';
import { MOST_STEPS } from '../../shared/plans.ts';
import { OUTCOMES, RATINGS, ROUND_LENGTH, type RoundRequest } from '../../shared/practice.ts';
import { RULES } from '../engine/games/index.ts';
import { applyMove, refuse } from '../engine/moves.ts';
import { parseCards } from '../engine/notation.ts';
import { sql, type Database } from './profile/database.ts';
import { checked, count, day, gameId, parseJson } from './validation.ts';

/** Older mistakes say little about today's player. */
const RECENT_GAMES = 200;

const rating = v.pipe(count, v.minValue(RATINGS.lowest), v.maxValue(RATINGS.highest));
const move = v.custom<Move>((text) => typeof text === 'string' && readMove(text) === text);
const exerciseFields = {
  game: gameId,
  /** As `writeCards` gives them. They tell one position from another. */
  cards: v.string(),
  trap: move,
  kind: v.nullable(v.picklist(MISTAKE_KINDS)),
  /** Null unless it is a puzzle. */
  rating: v.nullable(rating),
  /** For a mistake of the player's: its game, and which move of that game's trail it was. */
  attempt: v.nullable(v.string()),
  step: v.nullable(count),
};
const exercise = v.object(exerciseFields);
const outcome = v.picklist(OUTCOMES);
const tryRow = v.object({ ...exerciseFields, outcome, helped: v.picklist([0, 1]), day, triedAt: count });
const savedRound = v.object({
  /** The rating that its puzzles are made for. */
  rating,
  results: v.array(
    v.object({ outcome, helped: v.boolean(), points: v.number(), returnsInDays: v.nullable(count) }),
  ),
  /** The position that was on the table, unless it had been answered. */
  open: v.optional(v.object({ exercise, moves: v.array(move), helped: v.boolean() })),
});

/** A position that is set in practice. */
export type Exercise = v.InferOutput<typeof exercise>;
export type Try = v.InferOutput<typeof tryRow>;
export type SavedRound = v.InferOutput<typeof savedRound>;

const FIELDS = Object.keys(tryRow.entries) as (keyof Try)[];

/** A try is known by all that it says, so every copy of it is one row. Returns whether it was new. */
export function addTry(db: Database, tried: Try): boolean {
  const id = hash('sha1', JSON.stringify(FIELDS.map((field) => tried[field])), 'base64').slice(0, 16);
  const insert = `INSERT OR IGNORE INTO practice_tries (id, ${FIELDS.join()}) VALUES (@id, @${FIELDS.join(',@')})`;
  return sql(db, insert).run({ ...tried, id }).changes > 0;
}

/** Now, unless a wrong clock has dated an earlier try later than that. */
export function nextTryTime(db: Database, game: GameId): number {
  const latest = sql<number | null>(db, 'SELECT max(triedAt) FROM practice_tries WHERE game = ?').pluck();
  return Math.max(Date.now(), (latest.get(game) ?? 0) + 1);
}

export function wasTried(db: Database, { game, cards }: Exercise): boolean {
  return !!sql(db, 'SELECT 1 FROM practice_tries WHERE cards = ? AND game = ?').get(cards, game);
}

export type PuzzleTry = Pick<Try, 'outcome' | 'helped' | 'day'> & { rating: number };

/** In order. A puzzle that was skipped is left out. */
export function puzzleTries(db: Database, game: GameId): PuzzleTry[] {
  return sql<PuzzleTry>(
    db,
    `SELECT rating, outcome, helped, day FROM practice_tries
     WHERE game = ? AND rating IS NOT NULL AND outcome <> 'skipped' ORDER BY triedAt, id`,
  ).all(game);
}

/** In order, each with the deal that it comes from. Those of a game that has been deleted are left out. */
export function mistakeTries(db: Database, game: GameId): (Try & { deal: string | null })[] {
  return sql<Try & { deal: string | null }>(
    db,
    `SELECT * FROM (
       SELECT *, (SELECT deal FROM attempts WHERE attempts.id = attempt) AS deal FROM practice_tries
       WHERE game = ? AND rating IS NULL
     ) WHERE attempt IS NULL OR deal IS NOT NULL ORDER BY triedAt, id`,
  ).all(game);
}

export interface OwnMistake {
  attempt: string;
  deal: string;
  step: number;
  /** Null where no reason is known. */
  kind: MistakeKind | null;
}

/** Those that have a short answer: of the newest game first, and in each the costliest. */
export function ownMistakes(db: Database, game: GameId): OwnMistake[] {
  return sql<OwnMistake>(
    db,
    `WITH recent AS (
       SELECT key, id, deal, placedAt FROM attempts WHERE +game = ? ORDER BY placedAt DESC LIMIT ${RECENT_GAMES}
     )
     SELECT id AS attempt, deal, step, kind FROM recent CROSS JOIN mistakes ON mistakes.attempt = key
     WHERE coalesce(betterSteps, 0) <= ${MOST_STEPS} ORDER BY placedAt DESC, cost DESC`,
  ).all(game);
}

/** Throws unless its cards are possible, and these moves can be played from them. */
function requirePlayable({ game, cards }: Exercise, moves: readonly Move[]): void {
  const rules = RULES[game];
  let position = parseCards(rules, cards);
  for (const move of moves) {
    if (refuse(rules, position, move)) throw new InputError('error.trailIllegal', { text: move });
    position = applyMove(rules, position, move);
  }
}

function checkedTry(row: unknown): Try {
  const tried = checked(tryRow, row, 'practice');
  requirePlayable(tried, [tried.trap]);
  return tried;
}

/** Returns how many positions have gained a try. */
export function mergeTries(db: Database, other: Database): number {
  const tries = sql(other, 'SELECT * FROM practice_tries').all().map(checkedTry);
  return new Set(tries.filter((tried) => addTry(db, tried)).map(({ cards }) => cards)).size;
}

export function clearPractice(db: Database): void {
  db.exec('DELETE FROM practice_tries; DELETE FROM practice_rounds');
}

export function roundName({ game, source, kind }: RoundRequest): string {
  return [game, source, kind ?? 'all'].join(' ');
}

/** One that cannot be read is no loss: a new round takes its place. */
export function loadRound(db: Database, request: RoundRequest): SavedRound | undefined {
  const text = sql<string>(db, 'SELECT state FROM practice_rounds WHERE name = ?')
    .pluck()
    .get(roundName(request));
  if (text === undefined) return undefined;
  try {
    const round = checked(savedRound, parseJson(text));
    if (round.open) requirePlayable(round.open.exercise, round.open.moves);
    return round.results.length < ROUND_LENGTH ? round : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function saveRound(db: Database, request: RoundRequest, round: SavedRound | undefined): void {
  sql(db, 'DELETE FROM practice_rounds WHERE name = ?').run(roundName(request));
  if (round)
    sql(db, 'INSERT INTO practice_rounds VALUES (?, ?)').run(roundName(request), JSON.stringify(round));
}
