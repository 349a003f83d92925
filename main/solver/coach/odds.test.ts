import fs from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import { parsePosition } from '../../engine/notation.ts';
import { countFaceDown } from '../board/guesses.ts';
import { analysePlay, judgeMove, unaidedGame, warningOf } from '../index.ts';
import { dealt, playAll, randomGame } from '../testing/positions.ts';

const chanceOf = (position) => analysePlay(unaidedGame('alaska', position, [])).figures.par;

const laidOut = (text) => parsePosition(RULES.alaska, text.split(','));

// Each was checked by a search of every move.
test.each([
  [
    1 / 2,
    'KH QH JS 5C AH 2H 3H 4H 5H,kd 7H 8H QD JD TD 9D 8D 7D 6D 5D,9H TH JH AC 4C 3C 2C 7S 8S 9S TS,KS QS,KC QC JC TC 9C 8C 7C,AS 2S 3S 4S 5S 6S,6h 6C',
  ],
  [
    2 / 3,
    'KS TD 9D 2S 3S 4S 5S,KH,jd qh QD 6D 5D 4D,7D 8D,6S 7S 8S 9S TS JS QS,AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH,kd KC',
  ],
  [
    1 / 3,
    'KD QD JD TD 9D 8D 7D 6D 5D 4D,6S 5S,KH QH JH TH 9H 8H 7H,KS 2D AD,8s 3D,QS JS TS 9S 2S 3S 4S 6H 5H AH 2H 3H 7S JC TC 3C 2C AC 7C KC QC,4h 6c 9C 8C 4C 5C',
  ],
])('with few cards face down, the chance is counted: %f', (chance, piles) => {
  expect(chanceOf(laidOut(piles))).toBeCloseTo(chance, 3);
});

test('a position that is won whatever turns up has a chance of 1', () => {
  expect(chanceOf(laidOut('kc qd KH,kd qc QH,,,,,'))).toBe(1);
});

test('a dead position has no chance, and no move or card after it counts', () => {
  const moves = '6S>0 3S>0 4D>5 KH>4 4H>2 JC>0 6D>2 JD>4 AS>f TD>4 2S>f 3S>f 7D>6 9H>2 5S>2'.split(' ');
  const end = playAll('alaska', dealt('alaska', 920212), moves);
  expect(chanceOf(end)).toBe(0);
  const later = analysePlay(unaidedGame('alaska', end, randomGame('alaska', end, 1, 3).moves)).figures;
  expect([later.cost, later.luck]).toEqual([0, 0]);
});

const DEAD = new URL('../../../../shared/reference/alaska-dead-positions.jsonl', import.meta.url);

test.skipIf(!fs.existsSync(DEAD))('the dead positions of the reference have no chance', () => {
  for (const line of fs.readFileSync(DEAD, 'utf8').trim().split('\n')) {
    const { deal, moves } = JSON.parse(line);
    expect(chanceOf(playAll('alaska', dealt('alaska', Number(deal)), moves.split(' ')))).toBe(0);
  }
});

test('a warning and the analysis give one figure for one position', () => {
  const seen = { warnings: 0, falls: 0 };
  const position = laidOut(
    'KC QC JC TC 9C 5H 4H TD 9D 8D 7D 6D 5D 3S 4S 5S 6S 7S 8S 9S,2d QH KH 6C 7C,KD QD JD 3C 4C,8H 7H 6H,2s 9h ts QS KS 3D 4D 8C JS TH,jh as 2C,5c AC',
  );
  for (const move of legalMoves(RULES.alaska, position)) {
    const { chance, playedChance } = judgeMove('alaska', position, move);
    const warning = warningOf('alaska', position, move);
    if (warning) expect(warning.chances).toEqual([chance, playedChance]);
    seen.warnings += Number(warning !== null);
    const next = playAll('alaska', position, [move]);
    if (playedChance === chance || countFaceDown(next) < countFaceDown(position)) continue;
    expect(chanceOf(next)).toBe(playedChance);
    seen.falls++;
  }
  expect(Object.entries(seen).filter(([, count]) => count === 0)).toEqual([]);
});
