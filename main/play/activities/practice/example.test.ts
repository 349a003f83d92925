import { expect, test } from 'vitest';
import { GAME_IDS } from '../../../../shared/games.ts';
import { movesOf } from '../../../../shared/plans.ts';
import { KINDS_OF } from '../../../../shared/practice.ts';
import { playing } from '../../testing/session.ts';
import { exampleOf } from './example.ts';

test.each(GAME_IDS)('each strategy page of %s has a position that shows its mistake', async (game) => {
  const { backend, view, move, intend } = await playing();
  async function answerTo(moves) {
    move(moves.join(' '));
    await expect.poll(() => view().practice.answer, { timeout: 20_000, interval: 5 }).toBeDefined();
    return view().practice.answer;
  }
  for (const kind of KINDS_OF[game]) {
    await backend.lobby.startPractice({ game, kind, source: 'example' });
    const wrong = await answerTo([exampleOf({ game, kind }).trap]);
    expect(wrong).toMatchObject({ outcome: 'wrong', fault: { reason: { kind } } });
    intend('again');
    expect(await answerTo(movesOf(wrong.fault.better)), kind).toMatchObject({ outcome: 'right' });
  }
});
