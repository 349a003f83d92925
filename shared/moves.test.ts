import { expect, test } from 'vitest';
import { InputError } from './errors.ts';
import { wordMessage } from './messages/index.ts';
import { goesHome, leadOf, numberOf, readMove, splitMoves, targetOf } from './moves.ts';

test('a move comes apart into its card and its target', () => {
  const parts = splitMoves('7D>23 AS>f TH>f2').map((move) => [leadOf(move), targetOf(move), goesHome(move)]);
  expect(parts).toEqual([
    ['7D', '23', false],
    ['AS', 'f', true],
    ['TH', 'f2', true],
  ]);
  expect([numberOf('23'), numberOf('f2')]).toEqual([23, 2]);
  expect(splitMoves('')).toEqual([]);
});

test('a typed move is tidied, and a malformed one is not a move', () => {
  expect(['as>F1', '7d>03', '1S>2', 'AS>f4'].map(readMove)).toEqual(['AS>f1', '7D>3', undefined, undefined]);
});

test('a refusal is plain data, and is worded with the messages and cards inside it', () => {
  const reason = { id: 'refusal.covered', values: { card: { card: 'TD' } } };
  const error = new InputError('error.moveIllegal', { number: 2, move: 'TD>f', reason });
  expect(wordMessage(structuredClone(error.reason))).toBe(
    'Move 2, TD>f, is illegal: The 10 of diamonds is still covered.',
  );
});
