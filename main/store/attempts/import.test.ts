import fs from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { saveCopy } from './recording.ts';
import { copyOf } from './rows.ts';
import { databasePath, using } from '../profile/database.ts';
import { openForReading, openForWriting } from '../profile/open.ts';
import { parseAttempt } from './format.ts';
import { importFile } from './import.ts';
import { statistics } from '../statistics/statistics.ts';
import { testFolder } from '../testing/folders.ts';
import { attemptsIn, fixtureRecords, exported, history, importRecords, record } from '../testing/profile.ts';

const figures = (folder) => using(openForReading(folder), (db) => statistics(db, {}, '2026-03-01'));
const rowCount = (folder) =>
  using(openForReading(folder), (db) => db.prepare('SELECT count(*) FROM attempt_copies').pluck().get());

function playHere(db, line) {
  const { ending, ...copy } = copyOf(parseAttempt(JSON.stringify(line)));
  saveCopy(db, { ...copy, play: line.moves, ending: { ...ending, brought: null } }, Date.now());
}

function importText(folder, text) {
  fs.writeFileSync(join(folder, 'file'), text);
  return importFile(folder, join(folder, 'file'));
}

test('an export imported into an empty profile gives the same statistics and the same export', async () => {
  const [first, second] = [testFolder(), testFolder()];
  await importRecords(first, history(90));
  const text = await exported(first);
  expect(await importText(second, text)).toEqual({ added: 90, updated: 0, known: 0 });
  expect(await importText(second, text)).toEqual({ added: 0, updated: 0, known: 90 });
  expect(await exported(second)).toBe(text);
  expect(await figures(second)).toEqual(await figures(first));
});

test.each([
  'export-1.jsonl',
  'export-1-first-lines.jsonl',
  'export-1-trails.jsonl',
  'export-1-follows.jsonl',
])('%s still opens, whole', async (name) => {
  const folder = testFolder();
  await importText(folder, fs.readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8'));
  expect(await attemptsIn(folder)).toMatchObject(fixtureRecords(name));
});

test('a level graded since is taken from a later export, and never lost to an earlier one', async () => {
  const folder = testFolder();
  const [ungraded, graded] = [
    record({ result: 'lost' }),
    record({ result: 'lost', level: 'hard', winnable: true }),
  ];
  await importRecords(folder, [ungraded]);
  expect(await importRecords(folder, [graded])).toEqual({ added: 0, updated: 1, known: 0 });
  expect(await importRecords(folder, [ungraded])).toEqual({ added: 0, updated: 0, known: 1 });
  expect(await attemptsIn(folder)).toMatchObject([{ level: 'hard', winnable: true }]);
});

test('a game that ends here while its other version is being imported is merged with it', async () => {
  const folder = testFolder();
  const [won, lost] = [
    record({ id: 'game-1' }),
    record({ id: 'game-0', result: 'lost', startedAt: '2001-01-01T00:00:00Z' }),
  ];
  const db = await openForWriting(folder);
  const incoming = [
    record({ id: 'game-0' }),
    record({ id: 'game-1', result: 'lost' }),
    ...history(400, Date.now(), 'other'),
  ];
  let played = false;
  await importRecords(folder, incoming, () => {
    if (played || !db.prepare('SELECT 1 FROM attempt_copies').get()) return;
    for (const line of [won, lost]) playHere(db, line);
    played = true;
  });
  db.close();
  const attempts = await attemptsIn(folder);
  expect([played, attempts.length]).toEqual([true, 402]);
  expect(attempts.filter(({ id }) => id.startsWith('game')).map(({ result }) => result)).toEqual([
    'won',
    'won',
  ]);
});

test.each([
  ['pretty-printed', () => JSON.stringify(record(), null, 2), /pretty-printed/],
  ['made an array', () => JSON.stringify([...history(1500)]), /inside a JSON array/],
  ['made a pretty array', () => `\uFEFF${JSON.stringify([record()], null, 2)}`, /inside a JSON array/],
  [
    'cut short',
    () => `${JSON.stringify(record())}\n${JSON.stringify(record()).slice(0, 90)}`,
    /Line 2: .*cut short/,
  ],
  ['for spreadsheets', (folder) => exported(folder, 'csv'), /export for spreadsheets/],
  [
    'another program’s database',
    () => new Sqlite(':memory:').exec('CREATE TABLE t (x)').serialize(),
    /not an Eider profile/,
  ],
])('a file that is %s is refused as such', async (_, make, cause) => {
  const folder = testFolder();
  await importRecords(folder, history(2));
  await expect(importText(folder, await make(folder))).rejects.toThrow(cause);
  expect(await rowCount(folder)).toBe(2);
});

describe('of two versions of one attempt', () => {
  const early = record({ result: 'lost', endedAt: '2026-03-01T10:05:00Z' });
  const late = record({ result: 'abandoned', endedAt: '2026-03-01T10:09:00Z' });
  const win = record({ endedAt: '2026-03-01T10:01:00Z' });
  const deadEnd = (time) => record({ result: 'lost', reason: 'dead-end', endedAt: `2026-03-01T${time}:00Z` });

  test.each([
    ['the first of two final losses stands', late, early],
    ['the first of two wins stands', record({ endedAt: '2026-03-01T10:20:00Z' }), win],
    ['a final loss stands over a dead end that can be undone', deadEnd('10:02'), late],
    ['the later of two such dead ends stands', deadEnd('10:02'), deadEnd('10:03')],
    ['a dead end that was left is final', late, { ...deadEnd('10:02'), final: true }],
    ['a win stands, though it ended earlier', late, win],
  ])('%s, in either order and within one file', async (_, loser, winner) => {
    for (const files of [[[loser], [winner]], [[winner], [loser]], [[loser, winner]], [[winner, loser]]]) {
      const folder = testFolder();
      let counts;
      for (const file of files) counts = await importRecords(folder, file);
      expect(counts.updated).toBe(files[0][0] === loser ? 1 : 0);
      expect(await attemptsIn(folder)).toMatchObject([
        { result: winner.result, endedAt: new Date(winner.endedAt).toISOString() },
      ]);
      expect(await rowCount(folder)).toBe(2);
    }
  });

  test('an imported win is not undone by losing the same attempt here', async () => {
    const folder = testFolder();
    await importRecords(folder, [win]);
    await using(await openForWriting(folder), (db) => playHere(db, late));
    expect(await attemptsIn(folder)).toMatchObject([{ result: 'won' }]);
  });
});

describe('files as people save them', () => {
  const lines = [record(), record({ id: 'twö', result: 'lost' })].map((line) => JSON.stringify(line));
  const reordered = lines.map((line) =>
    JSON.stringify({ note: [1], ...Object.fromEntries(Object.entries(JSON.parse(line)).reverse()) }),
  );

  test.each([
    ['a byte-order mark', `\uFEFF${lines.join('\n')}\n`],
    ['CRLF', `${lines.join('\r\n')}\r\n`],
    ['CR', lines.join('\r')],
    ['blank lines', `\n${lines.join('\n \t\n\n')}\n\n`],
    ['no last newline', lines.join('\n')],
    ['reordered and extra keys', reordered.join('\n')],
    [
      'other case and spacing',
      lines
        .join('\n')
        .replaceAll('"alaska"', '" Alaska"')
        .replace('"won"', '"WON "')
        .replaceAll('AC>f ', 'ac>F  '),
    ],
    ['another time zone', lines.join('\n').replaceAll('10:00:00Z', '11:00:00.000+01:00')],
  ])('%s', async (_, text) => {
    const [clean, varied] = [testFolder(), testFolder()];
    await importText(clean, `${lines.join('\n')}\n`);
    await importText(varied, text);
    expect(await exported(varied)).toBe(await exported(clean));
    expect(await attemptsIn(varied)).toHaveLength(2);
  });
});

describe('a bad line is named, and nothing is imported', () => {
  test.each([
    ['{"format":1', /not a JSON object/],
    ['[]', /not a JSON object/],
    [record({ format: 2, game: 'alaska', piles: 7 }), /newer Eider/],
    [record({ id: undefined }), /“id” is missing/],
    [record({ undos: -1 }), /“undos” must be a whole number/],
    [{ ...record(), game: 'golf' }, /Unknown game “golf”/],
    [record({ moves: 'AC>f 2C>f' }), /Move 2, 2C>f, is illegal/],
    [record({ moves: 'AC>f' }), /do not win/],
    [{ ...record(), result: 'lost' }, /Its moves win/],
    [record({ reason: 'restart' }), /does not go with/],
    [record({ startedAt: '2026-03-01T10:00:00' }), /with its zone/],
    [record({ startedAt: '2026-02-30T10:00:00Z' }), /ISO 8601/],
    [record({ endedAt: '2020-01-01T00:00:00Z' }), /ends before it starts/],
    [record({ piles: record().piles.with(0, 'AC') }), /AC appears twice/],
    [record({ piles: Array(7).fill(''), moves: '' }), /hold 0 cards/],
    [record({ deal: 1e20 }), /deal/],
    [record({ note: 'x'.repeat(2 ** 20) }), /limit of 1 MB/],
  ])('%#', async (line, cause) => {
    const folder = testFolder();
    await importRecords(folder, [
      record({ id: 'game-0', result: 'lost', startedAt: '2001-01-01T00:00:00Z' }),
    ]);
    const before = await exported(folder);
    const refusal = await importRecords(folder, [...history(45), '', line]).catch((error) => error.message);
    expect(refusal).toMatch(/^Line 47: /);
    expect(refusal).toMatch(cause);
    expect(await exported(folder)).toBe(before);
    expect(await rowCount(folder)).toBe(1);
  });

  test('another encoding', async () => {
    const text = Buffer.from(`\uFEFF${JSON.stringify(record())}`, 'utf16le');
    await expect(importText(testFolder(), text)).rejects.toThrow(/Line 1: It is not UTF-8/);
  });

  test('a file over 1 GB, before any of it is read', async () => {
    const folder = testFolder();
    fs.writeFileSync(join(folder, 'huge'), '');
    fs.truncateSync(join(folder, 'huge'), 2 ** 30 + 1);
    await expect(importFile(folder, join(folder, 'huge'))).rejects.toThrow(/limit of 1 GB/);
  });
});

test('while it runs, nothing of it shows, the write lock is free, and a second import is refused', async () => {
  const folder = testFolder();
  const seen: number[] = [];
  let second;
  await importRecords(folder, history(600), () => {
    const db = new Sqlite(databasePath(folder), { timeout: 0 });
    db.exec('BEGIN IMMEDIATE; COMMIT');
    seen.push(db.prepare('SELECT count(*) FROM attempts').pluck().get());
    db.close();
    second ??= importFile(folder, join(folder, 'incoming.jsonl')).catch((error) => error.message);
  });
  expect(seen.length).toBeGreaterThan(3);
  expect(new Set(seen)).toEqual(new Set([0]));
  expect(await second).toMatch(/Another import is running/);
  expect(await attemptsIn(folder)).toHaveLength(600);
});

test('no CSV cell can act as a formula', async () => {
  const folder = testFolder();
  const ids = ['=1+1', '+1', '-1', '@SUM(A1)', 'a,"b"', 'c;=1'];
  await importRecords(
    folder,
    ids.map((id, minute) => record({ id, startedAt: `2026-03-01T10:0${minute}:00Z` })),
  );
  const [header, ...rows] = (await exported(folder, 'csv')).trim().split('\r\n');
  expect(header).toMatch(/^id,game,deal,/);
  expect(rows.map((row) => row.split(',alaska,#12,')[0])).toEqual([
    "'=1+1",
    "'+1",
    "'-1",
    "'@SUM(A1)",
    '"a,""b"""',
    '"c;=1"',
  ]);
});
