// Version 3 stored conclusions, and a game in progress apart from its attempt. Version 4 stores copies of attempts,
// the moments of their endings, and help. What an old game says of itself becomes its facts.
import { hash } from 'node:crypto';
import type Sqlite from 'better-sqlite3';
import * as v from 'valibot';
import { localDay } from '../../../../shared/dates.ts';
import { InputError } from '../../../../shared/errors.ts';
import type { GameId } from '../../../../shared/games.ts';
import type { EndReason } from '../../../../shared/statistics.ts';
import { cardsHome } from '../../../engine/foundations.ts';
import { RULES } from '../../../engine/games/index.ts';
import { applyMove, legalMoves } from '../../../engine/moves.ts';
import { parseMoves, parsePosition, replay, writePiles } from '../../../engine/notation.ts';
import { digestOf, endingId } from '../../attempts/facts.ts';
import { unrecordedHints } from '../../attempts/play-log.ts';
import { checked, count, dealFacts, parseJson } from '../../validation.ts';
import type { MigrationStep } from '../migrations.ts';

const TABLES = `
  -- One row for each copy of an attempt, finished or not.
  CREATE TABLE attempt_copies (
    key INTEGER PRIMARY KEY,
    -- 0 for a copy that was played on this record, or else the import that brought it.
    import INTEGER NOT NULL,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    deal TEXT NOT NULL,
    level TEXT,
    daily TEXT,
    winnable INTEGER,
    fair INTEGER,
    shuffled INTEGER NOT NULL,
    startedAt INTEGER NOT NULL,
    startDay TEXT NOT NULL,
    follows TEXT,
    activeMs INTEGER,
    reason TEXT,
    endedAt INTEGER,
    -- Until it has ended, the day on which it began.
    day TEXT NOT NULL,
    final INTEGER NOT NULL,
    broughtHelp INTEGER,
    broughtPlace INTEGER,
    piles TEXT NOT NULL,
    -- Its play is a log, or else the next five columns. With a log, undos is part of the cache.
    log TEXT,
    moves TEXT,
    firstMoves TEXT,
    hinted TEXT,
    trail TEXT,
    undos INTEGER NOT NULL,

    -- The cache.
    cards TEXT NOT NULL,
    ending TEXT,
    result TEXT CHECK (result IN ('won', 'lost', 'abandoned')),
    moveCount INTEGER NOT NULL,
    cardsHome INTEGER NOT NULL,
    hasFirstLine INTEGER NOT NULL,
    status TEXT NOT NULL,
    firstTry INTEGER NOT NULL DEFAULT 1,
    help INTEGER NOT NULL,
    cleanTry INTEGER NOT NULL DEFAULT 0,
    placedAt INTEGER,

    -- The analysis, which is worked out later and can be worked out again.
    evaluation INTEGER,
    par REAL,
    luck REAL,
    cost REAL,
    accuracy REAL,
    resultLessLuck REAL,
    judged INTEGER,
    stake REAL,
    lapses REAL,
    trapsMet INTEGER,
    trapsAvoided INTEGER
  ) STRICT;

  -- Each time that help was shown. "at" is null for help from before it was dated.
  CREATE TABLE help_shown (
    id TEXT PRIMARY KEY,
    cards TEXT NOT NULL,
    attempt TEXT,
    kind TEXT NOT NULL,
    about TEXT NOT NULL,
    at INTEGER,
    follows TEXT NOT NULL
  ) STRICT;
  CREATE INDEX help_by_cards ON help_shown (cards);

  CREATE TABLE endings (
    id TEXT PRIMARY KEY,
    attempt TEXT NOT NULL,
    at INTEGER NOT NULL,
    follows TEXT NOT NULL,
    previous TEXT NOT NULL,
    -- More than that of any ending that its record held.
    depth INTEGER NOT NULL,
    -- The cache: its place in the order of play, and for the deepest, whether it comes after every other game.
    place INTEGER,
    holdsAll INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX endings_by_depth ON endings (depth, id);
`;

const SAME_COLUMNS = `key, id, game, deal, level, daily, winnable, fair, shuffled, startedAt, startDay, activeMs, reason,
  endedAt, day, final, piles, moves, firstMoves, hinted, trail, undos, result, moveCount, cardsHome, help, placedAt,
  evaluation, par, luck, cost, accuracy, judged, stake, lapses, trapsMet, trapsAvoided`;

function copyFinished(db: Sqlite.Database): void {
  db.function('digestOf', (game: GameId, piles: string) => digestOf(game, [piles]));
  db.function('endingId', (id: string, endedAt: number, reason: EndReason, undos: number, moves: string) =>
    endingId({
      id,
      play: { moves, undos, firstMoves: null, hinted: null, trail: null },
      ending: { endedAt, reason, day: '', final: true, brought: null },
    }),
  );
  db.exec(`
    INSERT INTO attempt_copies (${SAME_COLUMNS}, resultLessLuck, import, broughtHelp, broughtPlace, cards, ending, hasFirstLine, status)
    SELECT ${SAME_COLUMNS}, fairResult, 0, help, placedAt, digestOf(game, piles), endingId(id, endedAt, reason, undos, moves),
      hinted IS NOT NULL, 'ended'
    FROM attempts;
    CREATE INDEX copies_by_id ON attempt_copies (id, import);
    INSERT INTO help_shown SELECT digest, digest, NULL, 'earlier', '', NULL, '[]' FROM helped_deals;
  `);
}

/** Versions 1 and 2 lack the optional fields. */
const oldSave = v.looseObject({
  facts: v.object(dealFacts),
  piles: v.array(v.string()),
  steps: v.array(v.string()),
  step: count,
  activeMs: count,
  endedBy: v.nullable(v.string()),
  shuffled: v.optional(v.boolean(), false),
  attempt: v.object({
    id: v.string(),
    startedAt: count,
    undos: count,
    help: count,
    startDay: v.optional(v.string()),
    firstMoves: v.nullish(v.string(), null),
    /** A digest of each position of the first line in which a move was advised. */
    advisedAt: v.nullish(v.array(v.string())),
    /** A kind and what it was about, or `advised` and a position's digest. */
    helpTaken: v.optional(v.array(v.string()), []),
    trail: v.nullish(v.string(), null),
  }),
});
type OldSave = v.InferOutput<typeof oldSave>;

function hintedIn({ facts, piles, attempt }: OldSave, firstLine: string): number[] | null {
  const { advisedAt } = attempt;
  if (!advisedAt) return unrecordedHints(attempt);
  let position = parsePosition(RULES[facts.game], piles);
  return parseMoves(firstLine).flatMap((move, index) => {
    const digest = hash('sha1', writePiles(position).join(), 'base64').slice(0, 8);
    position = applyMove(RULES[facts.game], position, move);
    return advisedAt.includes(digest) ? [index] : [];
  });
}

/** Its help takes the place of the deal's mark, which would count as one more. */
function keepHelp(db: Sqlite.Database, { attempt: { id, help, helpTaken } }: OldSave, cards: string): void {
  const named = helpTaken.filter((key) => !key.startsWith('advised '));
  const add = db.prepare("INSERT OR IGNORE INTO help_shown VALUES (?, ?, ?, ?, ?, NULL, '[]')");
  for (let index = 0; index < help; index++) {
    const [kind, ...about] = (named[index] ?? `earlier ${index}`).split(' ');
    add.run(`${id} ${index}`, cards, id, kind, about.join(' '));
  }
  if (help > 0) db.prepare('DELETE FROM help_shown WHERE id = ?').run(cards);
}

/** Gives a saved game's attempt its copy, unless History has that already. False if version 3 would have closed it. */
function keepAttempt(db: Sqlite.Database, saved: OldSave): boolean {
  const { facts, piles, attempt, activeMs, shuffled } = saved;
  const [rules, cards] = [RULES[facts.game], digestOf(facts.game, piles)];
  const line = parseMoves(saved.steps.slice(0, saved.step).join(' '));
  const [start, moves] = [parsePosition(rules, piles), line.join(' ')];
  const reached = replay(rules, start, line);
  replay(rules, start, parseMoves(attempt.firstMoves ?? ''));
  const row = db
    .prepare<[string], { moves: string; final: number }>(
      'SELECT moves, final FROM attempt_copies WHERE id = ?',
    )
    .get(attempt.id);
  if (!row?.final) keepHelp(db, saved, cards);
  if (saved.endedBy !== null || legalMoves(rules, reached).length === 0) {
    if (row?.moves === moves) return true;
    if (!row || row.final) return false;
  }
  db.prepare('UPDATE attempt_copies SET import = -1 WHERE id = ?').run(attempt.id);
  db.prepare(
    `INSERT INTO attempt_copies (
       import, id, game, deal, level, daily, winnable, fair, shuffled, startedAt, startDay, activeMs, day, final, piles,
       moves, firstMoves, hinted, trail, undos, cards, moveCount, cardsHome, hasFirstLine, status, help
     ) VALUES (
       0, @id, @game, @deal, @level, @daily, @winnable, @fair, @shuffled, @startedAt, @startDay, @activeMs, @startDay, 0,
       @piles, @moves, @firstMoves, @hinted, @trail, @undos, @cards, @moveCount, @cardsHome, @hinted IS NOT NULL, @status, @help
     )`,
  ).run({
    ...{ ...facts, ...attempt, activeMs, moves, cards, piles: piles.join(), shuffled: Number(shuffled) },
    winnable: facts.winnable === null ? null : Number(facts.winnable),
    fair: facts.fair === null ? null : Number(facts.fair),
    startDay: attempt.startDay ?? localDay(attempt.startedAt),
    hinted: hintedIn(saved, attempt.firstMoves ?? moves)?.join() ?? null,
    moveCount: line.length,
    cardsHome: cardsHome(reached.foundations),
    status: row ? 'dropped' : 'open',
  });
  return true;
}

function convertSavedGames(db: Sqlite.Database): void {
  for (const [slot, text] of db
    .prepare<[], [string, string]>('SELECT slot, state FROM saved_games')
    .raw()
    .all()) {
    try {
      const saved = checked(oldSave, parseJson(text));
      const { activeMs, endedBy, attempt, ...table } = saved;
      const advised = attempt.helpTaken.flatMap((key) => /^advised (.+)/.exec(key)?.[1] ?? []);
      const state = {
        ...table,
        attempt: attempt.id,
        advised: [...new Set([...advised, ...(attempt.advisedAt ?? [])])],
      };
      if (keepAttempt(db, saved))
        db.prepare('UPDATE saved_games SET state = ? WHERE slot = ?').run(JSON.stringify(state), slot);
      else db.prepare('DELETE FROM saved_games WHERE slot = ?').run(slot);
    } catch (error) {
      // One with no attempt reads as it is, and one that cannot be read is reported when it is opened.
      if (!(error instanceof InputError)) throw error;
    }
  }
}

const THE_REST = `
  CREATE TABLE old_mistakes AS SELECT * FROM mistakes WHERE attempt IN (SELECT key FROM attempts);
  DROP TABLE mistakes;
  DROP VIEW attempts;
  DROP TABLE attempt_rows;
  DROP TABLE helped_deals;

  -- The costly moves of an analysed attempt. The kind is null where no reason is known.
  CREATE TABLE mistakes (
    attempt INTEGER NOT NULL REFERENCES attempt_copies ON DELETE CASCADE,
    step INTEGER NOT NULL,
    kind TEXT,
    cost REAL NOT NULL,
    betterSteps INTEGER,
    PRIMARY KEY (attempt, step)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO mistakes SELECT * FROM old_mistakes;
  DROP TABLE old_mistakes;

  CREATE INDEX copies_by_deal ON attempt_copies (deal, game, status, import, id);
  WITH starts AS NOT MATERIALIZED (
    SELECT key, id, game, deal, iif(broughtPlace <> endedAt, broughtPlace, startedAt) AS at
    FROM attempt_copies WHERE status <> 'dropped'
  )
  UPDATE attempt_copies SET firstTry = 0 WHERE key IN (
    SELECT key FROM starts AS later WHERE EXISTS (
      SELECT 1 FROM starts WHERE deal = later.deal AND game = later.game AND (at, id) < (later.at, later.id)
    )
  );
  UPDATE attempt_copies AS open SET help = 1 WHERE status = 'open' AND help = 0 AND (
    cards IN (SELECT cards FROM help_shown)
    OR EXISTS (SELECT 1 FROM attempt_copies WHERE deal = open.deal AND game = open.game AND broughtHelp > 0)
  );
  UPDATE attempt_copies SET cleanTry = 1 WHERE firstTry AND undos = 0 AND help = 0;

  -- Holds every column that statistics read, so that they never page in layouts and moves.
  CREATE INDEX attempts_in_order ON attempt_copies (
    placedAt, id, status, import, game, deal, level, daily, winnable, result, startedAt, endedAt, day, activeMs, undos,
    help, firstTry, cleanTry, moveCount, cardsHome, startDay, shuffled, hasFirstLine, evaluation, par, luck, cost,
    accuracy, resultLessLuck, judged, stake, lapses, trapsMet, trapsAvoided
  ) WHERE status = 'ended';
  CREATE INDEX attempts_by_evaluation ON attempt_copies (evaluation, placedAt, import) WHERE status = 'ended';
  CREATE INDEX attempts_by_start ON attempt_copies (startedAt, id) WHERE status = 'ended';
  CREATE INDEX attempts_by_daily ON attempt_copies (game, daily) WHERE daily IS NOT NULL;
  CREATE INDEX copies_by_cards ON attempt_copies (cards, endedAt);
  CREATE INDEX copies_moved ON attempt_copies (key) WHERE placedAt <> broughtPlace;

  CREATE VIEW copies AS SELECT * FROM attempt_copies WHERE +import <= (SELECT landed FROM imports);
  CREATE VIEW attempts AS SELECT * FROM copies WHERE status = 'ended';
`;

export const RECORD_STEPS: readonly MigrationStep[] = [TABLES, copyFinished, convertSavedGames, THE_REST];
