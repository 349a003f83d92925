// Rounds of `kill -9` at random moments, for the tests and for the longer soak.
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { Draw } from '../../main/engine/random.ts';
import { WINS } from '../../main/engine/testing/games.ts';
import { using } from '../../main/store/profile/database.ts';
import { openForReading } from '../../main/store/profile/open.ts';
import { history, writeLines } from '../../main/store/testing/profile.ts';
import { Eider } from './app.ts';
import { startCli } from './cli.ts';

const query = (folder: string, source: string) =>
  using(openForReading(folder), (db) => db.prepare(source).pluck().get());

export async function killDuringPlay(folder: string, draw: Draw) {
  const { deal, line } = WINS['love-a-duck'];
  const moves = line.split(' ');
  const eider = await Eider.launch(folder, ['--game=love-a-duck', `--deal=${deal}`]);
  let shown = (await eider.view()).moveCount;
  const { attemptId } = await eider.view();
  const winsBefore = await query(
    folder,
    "SELECT count(*) FROM attempts WHERE result = 'won' AND deal = 'easy-108'",
  );
  await eider.play(moves[shown], 'click');
  shown++;

  const playing = (async () => {
    for (const move of moves.slice(shown)) {
      await eider.play(move, 'click');
      shown++;
    }
  })().catch(() => {});
  await pause(draw(900));
  await eider.kill();
  await playing;

  expect(await query(folder, 'PRAGMA integrity_check')).toBe('ok');
  const saved = JSON.parse(
    (await query(folder, "SELECT state FROM saved_games WHERE slot = 'love-a-duck'")) as string,
  );
  expect(saved.step).toBeGreaterThanOrEqual(shown);
  expect(saved.steps).toEqual(moves.slice(0, saved.step));
  if (attemptId) expect(saved.attempt).toBe(attemptId);
  expect(
    await query(folder, "SELECT count(*) FROM attempts WHERE result = 'won' AND deal = 'easy-108'"),
  ).toBe(Number(winsBefore) + Number(saved.step === 52));
}

/** Even rounds wait for the import to begin writing. Answers whether the kill left it half written. */
export async function killDuringImport(folder: string, draw: Draw, round: number) {
  const GAMES = 3000;
  const count = (table = 'attempts') => query(folder, `SELECT count(*) FROM ${table}`) as Promise<number>;
  const before = await count();
  const file = writeLines(join(folder, 'incoming.jsonl'), history(GAMES, Date.now(), `round-${round}`));
  const importing = startCli(['import', file, `--user-data-dir=${folder}`]);
  const exited = once(importing, 'exit');
  if (round % 2 === 0) {
    await using(openForReading(folder), async (db) => {
      const written = db.prepare('SELECT count(*) FROM attempt_copies WHERE id = ?').pluck();
      while (!written.get(`round-${round}-${draw(GAMES / 3)}`) && importing.exitCode === null) await pause(1);
    });
  } else await pause(150 + draw(700));
  importing.kill('SIGKILL');
  await exited;

  expect(await query(folder, 'PRAGMA integrity_check')).toBe('ok');
  expect([before, before + GAMES]).toContain(await count());
  return (await count(`attempt_copies WHERE id LIKE 'round-${round}-%'`)) > 0 && (await count()) === before;
}
