import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../shared/games.ts';
import { dealPosition, parseDeal, shuffledDeck } from './deals.ts';
import { RULES } from './games/index.ts';
import { winningChance } from './games/love-a-duck-chance.ts';
import { isWon, legalMoves } from './moves.ts';
import { parseMoves, parsePosition, replay, writePiles } from './notation.ts';
import { hasReference, referenceLines } from './testing/reference.ts';

describe.skipIf(!hasReference)('the reference games', () => {
  test('every shuffle agrees', () => {
    for (const { deal, deck } of referenceLines('shuffles')) {
      expect(shuffledDeck(BigInt(deal)).join(' '), deal).toBe(deck);
    }
  });

  test.each(GAME_IDS)('every playout of %s agrees', (game) => {
    const rules = RULES[game];
    for (const { deal, piles, steps, final } of referenceLines(`${game}-playouts`)) {
      if (deal) expect(writePiles(dealPosition(rules, parseDeal(rules, deal)))).toEqual(piles);
      let position = parsePosition(rules, piles);
      for (const { legal, play } of steps) {
        expect(legalMoves(rules, position).join(' ')).toBe(legal);
        if (play) position = replay(rules, position, [play]);
      }
      expect(writePiles(position)).toEqual(final);
      expect(parsePosition(rules, final, position.foundations)).toEqual(position);
    }
  });

  test('every chance in Love a Duck agrees', () => {
    for (const { piles, chance } of referenceLines('love-a-duck-playouts')) {
      expect(winningChance(piles)).toBeCloseTo(chance, 12);
    }
  });

  test.each(['alaska', 'love-a-duck-classic'])('every winning line of %s wins', (game) => {
    const rules = RULES[game];
    for (const { deal, line } of referenceLines(`${game}-verdicts`).filter(({ line }) => line)) {
      expect(isWon(replay(rules, dealPosition(rules, parseDeal(rules, deal)), parseMoves(line))), deal).toBe(
        true,
      );
    }
  });
});
