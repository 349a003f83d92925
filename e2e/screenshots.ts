// `npm run screenshots` runs this. It is no test: look at the pictures before you commit them.
import fs from 'node:fs';
import { join } from 'node:path';
import { WINS } from '../main/engine/testing/games.ts';
import { EVALUATION_VERSION } from '../main/solver/analysis/version.ts';
import { history, importRecords, analyseAll, newFolder } from '../main/store/testing/profile.ts';
import { GAME_IDS } from '../shared/games.ts';
import { Eider } from './support/app.ts';

/** Long enough for the coach to answer, and the cards to land. */
const SETTLE_MS = 3000;
/** A game of Alaska that is going well until its last move. */
const SPOILT = {
  deal: '51',
  line: '7C>1 5C>4 8C>1 AC>0 4H>1 TS>2 7D>1 5D>2 9H>3 QC>2 TD>1 7D>2 2H>5 TH>3 6D>5 3H>1 5H>5 TS>4 7D>4 QS>5 8D>4 2C>2 KH>0 2D>6',
};

const folder = newFolder();
await importRecords(folder, history(400));
await analyseAll(folder, EVALUATION_VERSION);
const eider = await Eider.launch(folder);

async function take(name: string) {
  await eider.page.mouse.move(0, 0);
  await eider.page.waitForTimeout(SETTLE_MS);
  await eider.page.screenshot({ path: join(import.meta.dirname, '..', 'docs', 'images', `${name}.png`) });
}

async function play(game: string, { deal, line }: { deal: string; line: string }, moves?: number) {
  await eider.menu('enterDeal');
  await eider.page.getByRole('textbox').fill(`${game} ${deal}`);
  await eider.button('Play').click();
  await eider.page.getByRole('dialog').waitFor({ state: 'detached' });
  await eider.settled();
  await eider.play(line.split(' ').slice(0, moves).join(' '));
}

try {
  await eider.resizePage(1366, 741);
  await eider.set('theme', 'light');
  await eider.set('confirmLeaving', false);
  for (const game of GAME_IDS) await eider.set(`lessonSeen.${game}`, true);

  await play('love-a-duck', WINS['love-a-duck'], 4);
  await take('love-a-duck');

  await play('alaska', SPOILT);
  await eider.menu('giveUp');
  await eider.page.waitForTimeout(SETTLE_MS);
  await eider.button('Give up').click();
  await eider.page.waitForTimeout(SETTLE_MS);
  await eider.menu('review');
  await take('review');

  await eider.menu('practice');
  await eider.button('Solve puzzles').click();
  await eider.button('Show the answer').click();
  await take('practice');

  await play('alaska', WINS.alaska, 5);
  await eider.hint();
  await take('alaska');

  await eider.menu('statistics');
  await take('statistics');

  await eider.set('theme', 'dark');
  await eider.menu('home');
  await take('home');
} finally {
  await eider.kill();
  fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
