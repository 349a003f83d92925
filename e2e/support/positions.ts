import { writePiles } from '../../main/engine/notation.ts';
import { dealt } from '../../main/engine/testing/games.ts';
import { using } from '../../main/store/profile/database.ts';
import { openForWriting } from '../../main/store/profile/open.ts';
import { saveGame } from '../../main/store/saved-games.ts';
import { saveSetting } from '../../main/store/settings.ts';

/** Leaves a position in the data folder as the game in progress. */
export async function savePosition(folder: string, game, piles: string[], steps: string[] = []) {
  const facts = { game, deal: '1', level: null, daily: null, winnable: true, fair: null };
  await using(await openForWriting(folder), (db) => {
    saveGame(db, {
      facts,
      piles,
      steps,
      step: steps.length,
      bookmark: null,
      attempt: null,
    });
    saveSetting(db, 'lastGame', game);
    saveSetting(db, `lessonSeen.${game}`, true);
  });
}

/** Leaves a game of Alaska in progress, in which a five has gone to and fro until this many moves are made. */
export function saveLongGame(folder: string, length: number) {
  const moves = Array.from({ length }, (_, move) => (move === 0 ? 'AC>f' : move % 2 ? '5S>5' : '5S>6'));
  return savePosition(folder, 'alaska', writePiles(dealt('alaska', '12')), moves);
}
