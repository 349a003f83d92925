// Reads an attempt's trail, or makes as much of one as the fields of an older game allow.
import { splitMoves } from '../../../shared/moves.ts';
import { parseTrail, trailOfLines, type TrailEntry } from '../../engine/trail.ts';

/** As an attempt stores them; see docs/formats.md. */
export interface PlayRecord {
  trail: string | null;
  moves: string;
  firstMoves: string | null;
  hinted: readonly number[] | null;
  undos: number;
  help: number;
}

export interface RecordedTrail {
  trail: TrailEntry[];
  /** How many of its moves are known to be the whole story. Before any later one, more may have been seen. */
  wholeFor: number;
}

/** With so few undos beyond those that its two lines show, a game has no other line of any length. */
const SPARE_UNDOS = 3;

export function recordedTrail({ trail, moves, firstMoves, hinted, undos, help }: PlayRecord): RecordedTrail {
  if (trail !== null) return { trail: parseTrail(trail), wholeFor: Infinity };
  const made = trailOfLines(moves, firstMoves, hinted);
  const back = made.find((entry) => 'back' in entry)?.back ?? 0;
  // Only the hints of the first line were recorded.
  const isWhole = firstMoves === null || (help <= (hinted?.length ?? 0) && undos <= back + SPARE_UNDOS);
  return {
    trail: made,
    wholeFor: hinted === null ? 0 : isWhole ? Infinity : splitMoves(firstMoves!).length,
  };
}
