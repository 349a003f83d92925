// The commands that study games. Each yields the objects to print.
import { randomBytes, randomInt } from 'node:crypto';
import * as v from 'valibot';
import { InputError } from '../../shared/errors.ts';
import type { DealChoice } from '../../shared/games.ts';
import { wordMessage } from '../../shared/messages/index.ts';
import type { Move } from '../../shared/moves.ts';
import { dealName, dealPosition, parseDeal, type Deal } from '../engine/deals.ts';
import { isWon, legalMoves, statusOf } from '../engine/moves.ts';
import { parseMoves, parsePosition, replay, writePiles } from '../engine/notation.ts';
import type { Position, Rules } from '../engine/rules.ts';
import { advise, analysePlay, findLock, pickDeal, solve, unaidedGame } from '../solver/index.ts';
import { suppliedDeals } from '../solver/levels/supply.ts';
import { makePuzzle } from '../solver/puzzles/index.ts';
import { shuffled } from '../solver/random.ts';
import { linesOf } from '../store/lines.ts';
import { checked, dealText, parseJsonObject } from '../store/validation.ts';

const question = v.object({
  deal: v.nullish(dealText),
  piles: v.nullish(v.array(v.string())),
  foundations: v.nullish(v.array(v.string())),
  moves: v.nullish(v.string(), ''),
});

interface Asked {
  start: Position;
  moves: Move[];
  /** After the moves. */
  position: Position;
}

function askedOn(rules: Rules, text: string): Asked {
  const { deal, piles, foundations, moves } = checked(question, parseJsonObject(text));
  if (!piles && typeof deal !== 'string') throw new InputError('cli.noPosition');
  const start = piles
    ? parsePosition(rules, piles, foundations ?? undefined)
    : dealPosition(rules, parseDeal(rules, deal!));
  const line = parseMoves(moves);
  return { start, moves: line, position: replay(rules, start, line) };
}

/** Answers each line of standard input before reading the next, and goes on after a bad one. */
async function* answerLines(rules: Rules, answer: (asked: Asked) => object): AsyncGenerator<object> {
  for await (const line of linesOf(process.stdin)) {
    try {
      const text = line.read();
      if (text) yield answer(askedOn(rules, text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { error: wordMessage(error.reason) };
    }
  }
}

export function* dealAll(rules: Rules, deals: Iterable<Deal>): Generator<object> {
  for (const deal of deals) yield { deal: dealName(deal), piles: writePiles(dealPosition(rules, deal)) };
}

export function replayLines(rules: Rules): AsyncGenerator<object> {
  return answerLines(rules, ({ position }) => {
    const legal = legalMoves(rules, position);
    const { foundations } = position;
    return {
      piles: writePiles(position),
      foundations,
      legal: legal.join(' '),
      status: statusOf(position, legal),
    };
  });
}

export function hintLines(rules: Rules): AsyncGenerator<object> {
  return answerLines(rules, ({ position }) => ({
    line: advise(rules.id, position).line.join(' '),
    locked: findLock(rules.id, position)?.cards ?? [],
  }));
}

export function analyseLines(rules: Rules): AsyncGenerator<object> {
  return answerLines(rules, ({ start, moves, position }) => {
    const { figures, moves: steps } = analysePlay(unaidedGame(rules.id, start, moves));
    return {
      par: figures.par,
      result: Number(isWon(position)),
      luck: figures.luck,
      cost: figures.cost,
      accuracy: figures.accuracy,
      steps: steps.map(({ move, chance, cost, luck, best }) => ({
        move,
        chance,
        cost,
        luck,
        best: best?.join(' ') ?? null,
      })),
    };
  });
}

export function* solveAll(rules: Rules, deals: Iterable<Deal>, ms: number): Generator<object> {
  for (const deal of deals) {
    const position = dealPosition(rules, deal);
    const startedAt = performance.now();
    const { verdict, line } = solve(rules.id, position, { ms });
    const spentMs = Number((performance.now() - startedAt).toFixed(2));
    yield { deal: dealName(deal), verdict, ms: spentMs, line: line?.join(' ') };
  }
}

export function* pickSome(rules: Rules, choice: DealChoice, count: number): Generator<object> {
  // As for a new profile: the deals that ship, in any order, and then fresh ones.
  const shipped = choice === 'any' ? [] : shuffled(suppliedDeals(rules.id, choice), randomInt);
  for (let picked = 0; picked < count; picked++) {
    const deal = shipped[picked] ?? pickDeal(rules.id, choice, randomBytes(8).readBigUInt64LE()).deal;
    yield { deal: dealName(deal) };
  }
}

export function* makePuzzles({ id: game }: Rules, asked: number, count: number): Generator<object> {
  const made = new Set<string>();
  while (made.size < count) {
    const { start, goal, rating, line } = makePuzzle(
      { game, rating: asked },
      randomBytes(8).readBigUInt64LE(),
    )!;
    const piles = writePiles(start);
    if (made.has(String(piles))) continue;
    made.add(String(piles));
    yield { piles, foundations: start.foundations, goal, rating, line: line.join(' ') };
  }
}
