import { expect, test } from 'vitest';
import { wordMoves } from '../../../shared/plans.ts';
import { RULES } from '../../engine/games/index.ts';
import { parseMoves, replay } from '../../engine/notation.ts';
import { dealt, WINS } from '../../engine/testing/games.ts';
import { listSteps } from '../session/move-list.ts';
import { playing } from '../testing/session.ts';

/** It leaves 4S 5S 6S at the end of one column, and 7S at the end of another. */
const OPENING = 'TC>4 6S>0 8D>2 AC>f 5S>6 KC>0';

/** In Alaska 72 it leaves the clubs from the 9 down to the 2 in one column. */
const TO_A_ROW =
  '5C>5 6C>4 7H>0 QC>5 AD>f 7D>2 JC>0 KH>6 5S>3 QD>0 6H>3 3D>1 2D>f 7C>3 4C>3 KD>0 5D>0 9H>0 AS>f 3C>2 8C>5 ' +
  '8H>0 7H>0 6H>0 5H>0 4S>1 6S>6 7S>1 9S>3 4H>0 3C>5 8S>3 3D>f 2C>5 QS>2 9D>4 4D>f KC>1 3S>3 AC>f';

test('a run turns over as its single moves, which are one undo and one row of the move list', async () => {
  const { backend, move, intend, view, attempts } = await playing('alaska', '12');
  move(OPENING);
  const { piles, turnOvers } = view();
  expect(turnOvers).toEqual(['5S>4', '4S>4']);
  expect(() => move('TS>4')).toThrow(/one rank/);
  move('4S>4');
  expect(view()).toMatchObject({ moveCount: 9, change: { moves: ['6S>4', '5S>4', '4S>4'] } });
  const names = listSteps(backend.table.session.state.history).map(wordMoves);
  expect(names.slice(3).join(', ').replaceAll('\uFE0E', '')).toBe(
    'A♣ home, 5♠ onto 4♠, K♣ to the space, Turn 6♠–4♠ over onto 7♠',
  );
  intend('undo');
  expect(view()).toMatchObject({ piles, moveCount: 6, undos: 1 });
  move('5S>4');
  intend('giveUp');
  expect(await attempts()).toMatchObject([{ moves: `${OPENING} 6S>4 5S>4` }]);
});

test('with warnings on, each card of a run is weighed, and none moves until the run is asked for again', async () => {
  const { backend, move, intend, view } = await playing('alaska', '72');
  move(
    `${TO_A_ROW} 2C>f 3C>f ` +
      '4C>f 5C>f 6C>f 7C>f 8C>f 9C>f TD>6 KS>2 QH>4 2S>f 3S>f 4S>f 5S>f 6S>f 7S>f 8S>f 9S>f TS>f AH>3 5D>f 6D>f 7D>f',
  );
  const { piles } = view();
  backend.settings.set('warnCostly', true);
  await expect(intend('move', { move: 'JD>0' })).rejects.toThrow(/costly/);
  expect(view()).toMatchObject({ piles, coach: { warning: { asked: 'JD>0', onto: 'TD', chances: [1, 0] } } });
  move('JD>0');
  expect(view().change.moves).toEqual(['9D>0', 'TD>0', 'JD>0']);
});

test('a row goes home by its deepest card, as one undo and without help', async () => {
  const { move, intend, view } = await playing('alaska', '72');
  move(TO_A_ROW);
  const { piles, rowsHome } = view();
  expect(rowsHome).toEqual([...'3456789'].map((rank) => `${rank}C>f0`));
  expect(() => move('2S>f')).toThrow(/Only the last card/);
  move('4C>f0');
  expect(view().change.moves).toEqual(['2C>f', '3C>f', '4C>f']);
  intend('undo');
  expect(view()).toMatchObject({ piles, undos: 1, help: 0 });
});

test('every safe card is played as one undo and without help, up to the next choice between twins', async () => {
  const { intend, view } = await playing('love-a-duck', 'medium-3');
  const { piles } = view();
  intend('playSafe');
  expect(view()).toMatchObject({ step: 1, help: 0, ending: null, can: { playSafe: false } });
  expect(view().moveCount).toBeGreaterThan(4);
  expect(() => intend('playSafe')).toThrow(/No card is sure to be safe/);
  intend('undo');
  expect(view()).toMatchObject({ piles, undos: 1 });
});

test('with finishing by itself off, Finish waits to be asked', async () => {
  const { backend, move, intend, view, attempts } = await playing('alaska', WINS.alaska.deal);
  backend.settings.set('autoFinish', false);
  for (const next of WINS.alaska.line.split(' ')) if (!view().can.finish) move(next);
  expect(view().ending).toBeNull();
  intend('finish');
  expect(view().ending).toBe('won');
  const [{ moves }] = await attempts();
  expect(replay(RULES.alaska, dealt('alaska', '12'), parseMoves(moves)).piles.flat()).toEqual([]);
});
