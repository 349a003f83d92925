import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { mersenneDraw } from '../main/engine/random.ts';
import { takeBackup } from '../main/store/profile/backups.ts';
import { databasePath } from '../main/store/profile/database.ts';
import { history, importRecords } from '../main/store/testing/profile.ts';
import { killDuringImport, killDuringPlay } from './support/crashes.ts';
import { expect, test } from './support/fixtures.ts';

/** `npm run soak` raises this. */
const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);

test('kill -9 at random moments loses no move that was shown, and no import is half done', async ({
  folder,
}) => {
  test.setTimeout(ROUNDS * 30_000);
  const draw = mersenneDraw(BigInt(ROUNDS));
  let midImport = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await killDuringPlay(folder, draw);
    midImport += Number(await killDuringImport(folder, draw, round));
  }
  console.log(
    `${ROUNDS} kills during play and ${ROUNDS} of an import, ${midImport} of them with rows half written`,
  );
  expect(midImport).toBeGreaterThan(0);
  expect(await importRecords(folder, history(30, Date.now(), 'round-0-again'))).toMatchObject({ added: 30 });
});

test('after kill -9 each game reopens on its position, with its undo history and clock', async ({
  open,
  launch,
}) => {
  const first = await open('love-a-duck', 'easy-108');
  await first.play('AH>f');
  await first.call('start', { game: 'alaska', source: { from: 'name', deal: '12' }, confirmed: false });
  await first.page.reload();
  await first.play('4S>0 JC>2');
  await expect.poll(() => first.seconds()).toBeGreaterThanOrEqual(2);
  await first.play('JS>6');
  await first.page.keyboard.press('ControlOrMeta+z');
  await first.expectMoves(2);
  await first.settled();
  const position = await first.position();
  await first.kill();

  const second = await launch();
  await second.settled();
  expect(await second.position()).toEqual(position);
  expect(await second.seconds()).toBeGreaterThanOrEqual(2);
  await second.button('Redo').click();
  await second.expectAt('JS', '6');
  await second.menu('love-a-duck');
  await second.expectAt('AH', 'f');
  await second.button('Undo').click();
  await second.expectMoves(0);
});

test('after its page crashes the window comes back on the same position', async ({ open }) => {
  const eider = await open('alaska', '12');
  await eider.play('4S>0');
  const inPage = (script: string) =>
    eider.electron.evaluate(async ({ BrowserWindow }, script) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      return webContents.isCrashed() || webContents.isLoading()
        ? null
        : webContents.executeJavaScript(script);
    }, script);
  process.kill(
    await eider.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
    ),
    'SIGKILL',
  );
  await eider.page.waitForEvent('crash');
  await expect
    .poll(() => inPage(`document.querySelector('[role="alert"]')?.textContent`))
    .toMatch(/has been reopened/);
  await expect.poll(() => inPage(`document.querySelector('[data-card="4S"]')?.dataset.at`)).toBe('0');
});

test('a damaged database is kept aside and the last backup restored, with a notice', async ({
  open,
  launch,
  folder,
}) => {
  const first = await open('alaska', '12');
  await first.play('AC>f');
  await first.quit();
  await takeBackup(folder, 'automatic');
  fs.writeFileSync(databasePath(folder), 'scribbled over'.repeat(999));

  const second = await launch();
  await expect(second.page.getByRole('alert')).toHaveText(/was damaged.*restored the backup/);
  await second.expectAt('AC', 'f');
  expect(fs.readdirSync(folder).filter((name) => /^damaged-.*\.db$/.test(name))).toHaveLength(1);
});

test.describe('on a disk of its own', () => {
  const mount = (...args: string[]) => spawnSync('mount', args).status === 0;
  test.beforeEach(({ folder }) => {
    test.skip(
      !mount('-t', 'tmpfs', '-o', 'size=24m', 'tmpfs', folder),
      'needs the right to mount a file system',
    );
  });
  test.afterEach(({ folder }) => void spawnSync('umount', ['-l', folder]));

  const filesOpenIn = (folder: string) =>
    spawnSync('sh', ['-c', 'find /proc/[0-9]*/fd -lname "$0/*"', folder], { encoding: 'utf8' }).stdout;

  function fill(folder: string) {
    expect(() => fs.writeFileSync(join(folder, 'filler'), Buffer.alloc(25 * 2 ** 20))).toThrow(/ENOSPC/);
    return () => fs.rmSync(join(folder, 'filler'));
  }
  function makeReadOnly(folder: string) {
    expect(mount('-o', 'remount,ro', folder)).toBe(true);
    return () => mount('-o', 'remount,rw', folder);
  }

  for (const [trouble, cause, atLaunch] of [
    ['fills up during play', fill, false],
    ['is full at launch', fill, true],
    ['is read-only at launch', makeReadOnly, true],
  ] as const) {
    test(`that ${trouble}, play goes on under a warning and is saved when it can be`, async ({
      open,
      launch,
      folder,
    }) => {
      let eider = await open('alaska', '12');
      await eider.play('4S>0');
      if (atLaunch) await eider.quit();
      // Chromium's helper processes hold their files for a moment longer.
      if (atLaunch) await expect.poll(() => filesOpenIn(folder)).toBe('');
      const mend = cause(folder);
      if (atLaunch) eider = await launch();
      await eider.expectAt('4S', '0');
      await eider.play('JC>2 JS>6');
      await expect(eider.page.getByRole('alert')).toHaveText(/cannot save right now/);
      await eider.play('AC>f');

      mend();
      await expect(eider.page.getByRole('alert')).toHaveCount(0);
      await eider.kill();
      await (await launch()).expectMoves(4);
    });
  }
});
