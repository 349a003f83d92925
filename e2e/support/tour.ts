// Visits every screen and dialog, for the checks that must hold on all of them.
import { CIRCLING, WINS } from '../../main/engine/testing/games.ts';
import type { Eider } from './app.ts';

/** It needs a history in the profile. */
export async function tour(eider: Eider, look: (name: string) => Promise<unknown>) {
  const { page } = eider;
  const deal = async (game: string, deal: string) => {
    await eider.menu('enterDeal');
    await page.getByRole('radio', { name: game, exact: true }).check();
    await page.getByRole('textbox').fill(deal);
    await eider.button('Play').click();
    await eider.button(new RegExp(`^Deal ${deal},`)).waitFor();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const stop = async (name: string, ready: string) => {
    await page.locator(ready).first().waitFor();
    await look(name);
  };

  await eider.set('confirmLeaving', false);
  await deal('Love a Duck Classic', '8');
  await eider.play('AC>f 9S>23 TS>29');
  await eider.menu('moveList');
  await stop('classic', 'aside li >> nth=3');
  await eider.menu('moveList');
  await deal('Alaska', '12');
  await eider.play('4S>0');
  await eider.hint();
  await eider.button('More').click();
  await stop('alaska', '[data-move]');
  await page.keyboard.press('Escape');
  for (const dialog of ['chooseGame', 'enterDeal', 'daily', 'shortcuts', 'about', 'giveUp']) {
    await eider.menu(dialog);
    await stop(dialog, 'dialog');
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  await eider.menu('pause');
  await stop('paused', '.paused');
  await eider.menu('lesson');
  await stop('lesson', '[data-move]');

  await deal('Love a Duck', '4');
  await eider.play('AD>f');
  await stop('dead-end', 'text="No moves left"');
  await eider.menu('review');
  await stop('review', '#review-move');
  await eider.button('Close the review').click();
  await deal('Alaska', CIRCLING.deal);
  await eider.play(CIRCLING.move);
  await eider.menu('hint');
  await stop('lock', 'text="Go back to before the lock"');
  await eider.button('End as lost').click();
  await eider.button('Review').click();
  await page.getByText('Accuracy and face-down cards').click();
  await page.getByRole('checkbox', { name: 'Show face-down cards' }).check();
  await stop('review-mistake', 'details[open]');
  await eider.button('Close the review').click();
  await deal('Love a Duck', WINS['love-a-duck'].deal);
  for (const move of WINS['love-a-duck'].line.split(' ')) {
    if (await eider.button('Finish').isVisible()) break;
    await eider.play(move, 'click');
  }
  await look('love-a-duck');
  await eider.menu('finish');
  await page.locator('#won').waitFor();
  await page.keyboard.press('Shift');
  await look('won');
  await deal('Alaska', '3');
  await deal('Love a Duck Classic', '1');

  await eider.menu('practice');
  await stop('practice', 'text="1000"');
  await eider.button('Strategy: Burying a card').click();
  await stop('strategy', 'text="Try an example"');
  await eider.button('Solve puzzles').click();
  await page.getByText('1 of 5', { exact: true }).waitFor();
  await eider.menu('hint');
  await stop('puzzle', 'text="Hint:"');
  await eider.button('Show the answer').click();
  await stop('answer', 'text="Next position"');
  await eider.button('Next position').click();
  for (const number of [2, 3, 4, 5]) {
    await page.getByText(`${number} of 5`, { exact: true }).waitFor();
    await eider.button('Skip').click();
  }
  await stop('round over', 'text="Another round"');

  await eider.menu('home');
  await eider.button('Add a player').click();
  await stop('players', 'dialog');
  await page.keyboard.press('Escape');
  for (const [screen, ready] of [
    ['home', 'text=/won of/'],
    ['rules', 'figure'],
    ['settings', '.preview'],
    ['data', 'text="Backups"'],
    ['statistics', '[data-chart] svg'],
  ]) {
    await eider.menu(screen);
    await stop(screen, ready);
  }
  await page.getByRole('radio', { name: 'Skill' }).check();
  await stop('skill', '[data-figure="standing"]');
  await page.getByRole('radio', { name: 'Deals' }).check();
  await page.getByRole('radio', { name: 'Not yet beaten' }).check();
  await stop('deals', 'main li');
  await page.getByRole('radio', { name: 'History' }).check();
  await stop('history', '[role="cell"]');
  await page.getByRole('textbox').fill('none');
  await stop('empty', 'text="No games match"');
}
