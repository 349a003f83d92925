import { GAME_IDS, type GameId } from '../../shared/games.ts';
import { t, type MessageId } from '../../shared/messages/index.ts';
import type { MistakeKind } from '../../shared/mistakes.ts';
import { KINDS_OF } from '../../shared/practice.ts';

/** The game that is asked for, unless that has no such mistake. */
export function gameWith(kind: MistakeKind, asked: GameId): GameId {
  return [asked, ...GAME_IDS].find((game) => KINDS_OF[game].includes(kind))!;
}

export function adviceOn(game: GameId, kind: MistakeKind): string[] {
  return t(`strategy.${game}.${kind}` as MessageId).split('\n');
}
