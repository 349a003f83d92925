import { expect, test } from 'vitest';
import { storyOf } from './story.ts';

const sound = (chance = 0.6) => ({ chance, playedChance: chance, cost: 0, fault: null, trap: null });
const costing = (cost, chance = 0.6) => ({
  chance,
  playedChance: chance - cost,
  cost,
  fault: {},
  trap: null,
});

/** `lostAt` is the move after which no win was left with every card known: -1 if there never was one. */
function told(moves, { lostAt = Infinity, result = 'lost', fair = null, takenBack = [] }) {
  const verdicts = [0, ...moves].map((_, step) => (step > lostAt ? 'lost' : 'winnable'));
  const turningPoint = moves[lostAt] ? { step: lostAt } : null;
  const findings = {
    moves: moves.map((move, step) => ({ ...move, step })),
    takenBack,
    hindsight: { verdicts, turningPoint },
  };
  return Object.values(storyOf(findings, { result, fair }));
}

test('a loss is told by the move that lost it, and whether that could be seen', () => {
  expect(told([sound(), costing(0.6)], { lostAt: 1 })).toEqual(['seen', { step: 1 }, null]);
  expect(told([sound(), costing(0.2)], { lostAt: 1 })).toEqual(['risked', { step: 1 }, null]);
  expect(told([sound(), sound()], { lostAt: 1 })).toEqual(['unseen', { step: 1 }, null]);
  expect(told([sound()], { lostAt: -1 })).toEqual(['neverWinnable', { step: 0 }, null]);
  expect(told([sound()], {})).toEqual(['stopped', { step: 1 }, null]);
});

test('a deal that is not fair takes the blame only for a loss with no mistake', () => {
  expect(told([sound(), costing(0.05)], { lostAt: 0, fair: false })).toEqual(['unfair', { step: 0 }, null]);
  expect(told([sound(), costing(0.3)], { lostAt: 0, fair: false })).toEqual([
    'unseen',
    { step: 0 },
    { step: 1 },
  ]);
  expect(told([sound()], { lostAt: 0, fair: true })[0]).toBe('unseen');
});

test('a win is told by its closest call', () => {
  const won = { result: 'won' };
  expect(told([costing(0.1), costing(0.3)], won)).toEqual(['wonDespite', { step: 1 }, null]);
  expect(told([costing(0.1)], { ...won, takenBack: [costing(0.3)] })).toEqual([
    'wonAfterUndo',
    { takenBack: 0 },
    null,
  ]);
  expect(told([sound(1), { ...sound(1), trap: {} }], won)).toEqual(['wonPastTrap', { step: 1 }, null]);
  expect(told([costing(0.03), sound(0.3), costing(0.05)], won)).toEqual(['wonWithSlip', { step: 2 }, null]);
  expect(told([sound(0.5), sound(0.3), sound(1)], won)[0]).toBe('won');
});
