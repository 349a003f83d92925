import type { GameId } from '../../shared/games.ts';
import type { MistakeKind } from '../../shared/mistakes.ts';
import { leaveTableFor } from '../state/actions.ts';
import { topic } from './topic.svelte.ts';

/** Goes to the practice screen, or to the page of one kind of mistake. */
export function openPractice(kind?: MistakeKind, game: GameId | undefined = topic.game): void {
  Object.assign(topic, { kind, game });
  leaveTableFor('practice');
}
