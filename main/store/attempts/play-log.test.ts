import fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendLog, linesOf } from './play-log.ts';

test.each([
  ['', { moves: '', firstMoves: null, hinted: [], trail: '', undos: 0 }],
  ['AC>f 2C>f <1 2C>f!', { moves: 'AC>f 2C>f', firstMoves: null, hinted: [1], trail: 'AC>f 2C>f', undos: 1 }],
  [
    'AC>f! 2C>f <1? <<1 * AD>f!',
    { moves: 'AD>f', firstMoves: 'AC>f 2C>f', hinted: [0], trail: 'AC>f! 2C>f <2 * AD>f!', undos: 1 },
  ],
  ['~trail ~hints <0 AC>f', { moves: 'AC>f', firstMoves: null, hinted: null, trail: null, undos: 1 }],
])('the log “%s” is read', (log, lines) => expect(linesOf(log)).toEqual(lines));

test('a log cannot take back more than was played', () => {
  expect(() => linesOf('AC>f <2')).toThrow(/“<2” in the trail/);
});

test('a game that an older Eider began keeps its lines when it is given a log', () => {
  const word = fc.constantFrom('AC>f', 'AD>f', 'AH>f', '<1', '<1?', '<<1', '*');
  const property = fc.property(fc.array(word), fc.boolean(), (words, hasTrail) => {
    let log = '';
    for (const next of words) if (!next.startsWith('<') || linesOf(log).moves) log += ` ${next}`;
    const kept = { ...linesOf(log), ...(!hasTrail && { trail: null }) };
    expect(linesOf(extendLog(kept, []))).toEqual(kept);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});
