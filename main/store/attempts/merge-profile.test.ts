import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveProfile } from '../profile/backups.ts';
import { using } from '../profile/database.ts';
import { openForReading, openForWriting } from '../profile/open.ts';
import { testFolder } from '../testing/folders.ts';
import { attemptsIn, exported, fixtureRecords, importRecords, record } from '../testing/profile.ts';
import { importFile } from './import.ts';

async function profileOf(games, stars, change = '') {
  const folder = testFolder();
  await importRecords(folder, games);
  await using(await openForWriting(folder), (db) => {
    for (const [deal, at] of stars)
      db.prepare("INSERT INTO stars VALUES ('alaska', ?, NULL, ?)").run(deal, at);
    db.exec(change);
  });
  await saveProfile(folder, join(folder, 'saved.eider'));
  return join(folder, 'saved.eider');
}

async function recordAfter(files) {
  const folder = testFolder();
  const counts = [];
  for (const file of files) counts.push(await importFile(folder, file));
  const stars = await using(openForReading(folder), (db) =>
    db.prepare('SELECT * FROM stars ORDER BY 1, 2').all(),
  );
  return { counts, games: await exported(folder), stars };
}

test('profiles merge to the same record in any order, and any number of times', async () => {
  const desktop = await profileOf(
    [record({ id: 'desk' }), record({ id: 'both', result: 'lost' })],
    [
      ['1', 5],
      ['2', 5],
    ],
  );
  const laptop = await profileOf(
    [record({ id: 'lap' }), record({ id: 'both' })],
    [
      ['2', 3],
      ['3', 5],
    ],
  );
  const { counts, ...merged } = await recordAfter([desktop, laptop, laptop, desktop]);
  expect(counts.slice(1)).toEqual([
    { added: 1, updated: 1, known: 0, stars: 1, practice: 0 },
    { added: 0, updated: 0, known: 2, stars: 0, practice: 0 },
    { added: 0, updated: 0, known: 2, stars: 0, practice: 0 },
  ]);
  expect(merged.stars.map(({ deal, starredAt }) => [deal, starredAt])).toEqual([
    ['1', 5],
    ['2', 3],
    ['3', 5],
  ]);
  expect(await recordAfter([laptop, desktop])).toMatchObject(merged);
});

test.each([
  ['profile-1.eider', 'export-1.jsonl', { stars: 0, practice: 0 }],
  ['profile-2.eider', 'export-1-first-lines.jsonl', { stars: 1, practice: 1 }],
  ['profile-3.eider', 'export-1-trails.jsonl', { stars: 1, practice: 1 }],
  ['profile-4.eider', 'export-1-follows.jsonl', { stars: 1, practice: 1 }],
])('%s merges whole, and is left as it was', async (name, games, counts) => {
  const folder = testFolder();
  const fixture = new URL(`../fixtures/${name}`, import.meta.url);
  fs.copyFileSync(fixture, join(folder, name));
  expect(await importFile(folder, join(folder, name))).toMatchObject(counts);
  expect(await attemptsIn(folder)).toMatchObject(fixtureRecords(games));
  expect(fs.readFileSync(join(folder, name)).equals(fs.readFileSync(fixture))).toBe(true);
});

test.each([
  ["UPDATE attempt_copies SET moves = 'KS>f'", /The game “one” .* Nothing was merged/],
  ["UPDATE stars SET game = 'chess'", /stars.game/],
])('a profile spoilt by “%s” is refused, and nothing of it lands', async (change, cause) => {
  const [folder, file] = [testFolder(), await profileOf([record()], [['1', 5]], change)];
  await expect(importFile(folder, file)).rejects.toThrow(cause);
  expect(await attemptsIn(folder)).toEqual([]);
});

test.each([
  ['4S>0 <1 ac>F! *', null],
  ['4S>0 <2 AC>f', /“<2” in the trail cannot be played/],
  ['KS>f', /“KS>f” in the trail cannot be played/],
  ['4S>0', /does not end on its moves/],
  ['undo', /“undo” in the trail is neither/],
])('the trail “%s” is checked against the game', async (trail, cause) => {
  const folder = testFolder();
  const importing = importRecords(folder, [record({ result: 'lost', moves: 'AC>f', trail })]);
  if (cause) return expect(importing).rejects.toThrow(cause);
  await importing;
  expect(await attemptsIn(folder)).toMatchObject([{ trail: '4S>0 <1 AC>f! *' }]);
});
