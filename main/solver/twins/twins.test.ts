import { expect, test } from 'vitest';
import { explainClaims } from '../../../shared/claims.ts';
import { wordWhy } from '../../../shared/testing/word-why.ts';
import { LEVELS } from '../../../shared/games.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import { dealPosition, parseDeal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, isWon, legalMoves } from '../../engine/moves.ts';
import { parseMoves, replay } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { isSoundChain } from '../testing/chains.ts';
import { canBeWon } from '../testing/positions.ts';
import { chainAfter } from './chain.ts';
import { hasDecisions, surveyDecisions } from './decisions.ts';

const rules = RULES['love-a-duck'];
const deal = (name: string) => dealPosition(rules, parseDeal(rules, name));

test('every chain is sound, and nearly every losing move has one', () => {
  const [used, all] = [new Set<string>(), [] as boolean[]];
  for (const name of LEVELS.flatMap((level) => [1, 2, 3, 4, 5, 6].map((number) => `${level}-${number}`))) {
    const start = deal(name);
    for (const line of surveyDecisions(start).traps()) {
      const [before, move] = [replay(rules, start, line.slice(0, -1)), line.at(-1)!];
      const after = applyMove(rules, before, move);
      expect([canBeWon(rules.id, before), canBeWon(rules.id, after)], `${name} ${line}`).toEqual([
        true,
        false,
      ]);
      const chain = chainAfter(rules, after, leadOf(move));
      all.push(chain !== undefined);
      if (!chain) continue;
      expect(isSoundChain(rules, before, move, chain), `${name} ${line}`).toBe(true);
      for (const [index, { id }] of chain.entries()) {
        expect(isSoundChain(rules, before, move, chain.toSpliced(index, 1)), `${name} ${line}`).toBe(false);
        used.add(id);
      }
    }
  }
  expect(used.size).toBe(7);
  expect(all.filter(Boolean).length / all.length).toBeGreaterThan(0.85);
});

test('a move that keeps the win has no chain against it', () => {
  for (let at = deal('expert-3'); !isWon(at);) {
    const sound = legalMoves(rules, at).filter((move) => canBeWon(rules.id, applyMove(rules, at, move)));
    for (const move of sound)
      expect(chainAfter(rules, applyMove(rules, at, move), leadOf(move))).toBeUndefined();
    at = applyMove(rules, at, sound.at(-1)!);
  }
});

/** By the engine: the pairs of which one twin was ever free to lose, on the way to win that meets the fewest. */
function fewestMet(at: Position, met: string[], known: Map<string, number>): number {
  const key = `${at.piles} ${met}`;
  if (isWon(at)) return met.length;
  if (!known.has(key)) {
    const wins = (move: Move) => fewestMet(applyMove(rules, at, move), [], known) < Infinity;
    const legal = legalMoves(rules, at);
    const traps = legal.filter((move) => !wins(move)).map(leadOf);
    const more = [...new Set([...met, ...traps])].sort();
    const onward = legal.filter(wins).map((move) => fewestMet(applyMove(rules, at, move), more, known));
    known.set(key, Math.min(...onward));
  }
  return known.get(key)!;
}

test.each(['hard-4', 'expert-1', 'expert-2'])(
  'the decisions of %s are counted as the engine meets them',
  (name) => {
    expect(surveyDecisions(deal(name)).fewest).toBe(fewestMet(deal(name), [], new Map()));
  },
);

test('a deal that can be won without a choice has too few decisions', () => {
  expect([surveyDecisions(deal('easy-1')).fewest, hasDecisions(deal('easy-1'), 'easy')]).toEqual([0, false]);
});

test('the last move of the lesson is a decision, with the shortest of chains', () => {
  const moves = parseMoves(rules.lesson.moves);
  const twin = rules.twinOf!(leadOf(moves.at(-1)!));
  const after = replay(rules, deal(rules.lesson.deal), moves.with(-1, `${twin}>f`));
  expect(wordWhy(explainClaims(chainAfter(rules, after, twin)!, 'unplayed'))).toBe(
    'The 4 of spades would take the foundation, so its twin, the 4 of clubs, would have to wait for another. ' +
      'But the 4 of clubs blocks the 2 of spades, which its foundation would need first.',
  );
});
