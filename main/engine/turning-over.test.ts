import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games.ts';
import { splitMoves } from '../../shared/moves.ts';
import { RULES } from './games/index.ts';
import { replay } from './notation.ts';
import { choices, dealt, playout } from './testing/games.ts';
import { turnOverLength, turnOvers, movesUpTo } from './turning-over.ts';

const { alaska } = RULES;
const table = (...piles) => ({
  piles: piles.map((pile) => (pile ? pile.split(' ') : [])),
  foundations: ['', '', '', ''],
});
const diamonds = table('6d 7D 8D 9D TD', '2C JD', 'JS QS KS', '', '5H 4H', '3H 9C');

test('a run turns over onto a neighbour or into a space, and stops short of a face-down card', () => {
  expect(turnOvers(alaska, diamonds).map((moves) => moves.join(' '))).toEqual([
    'TD>1 9D>1 8D>1 7D>1',
    'KS>3 QS>3 JS>3',
  ]);
});

test('any card of a run but its last names the part that is turned', () => {
  expect(movesUpTo(alaska, diamonds, '8D>1')).toEqual(['TD>1', '9D>1', '8D>1']);
  for (const move of ['TD>1', '6D>1', '8D>3', '5H>5'])
    expect(movesUpTo(alaska, diamonds, move)).toBeUndefined();
});

test.each([
  ['TD>1 9D>1 8D>1 7D>1 6D>1', 4],
  ['TD>1 9D>1 KS>3 8D>1', 2],
  ['TD>1 9D>1', 2],
  ['TD>1 KS>3', 0],
  ['TD>1', 0],
  ['', 0],
])('the line “%s” starts with %i moves that turn a run over', (line, length) => {
  expect(turnOverLength(alaska, diamonds, splitMoves(line))).toBe(length);
});

test.each(GAME_IDS)('in %s, every move of a turning is legal, and only Alaska has any', (game) => {
  let found = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9999 }), choices, (deal, picks) => {
      for (const position of playout(game, dealt(game, `${deal}`), picks).positions) {
        for (const moves of turnOvers(RULES[game], position)) {
          replay(RULES[game], position, moves);
          found++;
        }
      }
    }),
    { numRuns: 30 },
  );
  expect(found > 0).toBe(game === 'alaska');
});
