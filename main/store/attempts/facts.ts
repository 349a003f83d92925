// What the record is made of. Nothing here is a conclusion: conclusions.ts draws those.
import { hash } from 'node:crypto';
import type { Day } from '../../../shared/dates.ts';
import type { GameId } from '../../../shared/games.ts';
import type { HelpKind } from '../../../shared/help.ts';
import type { DealFacts, EndReason } from '../../../shared/statistics.ts';
import { linesOf, type Play } from './play-log.ts';

/** Something that happened, dated by a clock that may have been wrong. */
export interface Moment {
  id: string;
  at: number;
  /** The ids of the moments at its deal that the record already held, though they were dated no earlier. */
  follows: readonly string[];
}

export interface Ending {
  reason: EndReason;
  endedAt: number;
  day: Day;
  /** False for a dead end that may still be undone. */
  final: boolean;
  /** An old or imported game has no moments, and brings its count of help and its place in the order of play. */
  brought: { help: number; placedAt: number } | null;
}

/** An attempt as one computer had it. Play goes on in each copy of a profile, so an `id` may have several. */
export interface Copy extends DealFacts {
  id: string;
  /** The dealt layout. */
  piles: string[];
  shuffled: boolean;
  startedAt: number;
  startDay: Day;
  /** As for a moment: the attempts that it began after, whatever their dates. Null if that was not recorded. */
  follows: string[] | null;
  activeMs: number | null;
  play: Play;
  ending: Ending | null;
}

/** Help belongs to the deal. Help from before it was dated is `at` Infinity. */
export interface HelpShown extends Moment {
  /** The deal's `digestOf`. */
  cards: string;
  /** The attempt at that deal which was in progress. */
  attempt: string | null;
  kind: HelpKind;
  /** What tells it from others of its kind. */
  about: string;
}

/** The moment of an ending, under its `endingId`. It outlasts its game, since others are ordered through it. */
export interface Ended extends Moment {
  /** The endings that the record held and that none had come after: one, or more after a merge. */
  previous: readonly string[];
}

/** Tells one deal from another by its cards, since one layout can go by several names. It is stored. */
export function digestOf(game: GameId, piles: readonly string[]): string {
  return hash('sha1', `${game} ${piles.join()}`, 'base64').slice(0, 16);
}

/** The same for every copy that ended in the same way, whether it came from a profile or an export. It is stored. */
export function endingId({ id, play, ending }: Pick<Copy, 'id' | 'play' | 'ending'>): string | null {
  if (!ending) return null;
  const { moves, undos } = linesOf(play);
  return hash('sha1', `${id} ${ending.endedAt} ${ending.reason} ${undos} ${moves}`, 'base64').slice(0, 16);
}
