// Version 3 kept where each position of practice stood. Version 4 keeps the tries that would have brought it there.
import type Sqlite from 'better-sqlite3';
import type { Day } from '../../../../shared/dates.ts';
import { InputError } from '../../../../shared/errors.ts';
import { GAME_IDS, type GameId } from '../../../../shared/games.ts';
import type { MistakeKind } from '../../../../shared/mistakes.ts';
import { splitMoves, type Move } from '../../../../shared/moves.ts';
import type { Outcome } from '../../../../shared/practice.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parsePosition, replay, writeCards } from '../../../engine/notation.ts';
import { lineTo, parseTrail } from '../../../engine/trail.ts';
import { addTry, type Exercise } from '../../practice.ts';
import type { MigrationStep } from '../migrations.ts';
import shipped from './shipped-positions.json' with { type: 'json' };

interface OldRow {
  /** An attempt and a step, or for a position that shipped with the app its game, kind, deal and trap. */
  id: string;
  attempt: string | null;
  tried: Day;
  triedAt: number;
  due: Day | null;
  /** Right answers since the last wrong one. */
  streak: number;
}

interface OldGame {
  game: GameId;
  piles: string;
  moves: string;
  firstMoves: string | null;
  trail: string | null;
  kind: MistakeKind | null;
}

/** Each is written as a kind, a deal, the trap and then the piles, with commas between them. */
function shippedExercise(id: string): Exercise | undefined {
  const [game, ...name] = id.split(' ') as [GameId, ...string[]];
  const written = GAME_IDS.includes(game) && shipped[game].find((line) => line.startsWith(`${name.join()},`));
  if (!written) return undefined;
  const [kind, , trap, ...piles] = written.split(',') as [MistakeKind, string, Move, ...string[]];
  const cards = writeCards(RULES[game], parsePosition(RULES[game], piles));
  return { game, cards, trap, kind, rating: null, attempt: null, step: null };
}

/** Without a trail, steps count through the line as first played, and then the rest of the one that stood. */
function lineOf({ trail, moves, firstMoves }: OldGame, step: number): Move[] {
  if (trail !== null) return lineTo(parseTrail(trail), step);
  const [first, last] = [splitMoves(firstMoves ?? moves), splitMoves(moves)];
  if (step < first.length) return first.slice(0, step + 1);
  const parting = first.findIndex((move, index) => move !== last[index]);
  return last.slice(0, step + 1 - (parting < 0 ? 0 : first.length - parting));
}

function ownExercise(db: Sqlite.Database, attempt: string, step: number): Exercise | undefined {
  const played = db
    .prepare<[number, string], OldGame>(
      `SELECT game, piles, moves, firstMoves, trail, kind
       FROM attempt_rows LEFT JOIN mistakes ON attempt = key AND step = ? WHERE id = ?`,
    )
    .get(step, attempt);
  const line = played ? lineOf(played, step) : [];
  if (!played || line.length === 0) return undefined;
  const { game, piles, kind } = played;
  const rules = RULES[game];
  const reached = replay(rules, parsePosition(rules, piles.split(',')), line.slice(0, -1));
  return { game, cards: writeCards(rules, reached), trap: line.at(-1)!, kind, rating: null, attempt, step };
}

function exerciseOf(db: Sqlite.Database, { id, attempt }: OldRow): Exercise | undefined {
  try {
    return attempt === null ? shippedExercise(id) : ownExercise(db, attempt, Number(id.split(' ').at(-1)));
  } catch (error) {
    // A game that damage has garbled must not keep the profile from opening.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function convertProgress(db: Sqlite.Database): void {
  for (const row of db.prepare<[], OldRow>('SELECT * FROM practice').all()) {
    const exercise = exerciseOf(db, row);
    const rights = Array<Outcome>(Math.min(2, row.streak)).fill('right');
    const outcomes: Outcome[] = row.due === null ? rights : ['wrong', ...rights];
    for (const [index, outcome] of exercise ? outcomes.entries() : [])
      addTry(db, { ...exercise!, outcome, helped: 0, day: row.tried, triedAt: row.triedAt + index });
  }
}

/** They read version 3's attempts, so they come before the steps that change those. */
export const PRACTICE_STEPS: readonly MigrationStep[] = [
  `
  -- The first try at each position that practice has set. Rows are only added, and go only with a reset.
  CREATE TABLE practice_tries (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    cards TEXT NOT NULL,
    trap TEXT NOT NULL,
    kind TEXT,
    -- The puzzle's, as it was then. Null for a mistake from a game.
    rating INTEGER,
    attempt TEXT,
    step INTEGER,
    outcome TEXT NOT NULL,
    helped INTEGER NOT NULL,
    day TEXT NOT NULL,
    triedAt INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX tries_in_order ON practice_tries (game, triedAt, id);
  CREATE INDEX tries_by_cards ON practice_tries (cards);

  -- The rounds that were left part of the way through.
  CREATE TABLE practice_rounds (name TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;
  `,
  convertProgress,
  'DROP TABLE practice',
];
