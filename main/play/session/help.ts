import { hash } from 'node:crypto';
import type { HelpKind } from '../../../shared/help.ts';
import { goesHome, leadOf, targetOf, type Move } from '../../../shared/moves.ts';
import { applyMove } from '../../engine/moves.ts';
import { writePiles } from '../../engine/notation.ts';
import type { Position, Rules } from '../../engine/rules.ts';

/** Something that a player was shown. Being shown it again is no more help. */
export interface Help {
  kind: HelpKind;
  /** What tells it from others of its kind. */
  about?: string;
  /** The moves that it pointed to, by `adviceKey`. They are not the player's own, and any other move is. */
  advises?: string[];
  /** Set if it only goes on with help that has been counted. */
  goesOn?: boolean | undefined;
  /** Whether it gave away a whole win, or the face-down cards. */
  reveals?: boolean;
}

export const positionDigest = (position: Position): string =>
  hash('sha1', writePiles(position).join(), 'base64').slice(0, 8);

/** Names a move in its position. It is the same whichever foundation or empty pile the card goes to. */
export function adviceKey(position: Position, move: Move): string {
  const onto = goesHome(move) ? 'f' : (position.piles[Number(targetOf(move))]!.at(-1) ?? '');
  return `${positionDigest(position)} ${leadOf(move)}>${onto}`;
}

export function adviceKeysAlong(rules: Rules, start: Position, line: readonly Move[]): string[] {
  let position = start;
  return line.map((move) => {
    const key = adviceKey(position, move);
    position = applyMove(rules, position, move);
    return key;
  });
}
