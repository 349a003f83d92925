import { describe, expect, test } from 'vitest';
import { isFaceUp, type Card } from '../../../shared/cards.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import { cardsOfLock, explainLock } from '../../../shared/locks.ts';
import { goesHome, leadOf, splitMoves } from '../../../shared/moves.ts';
import { wordWhy } from '../../../shared/testing/word-why.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, legalMoves, locate } from '../../engine/moves.ts';
import { withhold, writePiles } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import * as games from '../../engine/testing/games.ts';
import { hasReference, referenceLines } from '../../engine/testing/reference.ts';
import { guesses } from '../board/guesses.ts';
import { solve } from '../solve.ts';
import { dealt, forSeeds, playAll, randomGame } from '../testing/positions.ts';
import { findLock } from './lock.ts';

const after = (game: GameId, deal: string, moves: string): Position =>
  playAll(game, games.dealt(game, deal), splitMoves(moves));

/** By the engine alone, the cards that move and that go home, in the nearest few hundred positions. */
function tryEveryLine(game: GameId, start: Position) {
  const [moved, home] = [new Set<Card>(), new Set<Card>()];
  const reached = new Map([[writePiles(start).join(), start]]);
  for (const position of reached.values()) {
    if (reached.size > 400) break;
    for (const move of legalMoves(RULES[game], position)) {
      moved.add(leadOf(move));
      if (goesHome(move)) home.add(leadOf(move));
      const next = applyMove(RULES[game], position, move);
      reached.set(writePiles(next).join(), next);
    }
  }
  return { moved, home, isWon: [...reached.values()].some(({ piles }) => piles.flat().length === 0) };
}

test('a lock names the few cards that hold each other, and all that can never go home', () => {
  const moves = '5D>5 KD>1 QH>5 6H>2 3C>0 6D>5 9C>0 4D>6';
  expect(findLock('alaska', after('alaska', '20434392', moves))).toBeNull();
  const lock = findLock('alaska', after('alaska', '20434392', `${moves} 2S>5`))!;
  expect(cardsOfLock(lock.proof)).toEqual(['AS', '2S', '3S']);
  expect(wordWhy(explainLock(lock.proof))).toBe(
    'The 2 of spades blocks the Ace of spades for good, and cannot go home before it. ' +
      'The blocking card could only move onto the 3 of spades, which is stuck under the Ace of spades.',
  );
  expect(lock.cards).toEqual(expect.arrayContaining(['AS', '2S', '3S']));
});

test('a table on which no card can be turned up is locked, though moves remain', () => {
  const position = after('alaska', games.CIRCLING.deal, games.CIRCLING.move);
  expect(legalMoves(RULES.alaska, position)).not.toEqual([]);
  expect(findLock('alaska', position)?.proof.kind).toBe('sealed');
});

test('the wrong twin locks Love a Duck at once', () => {
  const { deal, line } = games.EARLY_WRONG_TWIN;
  expect(findLock('love-a-duck', after('love-a-duck', deal, line.slice(0, -5)))).toBeNull();
  expect(cardsOfLock(findLock('love-a-duck', after('love-a-duck', deal, line))!.proof)).toContain('3H');
});

test.skipIf(!hasReference)('each reference game is locked by its last move, and not before', () => {
  for (const { deal, moves } of referenceLines('alaska-locked-positions')) {
    expect(findLock('alaska', after('alaska', deal, moves))?.cards.length, deal).toBeGreaterThan(0);
    expect(findLock('alaska', after('alaska', deal, moves.replace(/ \S+$/, ''))), deal).toBeNull();
  }
});

describe.each(GAME_IDS)('%s', (game) => {
  test('no position on the way to a win is locked', () => {
    let wins = 0;
    forSeeds(game === 'alaska' ? 15 : 5, (seed) => {
      let position = randomGame(game, dealt(game, 1 + (seed % 1e6)), seed, seed % 8).positions.at(-1)!;
      const { line = [] } = solve(game, position, { positions: 3000 });
      wins += Number(line.length > 0);
      for (const move of line) {
        expect(findLock(game, position)).toBeNull();
        position = applyMove(RULES[game], position, move);
      }
    });
    expect(wins).toBeGreaterThan(1);
  });

  test('what a lock says holds on every line, however the face-down cards lie', () => {
    let checked = 0;
    forSeeds(game === 'love-a-duck-classic' ? 12 : 40, (seed) => {
      const position = randomGame(game, dealt(game, 1 + (seed % 1e6)), seed, 10 + (seed % 40)).positions.at(
        -2,
      )!;
      const lock = findLock(game, position);
      expect(findLock(game, withhold(position))).toEqual(lock);
      if (!lock) return;
      const faceUp = position.piles.flat().filter(isFaceUp);
      const named = lock.proof.kind === 'chain' ? lock.cards : [...lock.cards, ...cardsOfLock(lock.proof)];
      expect(faceUp).toEqual(expect.arrayContaining(named));
      const guessed = guesses(position);
      for (const laid of game === 'alaska' ? [position, guessed.next().value] : [position]) {
        const tried = tryEveryLine(game, laid);
        checked++;
        expect(tried.isWon).toBe(false);
        expect(lock.cards.filter((card) => tried.home.has(card))).toEqual([]);
        const { proof } = lock;
        if (proof.kind === 'sealed') expect(proof.leads.filter((card) => tried.moved.has(card))).toEqual([]);
        if (proof.kind !== 'knot') continue;
        expect(lock.cards).toContain(proof.card);
        expect(tried.moved).not.toContain(proof.blocker);
        for (const place of proof.places) {
          expect(RULES[game].buildsOn(proof.blocker, place.card)).toBe(true);
          expect(!!locate(position, place.card)).toBe(place.why === 'held' || place.why === 'above');
          if (place.why === 'held') expect(tried.moved).not.toContain(place.holder);
        }
      }
    });
    expect(checked).toBeGreaterThan(4);
  });
});

test('the last move of Alaska’s lesson turns up a card and makes the lock that it marks', () => {
  const { deal, moves, named } = RULES.alaska.lesson;
  const before = moves.replace('7H>6', '6H>6 7H>6').replace(' 3D>5', '');
  expect(solve('alaska', after('alaska', deal, `${before} 2D>f`), {}).verdict).toBe('winnable');
  expect(cardsOfLock(findLock('alaska', after('alaska', deal, `${before} 3D>5`))!.proof)).toEqual(named[8]);
});
