// What lies on the table of each slot. Its attempt, once it has one, is in the record.
import * as v from 'valibot';
import type { DealFacts } from '../../shared/statistics.ts';
import { sql, type Database } from './profile/database.ts';
import { checked, count, dealFacts, parseJson } from './validation.ts';

/** Each game has a slot for its ordinary deal, and one for each date's daily deal. */
export type Slot = Pick<DealFacts, 'game' | 'daily'>;

const savedGame = v.object({
  facts: v.object(dealFacts),
  piles: v.array(v.string()),
  /** One entry for each undo: the player's move, then any that the app added. Redo reads past `step`. */
  steps: v.array(v.string()),
  step: count,
  bookmark: v.nullable(v.array(v.string())),
  /** Its id. */
  attempt: v.nullable(v.string()),
  paused: v.optional(v.boolean(), false),
  shuffled: v.optional(v.boolean(), false),
  /** All that help has advised, so that the log can mark the moves that follow it. */
  advised: v.optional(v.array(v.string()), []),
  /** Whether help has given away a win or the face-down cards, and the log does not say so yet. */
  revealed: v.optional(v.boolean(), false),
});

export type SavedGame = v.InferOutput<typeof savedGame>;

export function slotName({ game, daily }: Slot): string {
  return daily ? `${game} ${daily}` : game;
}

export function savedSlots(db: Database): Slot[] {
  const slot = v.object({ game: dealFacts.game, daily: dealFacts.daily });
  return sql<string>(db, 'SELECT slot FROM saved_games ORDER BY slot')
    .pluck()
    .all()
    .map((name) => name.split(' '))
    .map(([game, daily = null]) => ({ game, daily }))
    .filter((named) => v.is(slot, named));
}

export function saveGame(db: Database, saved: SavedGame): void {
  sql(db, 'INSERT INTO saved_games VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state').run(
    slotName(saved.facts),
    JSON.stringify(saved),
  );
}

export function deleteGame(db: Database, slot: Slot): void {
  sql(db, 'DELETE FROM saved_games WHERE slot = ?').run(slotName(slot));
}

export function loadGame(db: Database, slot: Slot): SavedGame | undefined {
  const row = sql<{ state: string }>(db, 'SELECT state FROM saved_games WHERE slot = ?').get(slotName(slot));
  return row && checked(savedGame, parseJson(row.state));
}
