// Runs the built command line, so start it with `npm test`, which builds.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { cli, startCli } from '../../e2e/support/cli.ts';
import { CIRCLING, WINS, WRONG_TWIN } from '../engine/testing/games.ts';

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

test('a puzzle’s line, given to replay, wins', () => {
  const puzzles = cli(['puzzle', 'love-a-duck', '--rating', '800', '--count', '2']).lines;
  expect(Object.keys(puzzles[0])).toEqual(['piles', 'foundations', 'goal', 'rating', 'line']);
  const replayed = cli(
    ['replay', 'love-a-duck'],
    jsonLines(...puzzles.map(({ line, ...start }) => ({ ...start, moves: line }))),
  );
  expect(replayed.lines.map(({ status }) => status)).toEqual(['won', 'won']);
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

test('hint lists the cards that can never go home, and still gives its line', () => {
  const moves = '5D>5 KD>1 QH>5 6H>2 3C>0 6D>5 9C>0 4D>6';
  const asked = [moves, `${moves} 2S>5`].map((line) => ({ deal: '20434392', moves: line }));
  const [open, locked] = cli(['hint', 'alaska'], jsonLines(...asked)).lines;
  expect(open.locked).toEqual([]);
  expect(locked.locked).toEqual(expect.arrayContaining(['AS', '2S']));
  expect(locked.line).not.toBe('');
});

test('analyse gives the figures of each move and of the game, and goes on after a bad line', () => {
  const { deal, move } = CIRCLING;
  const { piles } = cli(['deal', 'alaska', deal]).lines[0];
  const opening = WINS.alaska.line.split(' ').slice(0, 6);
  const input = jsonLines(
    { deal, moves: move },
    { deal, moves: 'KC>f' },
    { piles, moves: move },
    { deal },
    { deal: WINS.alaska.deal, moves: opening.join(' ') },
  );
  const { status, lines } = cli(['analyse', 'alaska'], input);
  const [blunder, refused, byPiles, unplayed, longer] = lines;
  const { par } = blunder;
  expect(status).toBe(0);
  expect(par).toBeGreaterThan(0);
  expect(blunder).toEqual({
    par,
    result: 0,
    luck: 0,
    cost: par,
    accuracy: null,
    steps: [
      {
        move,
        chance: par,
        cost: par,
        luck: 0,
        best: cli(['hint', 'alaska'], jsonLines({ piles })).lines[0].line,
      },
    ],
  });
  expect(refused).toEqual({ error: expect.stringContaining('KC>f') });
  expect(byPiles).toEqual(blunder);
  expect(unplayed).toEqual({ par, result: 0, luck: 0, cost: 0, accuracy: null, steps: [] });
  expect(longer.steps.map((step) => step.move)).toEqual(opening);
  expect(longer.luck).not.toBe(0);
  for (const figure of ['luck', 'cost'])
    expect(longer.steps.reduce((sum, step) => sum + step[figure], 0)).toBeCloseTo(longer[figure], 4);
});

test('analyse finds no luck in an open game, and all its cost in the move that lost it', () => {
  const games = [WINS['love-a-duck'], WRONG_TWIN].map(({ deal, line }) => ({ deal, moves: line }));
  const [won, lost] = cli(['analyse', 'love-a-duck'], jsonLines(...games)).lines;
  expect(won).toMatchObject({ par: 1, result: 1, luck: 0, cost: 0, accuracy: null });
  expect(lost).toMatchObject({ par: 1, result: 0, luck: 0, cost: 1 });
  expect(lost.steps.filter(({ best }) => best !== null)).toEqual([
    {
      move: WRONG_TWIN.mistake,
      chance: 1,
      cost: 1,
      luck: 0,
      best: expect.stringContaining(WRONG_TWIN.right),
    },
  ]);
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
    ['puzzle alaska --rating 100', /from 600 to 2400/],
    ['puzzle alaska --rating hard', /from 600 to 2400/],
    ['stats --verbose', /--verbose/],
  ] as const) {
    const { status, stdout, stderr } = cli(call.split(' ').filter(Boolean));
    expect([status, stdout, stderr.trim().split('\n').length], call).toEqual([2, '', 1]);
    expect(stderr).toMatch(cause);
  }
  expect(cli(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('import FILE') });
});

test('deals and ranges are read in full-width digits and with PySolFC’s ms', () => {
  const { lines } = cli(['deal', 'alaska', '６１７', 'ms617', 'MS616..ms617', '６１６．．６１７']);
  expect(lines.map(({ deal }) => deal)).toEqual(['617', '617', '616', '617', '616', '617']);
  for (const deals of ['ms32000', 'ms31999..32000']) {
    expect(cli(['deal', 'alaska', deals])).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/other cards/),
    });
  }
});
