import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { WINS } from '../main/engine/testing/games.ts';
import { record, writeLines } from '../main/store/testing/profile.ts';
import { cli, startCli } from './support/cli.ts';
import { expect, test } from './support/fixtures.ts';

const jsonLines = (...lines) =>
  lines.map((line) => (typeof line === 'string' ? line : JSON.stringify(line))).join('\r\n');

test('deal prints deals and ranges', () => {
  const { lines } = cli(['deal', 'love-a-duck', '#007', '32001..32002', 'HARD-1..2']);
  expect(lines.map(({ deal }) => deal)).toEqual(['7', '32001', '32002', 'hard-1', 'hard-2']);
  expect(cli(['deal', 'alaska', '12']).lines[0].piles[1]).toBe('7d 2D 5C JD 4H AC');
});

test('replay answers every line, and goes on after a bad one', () => {
  const { deal, line } = WINS.alaska;
  const input = jsonLines(
    { deal, moves: 'AC>f' },
    '',
    'nonsense',
    { deal, moves: 'KC>0' },
    { piles: ['KS'] },
    { deal, moves: line },
    { deal: 2508 },
  );
  const { status, lines } = cli(['replay', 'alaska'], `\uFEFF${input}`);
  expect(status).toBe(0);
  expect(lines).toMatchObject([
    { foundations: ['AC', '', '', ''], status: 'playing', legal: expect.stringContaining('4S>0') },
    { error: expect.stringContaining('JSON') },
    { error: expect.stringContaining('KC>0') },
    { error: expect.stringContaining('7 piles') },
    { status: 'won', legal: '' },
    { status: 'lost' },
  ]);
});

test('what pick deals, solve wins and replay confirms', () => {
  for (const game of Object.keys(WINS)) {
    const deals = cli(['pick', game, 'medium', '--count', '2']).lines.map(({ deal }) => deal);
    const solved = cli(['solve', game, ...deals, '--ms', '20000']).lines;
    const replayed = cli(
      ['replay', game],
      jsonLines(...solved.map(({ deal, line }) => ({ deal, moves: line }))),
    );
    expect(replayed.lines.map(({ status }) => status)).toEqual(['won', 'won']);
  }
  expect(cli(['solve', 'alaska', '1']).lines).toEqual([
    { deal: '1', verdict: 'lost', ms: expect.any(Number) },
  ]);
});

test('hint answers a line before the next is written', async () => {
  const { piles } = cli(['deal', 'alaska', '12']).lines[0];
  const hinting = startCli(['hint', 'alaska']);
  const withheld = piles.map((pile) => pile.replace(/\S[cdhs]/g, '??'));
  hinting.stdin.write(`${JSON.stringify({ piles: withheld, foundations: ['', '', '', ''] })}\n`);
  const [answer] = await once(createInterface(hinting.stdout), 'line');
  hinting.stdin.end();
  const [after] = cli(['replay', 'alaska'], jsonLines({ piles, moves: JSON.parse(answer).line })).lines;
  expect(after.piles.join(' ').match(/\S[cdhs]/g)).toHaveLength(20);
});

test('a wrong call gets one line and status 2', () => {
  for (const [call, cause] of [
    ['', /Name a command/],
    ['shuffle', /Unknown command/],
    ['deal golf 1', /Unknown game/],
    ['deal alaska', /Usage: deal GAME DEALS/],
    ['deal alaska 1 9..3', /not a range/],
    ['deal alaska 1 --ms 5', /Usage/],
    ['solve alaska 1 --ms soon', /positive number/],
    ['pick alaska brutal', /Unknown level/],
    ['stats --verbose', /--verbose/],
  ] as const) {
    const { status, stdout, stderr } = cli(call.split(' ').filter(Boolean));
    expect([status, stdout, stderr.trim().split('\n').length], call).toEqual([2, '', 1]);
    expect(stderr).toMatch(cause);
  }
  expect(cli(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('import FILE') });
});

test('stats, export and import work beside the open app', async ({ open, folder }) => {
  const data = `--user-data-dir=${folder}`;
  const eider = await open('love-a-duck', '4');
  await eider.play('AD>f');
  const file = writeLines(join(folder, 'games.jsonl'), [
    record(),
    record({ id: 'two', startedAt: '2026-03-02T10:00:00Z' }),
  ]);
  expect(cli(['import', file, data]).lines).toEqual([{ added: 2, updated: 0, known: 0 }]);
  expect(cli(['stats', data]).lines).toMatchObject([
    { game: 'alaska', played: 2, won: 2, lost: 0, abandoned: 0, streak: 2, bestStreak: 2 },
    { game: 'love-a-duck', played: 1, lost: 1 },
    { game: 'love-a-duck-classic', played: 0 },
  ]);
  expect(cli(['export', data]).lines.map(({ result }) => result)).toEqual(['won', 'won', 'lost']);
  expect(cli(['import', writeLines(file, [record(), '{']), data])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Line 2: /),
  });

  await eider.menu('statistics');
  await expect(eider.page.locator('[data-figure="played"] .value')).toHaveText('3');
});
