import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deleteAttempt } from './attempts/recording.ts';
import { resetStatistics } from './attempts/reset.ts';
import { restoreProfile, saveProfile, takeBackup } from './profile/backups.ts';
import { Stars } from './stars.ts';
import { zeroPages } from './testing/damage.ts';
import { testFolder } from './testing/folders.ts';
import { importRecords, record } from './testing/profile.ts';
import { openStore } from './testing/store.ts';

async function openStars(folder) {
  const { profile } = await openStore(folder);
  const stars = new Stars(profile);
  return {
    profile,
    star: (deal, starred = true) => stars.set({ game: 'alaska', deal, level: null, starred }),
    starred: () => ['12', '13', '14'].filter((deal) => stars.has({ game: 'alaska', deal })),
  };
}

test('a star is kept under the deal’s one name, and a name that is no deal is refused', async () => {
  const { star, starred } = await openStars(testFolder());
  ['１２', '12', '13'].forEach((deal) => star(deal));
  star('13', false);
  expect(starred()).toEqual(['12']);
  expect(() => star('twelve')).toThrow(/twelve/);
});

test('stars outlast a deleted game and a reset, and go with a profile', async () => {
  const [folder, saved] = [testFolder(), join(testFolder(), 'mine.eider')];
  await importRecords(folder, [record()]);
  const { profile, star, starred } = await openStars(folder);
  star('12');
  await saveProfile(folder, saved);
  star('13');
  deleteAttempt(profile.db, 'one');
  await resetStatistics(folder);
  expect(starred()).toEqual(['12', '13']);
  await restoreProfile(folder, saved);
  expect(starred()).toEqual(['12']);
});

test.each([
  ['are salvaged from a file that is damaged elsewhere', 'attempts_by_daily', ['12', '13']],
  ['come from the backup where their own table is ruined', 'stars', ['12']],
])('stars %s', async (_, ruined, expected) => {
  const folder = testFolder();
  const before = await openStars(folder);
  before.star('12');
  await takeBackup(folder, 'automatic');
  before.star('13');
  before.profile.close();
  zeroPages(folder, `name = '${ruined}'`);

  const { profile, starred } = await openStars(folder);
  await profile.withRecovery(() => takeBackup(folder, 'automatic'));
  expect(starred()).toEqual(expected);
});
