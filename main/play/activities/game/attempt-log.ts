// What a step from one position to another adds to the log of an attempt.
import { isFaceUp } from '../../../../shared/cards.ts';
import { applyMove } from '../../../engine/moves.ts';
import { replay } from '../../../engine/notation.ts';
import type { Position } from '../../../engine/rules.ts';
import type { TrailEntry } from '../../../engine/trail.ts';
import type { TakeBack } from '../../../store/attempts/play-log.ts';
import { positionDigest } from '../../session/help.ts';
import type { History } from '../../session/history.ts';

const faceDownIn = ({ piles }: Position): number => piles.flat().filter((card) => !isFaceUp(card)).length;

export interface Passage {
  from: History;
  to: History;
  /** All that help has advised. */
  advised: readonly string[];
  /** Whether the player knew `from` to be lost, or was led back from it by the solver. */
  sawTheEnd: boolean;
  /** Scrubbing back through the move list is one undo, however many steps it passes. */
  isScrubbingOn: boolean;
}

/** Back to where the two lines part, and on from there. */
export function passage({ from, to, advised, sawTheEnd, isScrubbingOn }: Passage): (TakeBack | TrailEntry)[] {
  const [left, reached] = [from.moves, to.moves];
  const parting = left.findIndex((move, index) => move !== reached[index]);
  const shared = parting < 0 ? left.length : parting;
  const back = left.length - shared;
  const { frame } = to.at(to.stepWithin(shared));
  let position = replay(to.rules, frame.position, reached.slice(frame.moveCount, shared));
  const knowsMore = sawTheEnd || faceDownIn(position) > faceDownIn(from.position);
  const onward = reached.slice(shared).map((move) => {
    const digest = positionDigest(position);
    position = applyMove(to.rules, position, move);
    return { move, advised: advised.includes(digest) };
  });
  return back > 0 ? [{ back, isUndo: !isScrubbingOn, knowsMore }, ...onward] : onward;
}
