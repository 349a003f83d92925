import { openBackend } from '../../main/play/testing/open.ts';
import { using } from '../../main/store/profile/database.ts';
import { openForWriting } from '../../main/store/profile/open.ts';
import { saveGame } from '../../main/store/saved-games.ts';
import { saveSetting } from '../../main/store/settings.ts';

/** Leaves a position in the data folder as the game in progress. */
export async function savePosition(folder: string, game, piles: string[]) {
  const facts = { game, deal: '1', level: null, daily: null, winnable: true, fair: null };
  await using(await openForWriting(folder), (db) => {
    saveGame(db, {
      facts,
      piles,
      steps: [],
      step: 0,
      bookmark: null,
      attempt: null,
    });
    saveSetting(db, 'lastGame', game);
    saveSetting(db, `lessonSeen.${game}`, true);
  });
}

/** Leaves a game of Alaska in progress, in which a five has gone to and fro until this many moves are made. */
export async function saveLongGame(folder: string, length: number) {
  const moves = Array.from({ length }, (_, move) => (move === 0 ? 'AC>f' : move % 2 ? '5S>5' : '5S>6'));
  const { backend, deal, move } = await openBackend(folder);
  backend.settings.set('lessonSeen.alaska', true);
  await deal('alaska', '12');
  move(moves.join(' '));
  await backend.close();
}
