// What an import reads from: an export, or a saved profile.
import fs from 'node:fs';
import { excerpt, InputError } from '../../../shared/errors.ts';
import type { ImportCounts } from '../../../shared/statistics.ts';
import { fileKind } from '../file-kind.ts';
import { mergeHelpedDeals } from '../helped-deals.ts';
import { linesOf, type Line } from '../lines.ts';
import { mergeTries } from '../practice.ts';
import { openProfileFile } from '../profile/backups.ts';
import { using, type Database } from '../profile/database.ts';
import { mergeStars } from '../stars.ts';
import { parseAttempt, writeAttempt } from './format.ts';
import { allAttempts, countAttempts, type Attempt } from './rows.ts';

const FILE_LIMIT_BYTES = 2 ** 30;

export interface Source {
  /** Each is checked by replaying it. `fraction` is how much has been read. */
  eachAttempt(take: (attempt: Attempt, fraction: number) => void): void | Promise<void>;
  /** Brings what it holds besides games, once those are in `db`. */
  mergeRest?(db: Database): Pick<ImportCounts, 'stars' | 'practice'>;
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
    async eachAttempt(take) {
      const file = fs.createReadStream(path);
      try {
        for await (const line of linesOf(file)) {
          const attempt = attemptOn(line);
          if (attempt) take(attempt, file.bytesRead / size);
        }
      } finally {
        // Windows holds a refused file until then.
        await new Promise((closed) => file.close(closed));
      }
    },
  };
}

function replayed(attempt: Attempt): Attempt {
  try {
    return parseAttempt(writeAttempt(attempt));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError('error.profileGame', { id: excerpt(attempt.id), cause: error.reason });
  }
}

/** Its settings and its games in progress stay with the computer that they are on. */
function profileIn(other: Database): Source {
  return {
    eachAttempt(take) {
      const total = countAttempts(other);
      let read = 0;
      for (const attempt of allAttempts(other)) take(replayed(attempt), ++read / total);
    },
    mergeRest(db) {
      mergeHelpedDeals(db, other);
      return { stars: mergeStars(db, other), practice: mergeTries(db, other) };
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
