// What a step from one position to another adds to the log of an attempt.
import { isFaceUp } from '../../../../shared/cards.ts';
import { replay } from '../../../engine/notation.ts';
import type { Position } from '../../../engine/rules.ts';
import type { TrailEntry } from '../../../engine/trail.ts';
import type { TakeBack } from '../../../store/attempts/play-log.ts';
import { adviceKeysAlong } from '../../session/help.ts';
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
  const reached = to.moves;
  const shared = from.movesSharedWith(to);
  const back = from.frame.moveCount - shared;
  const { frame } = to.at(to.stepWithin(shared));
  const position = replay(to.rules, frame.position, reached.slice(frame.moveCount, shared));
  const knowsMore = sawTheEnd || faceDownIn(position) > faceDownIn(from.position);
  const keys = adviceKeysAlong(to.rules, position, reached.slice(shared));
  const onward = reached
    .slice(shared)
    .map((move, index) => ({ move, advised: advised.includes(keys[index]!) }));
  return back > 0 ? [{ back, isUndo: !isScrubbingOn, knowsMore }, ...onward] : onward;
}
