import type { PracticeTopic } from '../../shared/practice.ts';

/** What the player last chose to practise. It has no game once they have gone on to play one. */
export const topic: Partial<PracticeTopic> = $state({});
