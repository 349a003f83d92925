import { expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games.ts';
import { MISTAKE_KINDS } from '../../shared/mistakes.ts';
import { KINDS_OF } from '../../shared/practice.ts';
import { adviceOn, gameWith } from './strategy.ts';

test.each(GAME_IDS)('each kind of mistake in %s has its advice', (game) => {
  for (const kind of KINDS_OF[game]) expect(adviceOn(game, kind).length, kind).toBeGreaterThan(1);
});

test('a link to any kind leads to a game that has it', () => {
  for (const kind of MISTAKE_KINDS) expect(KINDS_OF[gameWith(kind, 'love-a-duck')]).toContain(kind);
  expect(gameWith('buried', 'love-a-duck-classic')).toBe('love-a-duck-classic');
});
