import { expect, test } from 'vitest';
import { fullDealName, readDealName } from './deal-name.ts';
import { GAME_IDS } from './games.ts';

const read = (text) => readDealName(text, ['love-a-duck']);

test.each(GAME_IDS)('a copied deal of %s keeps its game', (game) => {
  for (const deal of ['617', 'hard-7']) expect(read(fullDealName({ game, deal }))).toEqual({ game, deal });
});

test.each([
  ['Classic 617', 'love-a-duck-classic', '617'],
  ['“love-a-duck”: Easy 5', 'love-a-duck', 'Easy 5'],
  ['ALASKA ms617', 'alaska', 'ms617'],
  ['alaska #1,234', 'alaska', '#1,234'],
  ['Alaska-27380765364592631808', 'alaska', '27380765364592631808'],
  ['alaska-ms617.pso', 'alaska', 'ms617'],
  ['Alaska - 617', 'alaska', '617'],
  ['Love a Duck-32001.pso', 'love-a-duck-classic', '32001'],
  ['loveaduck-ms617', 'love-a-duck-classic', 'ms617'],
  ['love-a-duck-617', 'love-a-duck', '617'],
  ['Love a Duck-hard-7', 'love-a-duck', 'hard-7'],
  ['-617', undefined, '-617'],
  ['easy-939173894', 'love-a-duck', 'easy-939173894'],
  ['617', undefined, '617'],
  ['ms617', undefined, 'ms617'],
  ['Golf 617', undefined, 'Golf 617'],
  ['uneasy-1', undefined, 'uneasy-1'],
  ['Alaska', undefined, 'Alaska'],
])('%j is a deal of %s', (text, game, deal) => expect(read(text)).toEqual({ game, deal }));

test('a level tells no game where two have such names', () => {
  expect(readDealName('easy-1', ['alaska', 'love-a-duck']).game).toBeUndefined();
});
