// What an import reads from: an export, or a saved profile.
import fs from 'node:fs';
import { excerpt, InputError } from '../../../shared/errors.ts';
import type { ImportCounts } from '../../../shared/statistics.ts';
import { fileKind } from '../file-kind.ts';
import { linesOf, type Line } from '../lines.ts';
import { mergeTries } from '../practice.ts';
import { openProfileFile } from '../profile/backups.ts';
import { sql, using, type Database } from '../profile/database.ts';
import { mergeStars } from '../stars.ts';
import { fromRow, type CopyRow } from './copies.ts';
import type { Copy } from './facts.ts';
import { parseAttempt, writeAttempt } from './format.ts';
import { addMoments, newMoments } from './moments.ts';
import { attemptOf, copyOf, type Attempt } from './rows.ts';

const FILE_LIMIT_BYTES = 2 ** 30;
const LEFT = { result: 'abandoned', reason: 'new-game' } as const;

export interface Source {
  /**
   * Each is checked by replaying it. `isResult` marks those that the source counts as its finished games, and
   * `fraction` is how much has been read.
   */
  eachCopy(take: (copy: Copy, isResult: boolean, fraction: number) => void): void | Promise<void>;
  /** Reads what it holds besides games. The function that it returns adds that to `db`, once the games are in. */
  readRest?(db: Database): () => Pick<ImportCounts, 'stars' | 'practice'>;
}

function attemptOn(line: Line): Attempt | undefined {
  try {
    const text = line.read();
    return text ? parseAttempt(text) : undefined;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('error.line', { line: String(line.number), cause: error.reason });
  }
}

function exportAt(path: string): Source {
  const { size } = fs.statSync(path);
  if (size > FILE_LIMIT_BYTES) throw new InputError('error.fileTooLarge');
  return {
    async eachCopy(take) {
      const file = fs.createReadStream(path);
      try {
        for await (const line of linesOf(file)) {
          const attempt = attemptOn(line);
          if (attempt) take(copyOf(attempt), true, file.bytesRead / size);
        }
      } finally {
        // Windows holds a refused file until then.
        await new Promise((closed) => file.close(closed));
      }
    },
  };
}

/** Its row is read as a line of an export would be, with a made-up ending if it has none. */
function replayed(row: CopyRow): Copy {
  try {
    const { play, ending } = fromRow(row);
    const asEnded = ending ? row : { ...row, ...LEFT, endedAt: row.startedAt, placedAt: row.startedAt };
    const own = { help: ending?.brought?.help ?? 0, placedAt: ending?.brought?.placedAt ?? asEnded.endedAt! };
    const copy = copyOf(parseAttempt(writeAttempt({ ...attemptOf(asEnded), ...own })));
    return {
      ...copy,
      play: typeof play === 'string' ? play : copy.play,
      ending: ending && { ...copy.ending!, brought: ending.brought && copy.ending!.brought },
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('error.profileGame', { id: excerpt(row.id), cause: error.reason });
  }
}

/** Its settings, and what lies on its tables, stay with the computer that they are on. */
function profileIn(other: Database): Source {
  return {
    eachCopy(take) {
      const total = sql<number>(other, 'SELECT count(*) FROM attempt_copies').pluck().get()!;
      let read = 0;
      for (const isResult of [true, false]) {
        const rows = sql<CopyRow>(other, `SELECT * FROM copies WHERE (status = 'ended') = ${isResult}`);
        for (const row of rows.iterate()) take(replayed(row), isResult, ++read / total);
      }
    },
    readRest(db) {
      const moments = newMoments(db, other);
      return () => {
        addMoments(db, moments);
        return { stars: mergeStars(db, other), practice: mergeTries(db, other) };
      };
    },
  };
}

export async function withSource<Value>(
  path: string,
  use: (source: Source) => Promise<Value>,
): Promise<Value> {
  const kind = fileKind(path);
  if (kind === 'database') return using(openProfileFile(path), (other) => use(profileIn(other)));
  if (kind && kind !== 'lines') throw new InputError(`error.importing.${kind}`);
  return use(exportAt(path));
}
