// The log of an attempt's play, which only grows, and all that is read from it. docs/formats.md gives its words.
import { InputError } from '../../../shared/errors.ts';
import { splitMoves, type Move } from '../../../shared/moves.ts';
import { LONGEST_REVIEW } from '../../../shared/review.ts';
import {
  lineAfter,
  parseEntry,
  parseTrail,
  trailOfLines,
  writeTrail,
  type TrailEntry,
} from '../../engine/trail.ts';

export interface Lines {
  /** Those that stand. */
  moves: string;
  /** The line as first played, up to where the player went back knowing more. Null if that is `moves`. */
  firstMoves: string | null;
  /** Which moves of that line were made on advice, from 0. Null where that was not recorded. */
  hinted: number[] | null;
  /** Every move and take-back, as `writeTrail` gives them. Null where they were not recorded, or are too many. */
  trail: string | null;
  undos: number;
}

/** A log, or for an old or imported game what was kept of one. */
export type Play = string | Lines;

export interface TakeBack {
  back: number;
  /** False if it only goes on with the last one, as scrubbing through the move list does. */
  isUndo: boolean;
  /** Whether the player had seen a card turned up, or that the line was lost. */
  knowsMore: boolean;
}

/** These begin the log of a game that an older Eider began, and did not record in full. */
const [NO_TRAIL, NO_HINTS] = ['~trail', '~hints'];
const TAKE_BACK = /^<(<?)(\d+)(\??)$/;

function writeEntry(entry: TrailEntry | TakeBack): string {
  if (!('isUndo' in entry)) return writeTrail([entry]);
  return `${entry.isUndo ? '<' : '<<'}${entry.back}${entry.knowsMore ? '?' : ''}`;
}

/** Where the first line was not recorded: a game with no undo and no help was played just as it stands. */
export function unrecordedHints({ undos, help }: { undos: number; help: number }): [] | null {
  return undos === 0 && help === 0 ? [] : null;
}

/** Going back twice is going back once, and a move that is played again at once was never taken back. */
function addToTrail(trail: TrailEntry[], entry: TrailEntry): void {
  const last = trail.at(-1);
  if (!last || !('back' in last)) return void trail.push(entry);
  const isRedone = 'move' in entry && lineAfter(trail.slice(0, -1)).at(-last.back) === entry.move;
  if (!isRedone && !('back' in entry)) return void trail.push(entry);
  const back = last.back + ('back' in entry ? entry.back : -1);
  trail.splice(-1, 1, ...(back > 0 ? [{ back }] : []));
}

function readLog(log: string): Lines {
  const words = log.match(/\S+/g) ?? ([] as string[]);
  const trail: TrailEntry[] = [];
  const line: { move: Move; advised: boolean }[] = [];
  let first: typeof line | undefined;
  let undos = 0;
  for (const word of words.filter((word) => word !== NO_TRAIL && word !== NO_HINTS)) {
    const [, goesOn, count, knowsMore] = TAKE_BACK.exec(word) ?? [];
    const entry = count === undefined ? parseEntry(word) : { back: Number(count) };
    if ('move' in entry) line.push(entry);
    if ('back' in entry) {
      if (entry.back > line.length) throw new InputError('error.trailIllegal', { text: word });
      if (knowsMore) first ??= [...line];
      if (!goesOn) undos++;
      line.length -= entry.back;
    }
    if (count !== '0' && trail.length <= LONGEST_REVIEW) addToTrail(trail, entry);
  }
  const [moves, firstMoves] = [line, first ?? line].map((each) => each.map(({ move }) => move).join(' '));
  const hinted = (first ?? line).flatMap(({ advised }, index) => (advised ? [index] : []));
  return {
    moves: moves!,
    firstMoves: firstMoves === moves || words.includes(NO_HINTS) ? null : firstMoves!,
    hinted: words.includes(NO_HINTS) ? null : hinted,
    trail: words.includes(NO_TRAIL) || trail.length > LONGEST_REVIEW ? null : writeTrail(trail),
    undos,
  };
}

/** One move asks for the same log several times. */
let lastRead = { log: '', lines: readLog('') };

export function linesOf(play: Play): Lines {
  if (typeof play !== 'string') return play;
  if (play !== lastRead.log) lastRead = { log: play, lines: readLog(play) };
  return lastRead.lines;
}

/** A log that reads as these lines. Nothing tells where the undos came, so they are put first. */
function logOf({ moves, firstMoves, hinted, trail, undos }: Lines): string {
  const entries = trail === null ? trailOfLines(moves, firstMoves, hinted) : parseTrail(trail);
  const words = entries.map((entry) =>
    writeEntry('back' in entry ? { ...entry, isUndo: false, knowsMore: false } : entry),
  );
  const firstLine = firstMoves === null ? undefined : splitMoves(firstMoves).join();
  const firstEnd = firstLine
    ? entries.findIndex((_, at) => lineAfter(entries.slice(0, at + 1)).join() === firstLine)
    : -1;
  if (firstEnd >= 0) words.splice(firstEnd + 1, 0, writeEntry({ back: 0, isUndo: false, knowsMore: true }));
  const undone = Array<string>(undos).fill(writeEntry({ back: 0, isUndo: true, knowsMore: false }));
  return [trail === null && NO_TRAIL, hinted === null && NO_HINTS, ...undone, ...words]
    .filter(Boolean)
    .join(' ');
}

export function extendLog(play: Play, entries: readonly (TrailEntry | TakeBack)[]): string {
  return [typeof play === 'string' ? play : logOf(play), ...entries.map(writeEntry)]
    .filter(Boolean)
    .join(' ');
}
