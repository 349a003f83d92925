import type Sqlite from 'better-sqlite3';
import { DEALS_STEPS } from './version-4/deals.ts';
import { RECORD_STEPS } from './version-4/record.ts';
import { PRACTICE_STEPS } from './version-4/practice.ts';

/** SQL, or code for what SQL cannot convert. Tables are created and dropped only in SQL, which `state.ts` reads. */
export type MigrationStep = string | ((db: Sqlite.Database) => void);
export type Migration = string | readonly MigrationStep[];

/** Append only: a database at `user_version` n has had the first n. See docs/formats.md. */
export const MIGRATIONS: readonly Migration[] = [
  `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

  CREATE TABLE saved_games (game TEXT PRIMARY KEY, state TEXT NOT NULL) STRICT;

  -- An import writes its rows in many short transactions, under the next generation. They become visible,
  -- and the rows they replace disappear, together, when this one number is raised.
  CREATE TABLE generation (current INTEGER NOT NULL) STRICT;
  INSERT INTO generation VALUES (0);

  CREATE TABLE attempt_versions (
    key INTEGER PRIMARY KEY,
    since INTEGER NOT NULL,
    until INTEGER,
    id TEXT NOT NULL,
    game TEXT NOT NULL,
    deal TEXT NOT NULL,
    level TEXT,
    daily TEXT,
    winnable INTEGER,
    result TEXT NOT NULL CHECK (result IN ('won', 'lost', 'abandoned')),
    reason TEXT NOT NULL,
    startedAt INTEGER NOT NULL,
    endedAt INTEGER NOT NULL,
    day TEXT NOT NULL,
    activeMs INTEGER,
    undos INTEGER NOT NULL,
    help INTEGER NOT NULL,
    moveCount INTEGER NOT NULL,
    cardsHome INTEGER NOT NULL,
    piles TEXT NOT NULL,
    moves TEXT NOT NULL,
    UNIQUE (id, since)
  ) STRICT;

  -- Holds every column that statistics read, so that they never page in layouts and moves.
  CREATE INDEX attempts_by_end ON attempt_versions (
    endedAt, id, since, until, game, deal, level, winnable, result, startedAt, day, activeMs, undos, help,
    moveCount, cardsHome
  );
  CREATE INDEX attempts_by_start ON attempt_versions (startedAt, id);
  CREATE INDEX attempts_by_deal ON attempt_versions (deal, game, startedAt, id, since, until);
  CREATE INDEX attempts_by_daily ON attempt_versions (game, daily) WHERE daily IS NOT NULL;
  CREATE INDEX attempts_imported ON attempt_versions (since) WHERE since > 0;
  CREATE INDEX attempts_replaced ON attempt_versions (until) WHERE until IS NOT NULL;

  CREATE VIEW attempts AS
    SELECT * FROM attempt_versions
    WHERE +since <= (SELECT current FROM generation)
      AND (+until IS NULL OR +until > (SELECT current FROM generation));
  `,
  `
  -- A large import copies its new rows in many short transactions, under its own number. They all become
  -- visible when this one number is raised to it.
  CREATE TABLE imports (landed INTEGER NOT NULL) STRICT;
  INSERT INTO imports VALUES (0);

  CREATE TABLE attempt_rows (
    key INTEGER PRIMARY KEY,
    import INTEGER NOT NULL DEFAULT 0,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    deal TEXT NOT NULL,
    level TEXT,
    daily TEXT,
    winnable INTEGER,
    result TEXT NOT NULL CHECK (result IN ('won', 'lost', 'abandoned')),
    reason TEXT NOT NULL,
    startedAt INTEGER NOT NULL,
    endedAt INTEGER NOT NULL,
    startDay TEXT NOT NULL,
    day TEXT NOT NULL,
    activeMs INTEGER,
    undos INTEGER NOT NULL,
    help INTEGER NOT NULL,
    moveCount INTEGER NOT NULL,
    cardsHome INTEGER NOT NULL,
    piles TEXT NOT NULL,
    moves TEXT NOT NULL,
    -- Null where the line as first played is the one that stood at the end.
    firstMoves TEXT,
    -- Null where the first line and its hints were not recorded.
    hinted TEXT,
    -- The analysis, which is worked out later and can be worked out again.
    evaluation INTEGER,
    par REAL,
    luck REAL,
    cost REAL,
    accuracy REAL,
    fairResult REAL
  ) STRICT;

  -- The costly moves of an analysed attempt. The kind is null where no reason is known.
  CREATE TABLE mistakes (
    attempt INTEGER NOT NULL REFERENCES attempt_rows ON DELETE CASCADE,
    step INTEGER NOT NULL,
    kind TEXT,
    cost REAL NOT NULL,
    PRIMARY KEY (attempt, step)
  ) STRICT, WITHOUT ROWID;

  -- The positions that have been tried in practice. One from the player's own game goes with that game.
  CREATE TABLE drills (
    id TEXT PRIMARY KEY,
    attempt TEXT REFERENCES attempt_rows (id) ON DELETE CASCADE,
    tried TEXT NOT NULL,
    due TEXT,
    streak INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX drills_by_attempt ON drills (attempt);

  INSERT INTO attempt_rows (
    key, id, game, deal, level, daily, winnable, result, reason, startedAt, endedAt, startDay, day, activeMs,
    undos, help, moveCount, cardsHome, piles, moves, hinted
  )
  SELECT
    key, id, game, deal, level, daily, winnable, result, reason, startedAt, endedAt,
    min(day, coalesce(date(startedAt / 1000, 'unixepoch', 'localtime'), day)), day, activeMs,
    undos, help, moveCount, cardsHome, piles, moves, iif(undos = 0 AND help = 0, '', NULL)
  FROM attempts WHERE true ORDER BY result = 'won' DESC, endedAt DESC
  ON CONFLICT DO NOTHING;

  DROP VIEW attempts;
  DROP TABLE attempt_versions;
  DROP TABLE generation;

  -- Holds every column that statistics read, so that they never page in layouts and moves.
  CREATE INDEX attempts_by_end ON attempt_rows (
    endedAt, id, import, game, deal, level, daily, winnable, result, startedAt, day, activeMs, undos, help,
    moveCount, cardsHome, startDay, evaluation, par, luck, cost, accuracy, fairResult, hinted
  );
  CREATE INDEX attempts_by_evaluation ON attempt_rows (evaluation, endedAt, import);
  CREATE INDEX attempts_by_start ON attempt_rows (startedAt, id);
  CREATE INDEX attempts_by_deal ON attempt_rows (deal, game, startedAt, id, import);
  CREATE INDEX attempts_by_daily ON attempt_rows (game, daily) WHERE daily IS NOT NULL;

  CREATE VIEW attempts AS SELECT * FROM attempt_rows WHERE +import <= (SELECT landed FROM imports);

  CREATE TABLE stars (
    game TEXT NOT NULL,
    deal TEXT NOT NULL,
    level TEXT,
    starredAt INTEGER NOT NULL,
    UNIQUE (game, deal)
  ) STRICT;

  -- Each date's daily deal has a slot of its own, beside the game's ordinary deal.
  ALTER TABLE saved_games RENAME COLUMN game TO slot;
  INSERT OR REPLACE INTO settings
    SELECT 'lastDaily', state -> '$.facts.daily' FROM saved_games
    WHERE json_valid(state) AND json_quote(slot) = (SELECT value FROM settings WHERE key = 'lastGame')
      AND state ->> '$.facts.daily' IS NOT NULL;
  UPDATE saved_games SET slot = slot || ' ' || (state ->> '$.facts.daily')
    WHERE json_valid(state) AND state ->> '$.facts.daily' IS NOT NULL;
  `,
  `
  -- Where the game stands in the order of play: when it ended, unless the clock was wrong then.
  ALTER TABLE attempt_rows ADD COLUMN placedAt INTEGER NOT NULL DEFAULT 0;
  -- 0 for a dead end that may still be undone.
  ALTER TABLE attempt_rows ADD COLUMN final INTEGER NOT NULL DEFAULT 1;
  -- 1 for a game begun by "Any shuffle". Every other deal was chosen.
  ALTER TABLE attempt_rows ADD COLUMN shuffled INTEGER NOT NULL DEFAULT 0;
  -- Whether good play wins the deal. Null where that is not known.
  ALTER TABLE attempt_rows ADD COLUMN fair INTEGER;
  -- Every move and take-back. Null where they were not recorded.
  ALTER TABLE attempt_rows ADD COLUMN trail TEXT;
  -- More of the analysis. Luck is kept only for a shuffle, and no older game is known to be one.
  ALTER TABLE attempt_rows ADD COLUMN judged INTEGER;
  ALTER TABLE attempt_rows ADD COLUMN stake REAL;
  ALTER TABLE attempt_rows ADD COLUMN lapses REAL;
  ALTER TABLE attempt_rows ADD COLUMN trapsMet INTEGER;
  ALTER TABLE attempt_rows ADD COLUMN trapsAvoided INTEGER;
  -- How many steps the better plan takes.
  ALTER TABLE mistakes ADD COLUMN betterSteps INTEGER;

  DROP INDEX attempts_by_end;
  DROP INDEX attempts_by_evaluation;
  DROP INDEX attempts_by_deal;
  UPDATE attempt_rows SET luck = NULL, fairResult = NULL, placedAt = endedAt, final = reason <> 'dead-end';

  -- Holds every column that statistics read, so that they never page in layouts and moves.
  CREATE INDEX attempts_in_order ON attempt_rows (
    placedAt, id, import, game, deal, level, daily, winnable, result, startedAt, endedAt, day, activeMs, undos,
    help, moveCount, cardsHome, startDay, shuffled, evaluation, par, luck, cost, accuracy, fairResult, hinted,
    judged, stake, lapses, trapsMet, trapsAvoided
  );
  CREATE INDEX attempts_by_evaluation ON attempt_rows (evaluation, placedAt, import);
  CREATE INDEX attempts_by_deal ON attempt_rows (deal, game, startedAt, endedAt, placedAt, id, import);

  -- The positions that have been tried in practice. One from the player's own game goes with that game.
  CREATE TABLE practice (
    id TEXT PRIMARY KEY,
    attempt TEXT REFERENCES attempt_rows (id) ON DELETE CASCADE,
    tried TEXT NOT NULL,
    triedAt INTEGER NOT NULL,
    due TEXT,
    streak INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX practice_by_attempt ON practice (attempt);
  INSERT INTO practice SELECT id, attempt, tried, coalesce(unixepoch(tried), 0) * 1000, due, streak FROM drills;
  DROP TABLE drills;

  -- The deals that the player has had help with, each by a digest of its game and its cards.
  CREATE TABLE helped_deals (digest TEXT NOT NULL UNIQUE) STRICT;

  -- Deals found in advance for New Game, each by that version of the evaluation.
  CREATE TABLE ready_deals (
    game TEXT NOT NULL,
    deal TEXT NOT NULL,
    level TEXT NOT NULL,
    piles TEXT NOT NULL,
    evaluation INTEGER NOT NULL,
    UNIQUE (game, deal)
  ) STRICT;
  -- Those of the deals that ship with the app that New Game has given.
  CREATE TABLE used_deals (game TEXT NOT NULL, deal TEXT NOT NULL, UNIQUE (game, deal)) STRICT;
  `,

  [...PRACTICE_STEPS, ...DEALS_STEPS, ...RECORD_STEPS],
];
