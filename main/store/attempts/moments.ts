// Help and endings are moments, which are only ever added. So two records merge to the union of theirs.
import * as v from 'valibot';
import { HELP_KINDS } from '../../../shared/help.ts';
import { sql, type Database } from '../profile/database.ts';
import { checked, count, parseJson } from '../validation.ts';

const ids = v.pipe(
  v.string(),
  v.check((text) => v.is(v.array(v.string()), parseJson(text))),
);

/** The facts of each table, as they must be in another profile. */
const TABLES = Object.entries({
  help_shown: v.object({
    id: v.string(),
    cards: v.string(),
    attempt: v.nullable(v.string()),
    kind: v.picklist(HELP_KINDS),
    about: v.string(),
    at: v.nullable(count),
    follows: ids,
  }),
  endings: v.object({
    id: v.string(),
    attempt: v.string(),
    at: count,
    follows: ids,
    previous: ids,
    depth: count,
  }),
});

/** For each table, the rows of `other` that `db` lacks. */
export function newMoments(db: Database, other: Database): object[][] {
  return TABLES.map(([name, schema]) => {
    const [held, rows] = [sql(db, `SELECT 1 FROM ${name} WHERE id = ?`), [] as object[]];
    for (const row of sql<{ id: string }>(other, `SELECT * FROM ${name}`).iterate())
      if (!held.get(row.id)) rows.push(checked(schema, row, name));
    return rows;
  });
}

export function addMoments(db: Database, moments: object[][]): void {
  for (const [index, [name, { entries }]] of TABLES.entries()) {
    const columns = Object.keys(entries);
    const add = sql(db, `INSERT OR IGNORE INTO ${name} (${columns.join()}) VALUES (@${columns.join(',@')})`);
    for (const row of moments[index]!) add.run(row);
  }
}
