import { phrasesOf, type Why } from '../why.ts';

/** All its parts as one text, with no numbers. */
export function wordWhy({ parts }: Why): string {
  return phrasesOf(parts.flat(), [])[0]![0];
}
