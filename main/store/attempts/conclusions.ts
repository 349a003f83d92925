// All that is worked out from the facts: which copy of an attempt stands, first tries, help, clean wins, streaks
// and the order of play. These functions are pure, so records with the same facts agree, however they came by them.
import type { HelpTally } from '../../../shared/help.ts';
import { digestOf, endingId, type Copy, type Ended, type HelpShown, type Moment } from './facts.ts';
import { linesOf } from './play-log.ts';

// Which copy stands

/** Whether `later` is `earlier`, played on. */
function continues(later: Copy, earlier: Copy): boolean {
  const restOf = (whole: string, start: string): string | undefined =>
    start === '' || `${whole} `.startsWith(`${start} `) ? whole.slice(start.length) : undefined;
  if (typeof later.play === 'string' && typeof earlier.play === 'string' && restOf(later.play, earlier.play))
    return true;
  // A trail drops an undo that is redone, so one that goes on with a take-back may be the older of the two.
  const [now, then] = [linesOf(later.play), linesOf(earlier.play)];
  const rest = restOf(now.trail ?? now.moves, then.trail ?? then.moves);
  if (rest === undefined || now.undos < then.undos) return false;
  return now.undos > then.undos || (rest !== '' && !rest.includes('<'));
}

/** Running into a dead end, or leaving for another game, is no decision about the game itself. */
function wasWonOrGivenUp({ ending }: Copy): boolean {
  return ending !== null && !['dead-end', 'new-game', 'restart'].includes(ending.reason);
}

/** The lower stands. Its last terms only break ties, so that the order in which copies came never decides. */
function rankOf(copy: Copy): (number | string)[] {
  const { ending, play } = copy;
  const { moves, undos } = linesOf(play);
  if (!ending) return [3, -undos, -moves.length, JSON.stringify(play)];
  const { reason, final, endedAt, brought } = ending;
  const weight = reason === 'won' ? 0 : final ? 1 : 2;
  return [weight, final ? endedAt : -endedAt, `${reason} ${moves}`, -undos, brought?.placedAt ?? -1];
}

/**
 * Copies that another continues are dropped, unless they were won or given up. Of the rest a win stands, then a final
 * loss, then a dead end, then an unfinished game. Of two wins or final losses it is the first, of two dead ends the later.
 */
export function standingCopy<Each extends Copy>(copies: readonly Each[]): Each {
  if (copies.length === 1) return copies[0]!;
  const kept = copies.filter(
    (copy) => wasWonOrGivenUp(copy) || !copies.some((other) => continues(other, copy)),
  );
  return (kept.length > 0 ? kept : copies).reduce((best, copy) => {
    const [ours, theirs] = [rankOf(best), rankOf(copy)];
    const differing = ours.findIndex((term, index) => term !== theirs[index]);
    return differing >= 0 && theirs[differing]! < ours[differing]! ? copy : best;
  });
}

// First tries, help and clean wins

/** By what a record held when one of them happened, and otherwise by date. */
function cameBefore(one: Moment, other: Moment): boolean {
  if (other.follows.includes(one.id)) return true;
  if (one.follows.includes(other.id)) return false;
  return one.at < other.at || (one.at === other.at && one.id < other.id);
}

function startOf({ id, startedAt, follows, ending }: Copy): Moment {
  // An old game that had to be moved in the order of play has no start that can be trusted either.
  const wasMoved = !follows && ending?.brought && ending.brought.placedAt !== ending.endedAt;
  return { id, at: wasMoved ? ending.brought!.placedAt : startedAt, follows: follows ?? [] };
}

/** `tries` are the standing copies of the attempts at its deal, finished or not. */
export function isFirstTry(attempt: Copy, tries: readonly Copy[]): boolean {
  const start = startOf(attempt);
  return !tries.some((other) => other.id !== attempt.id && cameBefore(startOf(other), start));
}

/** All that the record holds of one deal. */
export interface DealRecord {
  copies: readonly Copy[];
  help: readonly HelpShown[];
  endings: ReadonlyMap<string, Moment>;
}

function endOf(copy: Pick<Copy, 'id' | 'play' | 'ending'>, { endings }: DealRecord): Moment {
  const [id, { endedAt, brought }] = [endingId(copy)!, copy.ending!];
  return endings.get(id) ?? { id, at: Math.min(endedAt, brought?.placedAt ?? endedAt), follows: [] };
}

/** The help with its deal that came before its end. All that was shown outside the attempt counts once, as `earlier`. */
export function helpWith(
  attempt: Pick<Copy, 'id' | 'game' | 'piles' | 'play' | 'ending'>,
  record: DealRecord,
): HelpTally {
  const end = attempt.ending && endOf(attempt, record);
  const cards = digestOf(attempt.game, attempt.piles);
  const shown = record.help.filter((help) => help.cards === cards && (!end || cameBefore(help, end)));
  const own = shown.filter((help) => help.attempt === attempt.id);
  // An old or imported game says only that it had help by its end, which changes no other such game.
  const told = record.copies.filter((copy) => {
    if (!copy.ending?.brought?.help) return false;
    const theirs = endOf(copy, record);
    if (theirs.id === end?.id) return true;
    return (
      !record.endings.has(theirs.id) && (!end || (record.endings.has(end.id) && cameBefore(theirs, end)))
    );
  });

  const tally: HelpTally = {};
  for (const { kind } of new Map(own.map((help) => [`${help.kind} ${help.about}`, help])).values())
    tally[kind] = (tally[kind] ?? 0) + 1;
  if (shown.length > own.length || told.some(({ id }) => id !== attempt.id)) tally.earlier ??= 1;
  const counts = told.filter(({ id }) => id === attempt.id).map(({ ending }) => ending!.brought!.help);
  const unnamed = Math.max(0, ...counts) - totalOf(tally);
  return unnamed > 0 ? { ...tally, earlier: (tally.earlier ?? 0) + unnamed } : tally;
}

export function totalOf(tally: HelpTally): number {
  return Object.values(tally).reduce((sum, count) => sum + count, 0);
}

/** A clean win is a clean try that won. */
export function isCleanTry({
  firstTry,
  undos,
  help,
}: {
  firstTry: boolean;
  undos: number;
  help: number;
}): boolean {
  return firstTry && undos === 0 && help === 0;
}

// Streaks

/** Wins in a row, counted over games in the order of play. Anything but a win ends one. */
export class Streak {
  current = 0;
  best = 0;

  count(won: boolean): void {
    this.current = won ? this.current + 1 : 0;
    this.best = Math.max(this.best, this.current);
  }

  /** For the record, a win with help ends a streak, and a win at a deal that was tried before adds nothing. */
  countForRecord({ won, helped, firstTry }: Record<'won' | 'helped' | 'firstTry', boolean>): void {
    if (!won || helped || firstTry) this.count(won && !helped);
  }
}

// The order of play

export type Link = Pick<Ended, 'id' | 'at' | 'previous'>;

/** With more endings than this dated after it, it is the clock of the new one that is behind. */
const MOST_MISDATED = 100;

/**
 * Gives each ending a place, which is its date unless a clock was wrong. None comes before one that its record held.
 * Where the dates say otherwise, either it or those are misdated, and only they are moved. Each of `endings` must come
 * after its `previous`.
 */
export function placesOf(endings: readonly Link[]): Map<string, number> {
  const byId = new Map(endings.map((ending) => [ending.id, ending]));
  const places = new Map<string, number>();
  const placeOf = ({ id }: Link): number => places.get(id)!;
  const before = ({ previous }: Link): Link[] =>
    previous.flatMap((id) => (places.has(id) ? byId.get(id)! : []));

  /** The endings that its record held and that are placed after its date, or enough to know that they are many. */
  function overtakenBy(ending: Link): Link[] {
    const found = new Set([ending]);
    for (const each of found) {
      for (const held of before(each)) if (placeOf(held) > ending.at) found.add(held);
      if (found.size > MOST_MISDATED + 1) break;
    }
    return [...found].slice(1).sort((a, b) => placeOf(a) - placeOf(b));
  }

  /** If their clock was ahead, they were really played between the ending before them and this one. */
  function wereAhead(overtaken: Link[], ending: Link): boolean {
    const [first, last] = [placeOf(overtaken[0]!), placeOf(overtaken.at(-1)!)];
    const since = Math.max(
      ...overtaken
        .flatMap(before)
        .map(placeOf)
        .filter((place) => place <= ending.at),
    );
    if (overtaken.length > MOST_MISDATED || ending.at - since <= last - first + overtaken.length)
      return false;
    // That they fit proves nothing, so believe the date that is nearer to the play on other computers.
    const elsewhere = datesBeside(ending, endings);
    const usual = elsewhere[elsewhere.length >> 1];
    if (usual === undefined) return Number.isFinite(since) || overtaken.length === 1;
    return Math.abs(usual - ending.at) < Math.abs(usual - first);
  }

  for (const ending of endings) {
    const overtaken = overtakenBy(ending);
    if (overtaken.length > 0 && wereAhead(overtaken, ending))
      for (const [index, { id }] of overtaken.entries()) places.set(id, ending.at - overtaken.length + index);
    places.set(ending.id, Math.max(ending.at, ...before(ending).map((held) => placeOf(held) + 1)));
  }
  return places;
}

/** Of the endings that came neither before nor after this one on any record, the earliest first. */
function datesBeside(ending: Link, endings: readonly Link[]): number[] {
  const [earlier, later] = [new Set([ending.id]), new Set([ending.id])];
  for (const { id, previous } of endings.toReversed())
    if (earlier.has(id)) for (const held of previous) earlier.add(held);
  for (const { id, previous } of endings) if (previous.some((held) => later.has(held))) later.add(id);
  return endings.flatMap(({ id, at }) => (earlier.has(id) || later.has(id) ? [] : at)).sort((a, b) => a - b);
}
