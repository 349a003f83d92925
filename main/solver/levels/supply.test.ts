import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../../shared/games.ts';
import { dealName, dealPosition } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { ODDS_VERSION } from '../analysis/version.ts';
import { FairnessTest, gradeDeal } from '../index.ts';
import { dealt } from '../testing/positions.ts';
import { hasDecisions } from '../twins/decisions.ts';
import { suppliedDeals, SUPPLY } from './supply.ts';
import { TRIALS } from './trials.ts';

const STALE = 'The supply is stale: run `npm run bench -- deals:supply`';

test('the supply was found by today’s evaluation', () => {
  expect(SUPPLY.evaluation, STALE).toBe(ODDS_VERSION);
});

describe.each(LEVELS)('the supply of %s deals', (level) => {
  test.each(['alaska', 'love-a-duck'] as const)('has enough of %s, all different', (game) => {
    const names = suppliedDeals(game, level).map(dealName);
    expect(new Set(names).size).toBe(names.length);
    expect(names.length).toBeGreaterThan(10);
  });

  test('starts with an Alaska deal of that level that is still fair', () => {
    const [deal] = suppliedDeals('alaska', level);
    const fairness = new FairnessTest('alaska', dealPosition(RULES.alaska, deal));
    const trials = level === 'expert' ? TRIALS : (['glances', 'hints'] as const);
    expect(gradeDeal('alaska', deal).level).toBe(level);
    expect(
      trials.filter((trial) => !fairness.passes(trial)),
      STALE,
    ).toEqual([]);
  });

  test('starts with Love a Duck deals that have their decisions', () => {
    for (const deal of suppliedDeals('love-a-duck', level).slice(0, 3))
      expect(hasDecisions(dealPosition(RULES['love-a-duck'], deal), level)).toBe(true);
  });
});

test('a deal that cannot be won, or that hints lose, is not fair', () => {
  expect(new FairnessTest('alaska', dealt('alaska', 1)).passes('glances')).toBe(false);
  const winnable = new FairnessTest('alaska', dealt('alaska', 50078));
  expect([winnable.passes('glances'), winnable.passes('hints')]).toEqual([true, false]);
});
