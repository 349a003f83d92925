import { PassThrough, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify';
import type { AttemptSummary } from '../../../shared/statistics.ts';
import { allAttempts, allSummaries } from './rows.ts';
import { writeChosen } from '../chosen-files.ts';
import { using } from '../profile/database.ts';
import { openForReading } from '../profile/open.ts';
import { writeAttempt } from './format.ts';

export type ExportFormat = 'jsonl' | 'csv';

function spreadsheetRow(attempt: AttemptSummary): Record<string, unknown> {
  const { activeMs, ...cells } = attempt;
  return {
    ...cells,
    // Without the mark a spreadsheet would round a long deal number to 15 digits.
    deal: `#${attempt.deal}`,
    winnable: attempt.winnable === null ? '' : String(attempt.winnable),
    startedAt: new Date(attempt.startedAt).toISOString(),
    endedAt: new Date(attempt.endedAt).toISOString(),
    activeSeconds: activeMs === null ? '' : Math.round(activeMs / 1000),
    clean: String(attempt.clean),
    starred: String(attempt.starred),
    fairResult: attempt.resultLessLuck,
  };
}

/** Add new columns at the end, since scripts count them. */
const CSV_COLUMNS =
  `id game deal level daily winnable result reason startedAt endedAt day activeSeconds moveCount
  cardsHome undos help clean starred par luck cost accuracy fairResult`.split(/\s+/);

/** Writes every finished attempt, oldest first, from one snapshot. Returns how many there were. */
export function exportTo(folder: string, format: ExportFormat, output: Writable): Promise<number> {
  return using(openForReading(folder), async (db) => {
    let written = 0;
    function* each<From, To>(attempts: Iterable<From>, convert: (attempt: From) => To): Generator<To> {
      for (const attempt of attempts) {
        written++;
        yield convert(attempt);
      }
    }
    if (format === 'jsonl') {
      await pipeline(
        each(allAttempts(db), (attempt) => `${writeAttempt(attempt)}\n`),
        output,
      );
    } else {
      const csv = stringify({
        columns: CSV_COLUMNS,
        header: true,
        bom: true,
        record_delimiter: 'windows',
        // Quoted, so that a spreadsheet which splits at semicolons or tabs starts no cell inside a value.
        quoted_match: /[;\t\r\n]/,
        escape_formulas: true,
      });
      await pipeline(each(allSummaries(db), spreadsheetRow), csv, output);
    }
    return written;
  });
}

export async function exportFile(folder: string, format: ExportFormat, path: string): Promise<number> {
  const text = new PassThrough();
  const [written, bytes] = await Promise.all([exportTo(folder, format, text), buffer(text)]);
  await writeChosen(path, bytes);
  return written;
}
