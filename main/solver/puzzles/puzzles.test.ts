import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../../shared/games.ts';
import { splitMoves, type Move } from '../../../shared/moves.ts';
import { KINDS_OF } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, isWon, legalMoves } from '../../engine/moves.ts';
import { replay, withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { dealt } from '../../engine/testing/games.ts';
import { keyOf } from '../board/guesses.ts';
import { lockAtBest } from '../locks/lock.ts';
import { quickDraw } from '../random.ts';
import { solve } from '../solve.ts';
import { clueFor, judgeOf, makePuzzle, type Problem, type Puzzle } from './index.ts';
import { hasJustTurned, mayBeWon } from './turn.ts';

const rule = (problem: Problem, moves: readonly Move[], approved = 0) =>
  judgeOf(problem).rule(problem, moves, approved);

/** By the engine's moves alone: every position in which a line from here has just turned a card. */
function turnsFrom(start: Position): Position[] {
  const reached = new Map([[keyOf(start), start]]);
  for (const position of reached.values()) {
    for (const move of hasJustTurned(position) ? [] : legalMoves(RULES.alaska, position)) {
      const next = applyMove(RULES.alaska, position, move);
      // Empty columns are all alike.
      reached.set(keyOf(next).split(',').sort().join(), next);
    }
  }
  return [...reached.values()].filter(hasJustTurned);
}

const isUnlocked = (position: Position): boolean => !lockAtBest(RULES.alaska, position);

function canMeetGoal({ game, goal }: Puzzle, position: Position): boolean {
  return goal === 'turn'
    ? turnsFrom(position).some(isUnlocked)
    : solve(game, position, {}).verdict === 'winnable';
}

describe.each(GAME_IDS)('puzzles of %s', (game) => {
  const rules = RULES[game];
  const puzzles = [650, 750, 850, 1000, 1200].map((rating) => makePuzzle({ game, rating }, BigInt(rating))!);

  test('come from their seed, near the rating that was asked for', () => {
    expect(makePuzzle({ game, rating: 650 }, 650n)).toEqual(puzzles[0]);
    expect(makePuzzle({ game, rating: 650 }, 1n)!.start).not.toEqual(puzzles[0]!.start);
    expect(Math.abs(puzzles[0]!.rating - 650) + Math.abs(puzzles[4]!.rating - 1200)).toBeLessThan(150);
    expect(makePuzzle({ game, rating: 650 }, 1n, () => true)).toBeUndefined();
    expect(new Set(puzzles.map(({ goal }) => goal)).size).toBe(game === 'alaska' ? 2 : 1);
  });

  test('have a line that meets the goal, a trap with a reason, and a clue', () => {
    for (const puzzle of puzzles) {
      const { start, goal, line, trap, kind } = puzzle;
      expect(start).toEqual(withhold(start));
      const end = line.slice(0, -1).reduce((at, move) => replay(rules, at, [move]), start);
      expect((goal === 'win' ? isWon : hasJustTurned)(applyMove(rules, end, line.at(-1)!))).toBe(true);
      expect(rule(puzzle, line)).toMatchObject({ outcome: 'right', fault: { move: trap } });
      const wrong = rule(puzzle, [trap])!;
      expect(wrong).toMatchObject({ outcome: 'wrong', step: 0, fault: { move: trap, reason: { kind } } });
      expect(rule(puzzle, wrong.line)).toMatchObject({ outcome: 'right' });
      expect(clueFor(puzzle, [])).not.toBeNull();
    }
  });

  test('fail exactly at the move that makes the goal impossible', () => {
    const draw = quickDraw(1);
    const outcomes = new Set();
    for (const puzzle of [...puzzles, ...puzzles, ...puzzles]) {
      const moves: Move[] = [];
      for (let [position, ruling] = [puzzle.start, rule(puzzle, [])]; !ruling && moves.length < 25;) {
        const legal = legalMoves(rules, position);
        moves.push(legal[draw(legal.length)]!);
        position = applyMove(rules, position, moves.at(-1)!);
        ruling = rule(puzzle, moves, moves.length - 1);
        expect(ruling?.outcome === 'wrong', moves.join(' ')).toBe(!canMeetGoal(puzzle, position));
        outcomes.add(ruling?.outcome);
      }
    }
    expect(outcomes).toEqual(new Set([undefined, 'right', 'wrong']));
  });

  test.each(KINDS_OF[game])('can be asked for by the kind %s', (kind) => {
    expect(makePuzzle({ game, rating: 700, kind }, 3n)).toMatchObject({ kind });
  });

  test.runIf(game === 'alaska')('accept no line that is lost however the unknown cards lie', () => {
    const accepted = puzzles
      .filter(({ goal }) => goal === 'turn')
      .flatMap(({ start }) => turnsFrom(start).filter(isUnlocked));
    expect(accepted.length).toBeGreaterThan(0);
    expect(accepted.filter((arrival) => !mayBeWon(rules, arrival))).toEqual([]);
  });
});

test('a mistake is judged by where a line arrives, whatever the order of its moves', () => {
  const problem: Problem = {
    game: 'alaska',
    start: withhold(dealt('alaska', '12')),
    goal: 'bestTurn',
    trap: '6S>0',
  };
  // No single move of the first order gives away 5 points, and either way the chance falls from 70% to 58%.
  for (const line of ['4S>0 JC>2 JS>6', 'JC>2 4S>0 JS>6'].map(splitMoves)) {
    expect(rule(problem, line.slice(0, 1))).toBeNull();
    expect(rule(problem, line)).toMatchObject({ outcome: 'wrong', fault: { move: 'JC>2' } });
  }
  expect(rule(problem, splitMoves('7C>3 TS>6 6C>3 AS>5'))).toMatchObject({ outcome: 'right' });
  expect(rule(problem, ['6S>0'])).toMatchObject({ outcome: 'wrong', fault: { move: '6S>0' } });
});
