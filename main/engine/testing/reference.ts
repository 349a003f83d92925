import { existsSync, readFileSync } from 'node:fs';

const folder = new URL('../../../../shared/reference/', import.meta.url);

/** Independent games to check against. They are not part of the project, so their tests may be skipped. */
export const hasReference = existsSync(folder);

export function referenceLines(name: string) {
  return readFileSync(new URL(`${name}.jsonl`, folder), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
