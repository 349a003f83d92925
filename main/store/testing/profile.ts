import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { GAME_IDS, LEVELS } from '../../../shared/games.ts';
import { MISTAKE_KINDS } from '../../../shared/mistakes.ts';
import { accuracyOf } from '../../../shared/skill.ts';
import { NO_FIGURES } from '../../../shared/statistics.ts';
import { writePiles } from '../../engine/notation.ts';
import { mersenneDraw } from '../../engine/random.ts';
import { dealt, WINS } from '../../engine/testing/games.ts';
import { exportTo } from '../attempts/export.ts';
import { importFile } from '../attempts/import.ts';
import { storeAnalysis } from '../attempts/analyses.ts';
import { allAttempts } from '../attempts/rows.ts';
import { using } from '../profile/database.ts';
import { openForWriting } from '../profile/open.ts';

/** With a space and a non-ASCII letter, as many players' folders have. */
export function newFolder() {
  return fs.mkdtempSync(join(tmpdir(), 'eider tëst 遊び-'));
}

const layouts = Object.fromEntries(GAME_IDS.map((game) => [game, writePiles(dealt(game, WINS[game].deal))]));

/** One line of an export, as an object: a won game of Alaska, unless told otherwise. */
export function record(fields = {}) {
  const { game = 'alaska', result = 'won', played = 3, ...rest } = fields;
  const { deal, line } = WINS[game];
  const moves = result === 'won' ? line : line.split(' ').slice(0, played).join(' ');
  return {
    format: 1,
    id: 'one',
    game,
    deal,
    piles: layouts[game],
    moves,
    result,
    startedAt: '2026-03-01T10:00:00Z',
    ...rest,
  };
}

/** A made-up history over the two years up to `end`. Each game has its own name, on one of three layouts. */
export function* history(count: number, end = Date.now(), prefix = 'game') {
  const draw = mersenneDraw(BigInt(count));
  const gap = Math.min(10 * 3_600_000, (730 * 86_400_000) / count);
  for (let index = 0; index < count; index++) {
    const game = GAME_IDS[draw(3)];
    const won = draw(100) < 22 + (30 * index) / count;
    yield record({
      id: `${prefix}-${index}`,
      game,
      deal: String(32_000 + index),
      result: won ? 'won' : draw(4) ? 'lost' : 'abandoned',
      played: 1 + draw(1 + draw(50)),
      level: LEVELS[draw(4)],
      winnable: true,
      startedAt: new Date(
        Math.round(end - 3_600_000 - (count - 1 - index + draw(90) / 100) * gap),
      ).toISOString(),
      activeMs: 90_000 + draw(240_000) + draw(1 + draw(600_000)),
      undos: draw(2),
      help: draw(2),
      // The oldest tenth is from before first lines were recorded.
      hinted: index < count / 10 ? null : [],
    });
  }
}

/** Gives each attempt made-up figures and mistakes, as if the analysis had been through it. */
export async function analyseAll(folder: string, evaluation: number) {
  await using(await openForWriting(folder), (db) => {
    const draw = mersenneDraw(1n);
    const attempts = [...allAttempts(db)];
    const judge = (attempt, index) => {
      const won = Number(attempt.result === 'won');
      const isAlaska = attempt.game === 'alaska';
      const luck = isAlaska ? (won - 0.4) * 0.7 + (draw(41) - 20) / 100 : 0;
      const count = !attempt.hinted ? 0 : isAlaska ? draw(index < attempts.length / 2 ? 3 : 2) : 1 - won;
      const mistakes = Array.from({ length: count }, (_, step) => ({
        step,
        kind: isAlaska ? [...MISTAKE_KINDS, null][draw(1 + draw(MISTAKE_KINDS.length + 1))] : 'wrongTwin',
        cost: isAlaska ? (10 + draw(30)) / 100 : 1,
      }));
      const cost = mistakes.reduce((sum, mistake) => sum + mistake.cost, 0);
      const pool = { stake: 4 + draw(5), lapses: cost + draw(10) / 100 };
      const trapsAvoided = draw(6);
      const skill = {
        cost,
        judged: attempt.moveCount,
        ...(attempt.shuffled && { luck, resultLessLuck: won - luck }),
        ...(isAlaska
          ? { ...pool, accuracy: accuracyOf(pool) }
          : { trapsMet: trapsAvoided + count, trapsAvoided }),
      };
      const figures = { ...NO_FIGURES, evaluation, par: 0.55, ...(attempt.hinted && skill) };
      storeAnalysis(db, { attempt, figures, mistakes });
    };
    db.transaction(() => attempts.forEach(judge))();
  });
}

export function fixtureRecords(name: string) {
  return fs
    .readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function writeLines(path: string, records: Iterable<unknown>) {
  const file = fs.openSync(path, 'w');
  for (const line of records)
    fs.writeSync(file, `${typeof line === 'string' ? line : JSON.stringify(line)}\n`);
  fs.closeSync(file);
  return path;
}

export function importRecords(folder: string, records: Iterable<unknown>, onProgress?) {
  return importFile(folder, writeLines(join(folder, 'incoming.jsonl'), records), onProgress);
}

export async function exported(folder: string, format: 'jsonl' | 'csv' = 'jsonl') {
  const chunks: Buffer[] = [];
  const sink = new Writable({ write: (chunk, _, done) => (chunks.push(chunk), done()) });
  await exportTo(folder, format, sink);
  return Buffer.concat(chunks).toString();
}

export async function attemptsIn(folder: string) {
  return (await exported(folder))
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
