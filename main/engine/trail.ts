// A trail is all that a player did in one attempt, in order, take-backs included. docs/formats.md gives its text.
import { excerpt, InputError } from '../../shared/errors.ts';
import { readMove, splitMoves, type Move } from '../../shared/moves.ts';
import { applyMove, refuse } from './moves.ts';
import type { Position, Rules } from './rules.ts';

export type TrailEntry =
  /** `advised` if the coach had pointed to this move, or had warned against another in its place. */
  | { move: Move; advised: boolean }
  /** This many moves were taken back. */
  | { back: number }
  /** From here on the player has been shown a win, or the face-down cards. */
  | { shown: true };

export function writeTrail(trail: readonly TrailEntry[]): string {
  const write = (entry: TrailEntry): string =>
    'move' in entry ? entry.move + (entry.advised ? '!' : '') : 'back' in entry ? `<${entry.back}` : '*';
  return trail.map(write).join(' ');
}

export function parseEntry(word: string): TrailEntry {
  if (word === '*') return { shown: true };
  if (/^<[1-9]\d*$/.test(word)) return { back: Number(word.slice(1)) };
  const move = readMove(word.replace(/!$/, ''));
  if (!move) throw new InputError('error.trailWord', { text: excerpt(word) });
  return { move, advised: word.endsWith('!') };
}

export function parseTrail(text: string): TrailEntry[] {
  return (text.match(/\S+/g) ?? []).map(parseEntry);
}

/** As much of a trail as an older game kept: its first line, with the hints in that, and the line that stood. */
export function trailOfLines(
  moves: string,
  firstMoves: string | null,
  hinted: readonly number[] | null,
): TrailEntry[] {
  const [first, last] = [splitMoves(firstMoves ?? moves), splitMoves(moves)];
  const parting = first.findIndex((move, index) => move !== last[index]);
  const shared = parting < 0 ? first.length : parting;
  return [
    ...first.map((move, index) => ({ move, advised: hinted?.includes(index) ?? false })),
    ...(shared < first.length ? [{ back: first.length - shared }] : []),
    ...last.slice(shared).map((move) => ({ move, advised: false })),
  ];
}

/** The line that stands at the end of a trail. */
export function lineAfter(trail: readonly TrailEntry[]): Move[] {
  const line: Move[] = [];
  for (const entry of trail) {
    if ('move' in entry) line.push(entry.move);
    else if ('back' in entry) line.length -= entry.back;
  }
  return line;
}

/** The line that ends with one of a trail's moves, which are counted from 0. */
export function lineTo(trail: readonly TrailEntry[], step: number): Move[] {
  let moves = 0;
  return lineAfter(trail.slice(0, trail.findIndex((entry) => 'move' in entry && moves++ === step) + 1));
}

/** A trail from outside, which must be legal all the way and end on the line `moves`. */
export function checkedTrail(
  rules: Rules,
  start: Position,
  text: string,
  moves: readonly Move[],
): TrailEntry[] {
  const trail = parseTrail(text);
  const positions = [start];
  for (const entry of trail) {
    const position = positions.at(-1)!;
    if ('move' in entry && !refuse(rules, position, entry.move))
      positions.push(applyMove(rules, position, entry.move));
    else if ('back' in entry && entry.back < positions.length) positions.length -= entry.back;
    else if (!('shown' in entry)) throw new InputError('error.trailIllegal', { text: writeTrail([entry]) });
  }
  if (lineAfter(trail).join() !== moves.join()) throw new InputError('error.trailDisagrees');
  return trail;
}
