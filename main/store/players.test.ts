import fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Players } from './players.ts';
import { testFolder } from './testing/folders.ts';

const DAY = 86_400_000;
const names = (players) => players.all().map(({ name }) => name);

async function household(...added) {
  const folder = testFolder();
  const players = new Players(folder);
  for (const name of added) await players.add(name);
  return { folder, players };
}

test('someone who plays alone is the first player, in the data folder, and nothing is written', async () => {
  const { folder, players } = await household();
  expect(players.all()).toEqual([{ id: 1, name: 'Player 1', keptUntil: null }]);
  expect([players.last(), players.folderOf(1), fs.readdirSync(folder)]).toEqual([1, folder, []]);
});

test('a name is any text, and never a path', async () => {
  const odd = [
    '../../x',
    'CON',
    'a/b\\c:*?',
    '<b>{name}</b>',
    "'; DROP TABLE settings",
    '--game',
    '祖母 👵',
    '1',
  ];
  const { folder, players } = await household(...odd);
  expect(names(new Players(folder)).slice(1)).toEqual(odd);
  expect(fs.readdirSync(folder)).toEqual(['player.json', 'players']);
  expect(fs.readdirSync(join(folder, 'players'))).toEqual(['2', '3', '4', '5', '6', '7', '8', '9']);
  expect(odd.map((name) => players.named(name).id)).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
});

test('a name is the same whatever its case, spaces and accents’ encoding', async () => {
  const { players } = await household('  Grand-mère \t Two\n');
  expect(players.named('GRAND-ME\u0300RE two ')).toMatchObject({ id: 2, name: 'Grand-mère Two' });
  await expect(players.add('grand-mère two')).rejects.toThrow('Another player is called “Grand-mère Two”.');
  await expect(players.add(' ')).rejects.toThrow('Type a name.');
  await expect(players.add('x'.repeat(41))).rejects.toThrow('at most 40 characters');
  expect(() => players.named('Nobody')).toThrow('The players are: Player 1, Grand-mère Two.');
  await players.rename(2, 'GRAND-MÈRE TWO');
  await players.rename(1, 'Me');
  expect(names(players)).toEqual(['Me', 'GRAND-MÈRE TWO']);
});

test('a removal can be undone for 30 days, and then the folder goes', async () => {
  const { players } = await household('Two', 'Three');
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  await players.setLast(2);
  await expect(players.remove(1)).rejects.toThrow('The first player cannot be removed.');
  for (const id of [2, 3]) await players.remove(id);
  expect(players.last()).toBe(1);
  expect(() => players.named('Two')).toThrow('There is no player called “Two”');

  vi.advanceTimersByTime(30 * DAY - 1);
  await players.deleteExpired();
  await players.add('two');
  await expect(players.bringBack(2)).rejects.toThrow('Another player is called “two”.');
  await players.rename(4, 'Four');
  await players.bringBack(2);

  vi.advanceTimersByTime(1);
  await players.deleteExpired();
  expect(names(players)).toEqual(['Player 1', 'Two', 'Four']);
  expect(fs.readdirSync(join(players.folderOf(2), '..'))).toEqual(['2', '4', 'last.json']);
});

test('a damaged file costs a player only their name', async () => {
  const { players } = await household('Two', 'Three');
  fs.writeFileSync(join(players.folderOf(2), 'player.json'), '{"na');
  expect(names(players)).toEqual(['Player 1', 'Player 2', 'Three']);
});
