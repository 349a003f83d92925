import { RULES } from '../main/engine/games/index.ts';
import { dealPosition } from '../main/engine/deals.ts';
import { dailyDeal, solve } from '../main/solver/index.ts';
import { attemptsIn, importRecords, record } from '../main/store/testing/profile.ts';
import { addDays, daysOfMonth, firstOfMonth, localDay } from '../shared/dates.ts';
import { expect, test } from './support/fixtures.ts';

const GAME = 'love-a-duck';
const today = localDay(Date.now());
const won = (daily, day) =>
  record({
    game: GAME,
    id: daily,
    deal: daily.replaceAll('-', ''),
    daily,
    day,
    startedAt: `${day}T12:00Z`,
    startDay: day,
  });

test('the daily deal is played beside the ordinary one, and winning it is an event', async ({
  open,
  folder,
}) => {
  await importRecords(folder, [won(addDays(today, -1), addDays(today, -1))]);
  const eider = await open(GAME, 'easy-108');
  const { page } = eider;
  await eider.play('AH>f');
  await eider.menu('home');
  await eider.button('Daily deal: Love a Duck').click();
  await eider.button('Play today’s deal').click();
  await expect(eider.button(/^Daily, /)).toBeVisible();
  await expect(eider.button(/^(Easy|Medium|Hard)$/)).toBeVisible();

  const { line } = solve(GAME, dealPosition(RULES[GAME], dailyDeal(GAME, today).deal), { ms: 20_000 });
  await eider.play(line[0], 'click');
  await eider.menu('home');
  await expect(eider.button('Daily deal: Love a Duck')).toHaveAccessibleDescription(/^Daily, .+ In progress/);
  await eider.button('Daily deal: Love a Duck').click();
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/In progress$/);
  await eider.button('Continue').click();
  await eider.play(line.slice(1).join(' '), 'click');
  await eider.expectWon();

  await expect(page.getByRole('region', { name: 'You won!' })).toContainText(
    /Daily deal of .+ won\s*2-day streak/,
  );
  await eider.button('Copy result').click();
  await expect(eider.button('Copied')).toBeVisible();
  expect((await eider.electron.evaluate(({ clipboard }) => clipboard.readText())).split(/\r?\n/)).toEqual([
    expect.stringMatching(/^Eider Solitaire: Love a Duck daily, .+ \((Easy|Medium|Hard)\)$/),
    expect.stringMatching(/^Won in \d+:\d\d$/),
    expect.stringMatching(/^Clean win · 2-day streak$/),
    `eider://daily/${GAME}/${today}`,
  ]);

  await eider.button('Calendar').click();
  const calendar = page.getByRole('dialog');
  await expect(page.locator('[aria-current="date"]')).toHaveAccessibleName(/Won on the day, a clean win$/);
  await expect(calendar).toContainText(/Time\s*\d+:\d\d\s*Undos\s*0\s*Review/);
  await expect(eider.button('Play today’s deal')).toHaveCount(0);
  await calendar.getByRole('button', { name: /^Play / }).click();
  await expect.poll(() => eider.view()).toMatchObject({ daily: addDays(today, -2) });

  await eider.menu(GAME);
  await eider.expectAt('AH', 'f');
  expect((await attemptsIn(folder)).map(({ result }) => result)).toEqual(['won', 'won']);
});

test('a month that was caught up earns its mark but no streak, and keys walk the calendar', async ({
  launch,
  folder,
}) => {
  const lastMonth = daysOfMonth(firstOfMonth(addDays(firstOfMonth(today), -1)));
  await importRecords(
    folder,
    lastMonth.map((daily) => won(daily, today)),
  );
  const eider = await launch();
  const { page } = eider;
  await eider.button('Daily deal: Love a Duck').click();
  await expect(page.getByRole('dialog')).toContainText('No streak yet');
  await eider.button(/: every day won$/).click();
  await page.locator('[aria-pressed="true"]').press('ArrowDown');
  await expect(page.locator(':focus')).toHaveAccessibleName(/ 8, \d+: Caught up later, a clean win$/);
});
