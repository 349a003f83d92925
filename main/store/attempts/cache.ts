// Keeps the conclusions beside the facts, so that a query need not draw them. `rebuildCache` makes all of it again.
import { InputError } from '../../../shared/errors.ts';
import type { NamedDeal } from '../../../shared/statistics.ts';
import { sql, type Database } from '../profile/database.ts';
import { helpWith, isCleanTry, isFirstTry, placesOf, standingCopy, totalOf } from './conclusions.ts';
import type { DealRecord, Link } from './conclusions.ts';
import { fromRow, idsIn, toRow, updateRow, type CopyRow, type StoredRow } from './copies.ts';
import type { Copy, HelpShown, Moment } from './facts.ts';

type MomentRow<Fact> = Omit<Fact, 'at' | 'follows'> & { at: number | null; follows: string };
type StoredCopy = Copy & { row: StoredRow };

function momentOf<Fact extends Moment>(row: MomentRow<Fact>): Fact {
  return { ...row, at: row.at ?? Infinity, follows: idsIn(row.follows) } as unknown as Fact;
}

/** `cards` are those of an attempt that may not be stored yet. */
export function dealRecord(
  db: Database,
  { game, deal }: NamedDeal,
  cards: string[] = [],
): DealRecord & { copies: StoredCopy[] } {
  const rows = sql<StoredRow>(
    db,
    'SELECT * FROM copies WHERE id IN (SELECT id FROM copies WHERE deal = ? AND game = ?) ORDER BY key',
  ).all(deal, game);
  const help = sql<MomentRow<HelpShown>>(db, 'SELECT * FROM help_shown WHERE cards = ?');
  const ended = sql<MomentRow<Moment>>(db, 'SELECT id, at, follows FROM endings WHERE id = ?');
  return {
    copies: rows.map((row) => ({ ...fromRow(row), row })),
    help: [...new Set([...cards, ...rows.map((row) => row.cards)])].flatMap((each) =>
      help.all(each).map(momentOf),
    ),
    endings: new Map(rows.flatMap(({ ending }) => ended.all(ending)).map((row) => [row.id, momentOf(row)])),
  };
}

/** A deal may be graded after a copy of its attempt was made. */
export function findingsOf(
  row: CopyRow,
  rows: readonly CopyRow[],
): Pick<CopyRow, 'level' | 'winnable' | 'fair'> {
  const known = <Name extends keyof CopyRow>(name: Name): CopyRow[Name] =>
    [row, ...rows].find((each) => each.cards === row.cards && each[name] !== null)?.[name] ?? row[name];
  return { level: known('level'), winnable: known('winnable'), fair: known('fair') };
}

/** Draws the conclusions about every attempt at these deals. */
export function settle(db: Database, deals: Iterable<NamedDeal>): void {
  for (const { game, deal } of deals) {
    const record = dealRecord(db, { game, deal });
    const attempts = [...Map.groupBy(record.copies, ({ id }) => id).values()].map((copies) => ({
      copies,
      standing: standingCopy(copies),
    }));
    const tries = attempts
      .map(({ standing }) => standing)
      .filter((copy) => copy.game === game && copy.deal === deal);
    for (const { copies, standing } of attempts) {
      for (const copy of copies) if (copy !== standing) updateRow(db, copy.row, { status: 'dropped' });
      if (!tries.includes(standing)) continue;
      const [firstTry, help] = [isFirstTry(standing, tries), totalOf(helpWith(standing, record))];
      updateRow(db, standing.row, {
        ...findingsOf(
          standing.row,
          copies.map(({ row }) => row),
        ),
        status: standing.ending ? 'ended' : 'open',
        firstTry: Number(firstTry),
        help,
        cleanTry: Number(isCleanTry({ firstTry, undos: standing.row.undos, help })),
      });
    }
  }
}

/** The deals of the copies that a condition finds, and of their attempts' other copies. */
export function dealsWhere(db: Database, condition: string, ...values: unknown[]): NamedDeal[] {
  return sql<NamedDeal>(
    db,
    `SELECT DISTINCT game, deal FROM attempt_copies WHERE id IN (SELECT id FROM attempt_copies AS copy WHERE ${condition})`,
  ).all(...values);
}

/** Old and imported games have no moments, so each date of theirs is a link, after the date before. */
function broughtLinks(db: Database): Link[] {
  const BROUGHT = 'FROM attempts WHERE broughtPlace IS NOT NULL AND ending NOT IN (SELECT id FROM endings)';
  const earliest =
    sql<number | null>(db, 'SELECT min(at) FROM endings').pluck().get() ?? Number.MAX_SAFE_INTEGER;
  // Those before every moment can never be moved, and the last of them stands for them all.
  const from = sql<number>(db, `SELECT placedAt ${BROUGHT} AND placedAt <= ? ORDER BY placedAt DESC`).pluck();
  const dates = sql<number>(db, `SELECT DISTINCT placedAt ${BROUGHT} AND placedAt >= ? ORDER BY placedAt`)
    .pluck()
    .all(from.get(earliest) ?? 0);
  return dates.map((at, index) => ({
    id: String(at),
    at,
    previous: index > 0 ? [String(dates[index - 1])] : [],
  }));
}

/** Places every game in the order of play. Returns the links that none comes after. */
export function reorder(db: Database): string[] {
  db.exec('UPDATE attempt_copies SET placedAt = broughtPlace WHERE placedAt <> broughtPlace');
  const brought = broughtLinks(db);
  const endings = sql<[string, number, string, number | null]>(
    db,
    'SELECT id, at, previous, place FROM endings ORDER BY depth, id',
  )
    .raw()
    .all()
    .map(([id, at, previous, place]) => ({ id, at, previous: idsIn(previous), place }));
  const links = [...brought, ...endings];
  const places = placesOf(links);

  const moveBrought = sql(
    db,
    "UPDATE attempt_copies SET placedAt = @place WHERE status = 'ended' AND placedAt = @at AND +broughtPlace = @at",
  );
  for (const { id, at } of brought) if (places.get(id) !== at) moveBrought.run({ at, place: places.get(id) });
  const moveEnding = sql(db, 'UPDATE endings SET place = ? WHERE id = ?');
  for (const { id, place } of endings) if (places.get(id) !== place) moveEnding.run(places.get(id), id);
  const misplaced = sql<{ key: number; place: number }>(
    db,
    `SELECT key, place FROM endings CROSS JOIN attempt_copies AS copy ON copy.id = attempt
     WHERE ending = endings.id AND placedAt IS NOT place`,
  );
  const moveCopy = sql(db, 'UPDATE attempt_copies SET placedAt = @place WHERE key = @key');
  for (const copy of misplaced.all()) moveCopy.run(copy);

  const held = new Set(links.flatMap(({ previous }) => previous));
  const latest = links.map(({ id }) => id).filter((id) => !held.has(id));
  sql(db, 'UPDATE endings SET holdsAll = ? WHERE id = ?').run(
    Number(latest.length === 1),
    endings.at(-1)?.id ?? null,
  );
  return latest;
}

export function rebuildCache(db: Database): void {
  const find = sql<StoredRow>(db, 'SELECT * FROM attempt_copies WHERE key = ?');
  for (const key of sql<number>(db, 'SELECT key FROM attempt_copies').pluck().all()) {
    const row = find.get(key)!;
    try {
      updateRow(db, row, toRow(fromRow(row)));
    } catch (error) {
      // Damage has garbled its log.
      if (!(error instanceof InputError)) throw error;
      sql(db, 'DELETE FROM attempt_copies WHERE key = ?').run(key);
    }
  }
  settle(db, dealsWhere(db, 'true'));
  reorder(db);
}
