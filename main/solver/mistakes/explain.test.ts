// Each claim is checked here from the engine's rules alone, with none of the code that made it.
import { describe, expect, test } from 'vitest';
import { colourOf, DECK, isFaceUp, rankOf, suitOf, turnUp, type Card } from '../../../shared/cards.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import type { Claim } from '../../../shared/claims.ts';
import { cardsNamed, explainClaims } from '../../../shared/claims.ts';
import { wordWhy } from '../../../shared/testing/word-why.ts';
import type { Move } from '../../../shared/moves.ts';
import { dealPosition, parseDeal } from '../../engine/deals.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove, hasFaceDown, isWon, legalMoves, locate } from '../../engine/moves.ts';
import { parseMoves, parsePosition, replay, withhold } from '../../engine/notation.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { guesses, hasSecrets } from '../board/guesses.ts';
import { advise, judgeMove, solve } from '../index.ts';
import { quickDraw } from '../random.ts';
import { isSoundChain, liesOver } from '../testing/chains.ts';
import { dealt } from '../testing/positions.ts';
import { explainMistake } from './explain.ts';

const wordMistake = ({ claims }, mood = 'played') => wordWhy(explainClaims(claims, mood));

interface Case {
  rules: Rules;
  before: Position;
  move: Move;
  best: Move[];
}

function describeMove(rules: Rules, before: Position, move: Move) {
  const [card, to] = move.split('>') as [Card, string];
  const { pile, index } = locate(before, card)!;
  const target = to === 'f' ? undefined : before.piles[Number(to)];
  const hidden = before.piles[pile].filter((other) => !isFaceUp(other)).length;
  const lands = target ? (target.at(-1) ?? 'space') : 'home';
  return {
    card,
    pile,
    index,
    lands,
    turns: index > 0 && index === hidden,
    after: applyMove(rules, before, move),
  };
}

/** The cards seen to move in random play. With `blind`, a card that turns up stays unknown and takes nothing. */
function seenMoving(rules: Rules, start: Position, blind: boolean) {
  const draw = quickDraw(1);
  const layouts = guesses(start);
  const moved = new Set<string>();
  for (let run = 0; run < 6; run++) {
    let at = blind ? withhold(start) : layouts.next().value;
    for (let step = 0; step < 30; step++) {
      const legal = legalMoves(rules, at);
      if (legal.length === 0) break;
      for (const move of legal) moved.add(move.slice(0, 2));
      at = applyMove(rules, at, legal[draw(legal.length)]);
    }
  }
  return moved;
}

function holds({ id, cards, numbers }: Claim, { rules, before, move, best }: Case): boolean {
  const { card, other, base, taker, blocker } = cards;
  const played = describeMove(rules, withhold(before), move);
  const after = applyMove(rules, before, move);
  let at = withhold(before);
  const line = best.map((step) => {
    const described = describeMove(rules, at, step);
    at = described.after;
    return described;
  });
  const unseen = before.piles
    .flat()
    .filter((any) => !isFaceUp(any))
    .map(turnUp) as Card[];
  const inPlay = before.piles.flat().map(turnUp) as Card[];
  const puts = (lead: Card, place: string) => line.some((step) => step.card === lead && step.lands === place);
  const stranded = (lead: Card) => !seenMoving(rules, played.after, true).has(lead);
  const stuck = () => !seenMoving(rules, after, false).has(blocker);
  const sentHome = played.card === card && played.lands === 'home';
  const tookSpace = played.card === card && played.lands === 'space';
  const isRival = (place: Card) => other !== played.card && rules.buildsOn(other, place);
  const isOnlyTaker = () => String(inPlay.filter((any) => rules.buildsOn(other, any))) === taker;
  const joined = (upper: Card, lower: Card) =>
    locate(after, upper)!.pile === locate(after, lower)!.pile && liesOver(rules, after, upper, lower);
  const wereApart = () => locate(before, other)!.pile !== locate(before, taker)!.pile;

  const checks: Record<Claim['id'] & `why.${string}`, () => boolean> = {
    'why.wrongTwin': () =>
      sentHome &&
      rankOf(card) === rankOf(other) &&
      colourOf(card) === colourOf(other) &&
      best.indexOf(`${other}>f`) >= 0 &&
      best.indexOf(`${other}>f`) < best.indexOf(`${card}>f`),
    'why.homeTooSoon': () => sentHome && puts(other, card) && stranded(other),
    'why.removesPlace': () => sentHome && isRival(card),
    'why.removesUnseen': () => sentHome && unseen.some((any) => rules.buildsOn(any, card)),
    'why.takenPlace': () => played.lands === base && puts(other, base) && stranded(other),
    'why.coversPlace': () => played.lands === base && isRival(base),
    'why.coversUnseen': () => played.lands === base && unseen.some((any) => rules.buildsOn(any, base)),
    'why.takenSpace': () => tookSpace && puts(other, 'space') && stranded(other),
    'why.fillsSpace': () => tookSpace && other !== card && puts(other, 'space'),
    'why.idleKing': () => tookSpace && !played.turns,
    'why.noKing': () =>
      played.card === card &&
      after.piles[played.pile].length === 0 &&
      after.piles.every((pile) => !pile.slice(1).some((any) => any.startsWith('K'))),
    'why.coversHomeward': () => played.lands === base && puts(base, 'home'),
    'why.underOnlyTaker': () => isOnlyTaker() && joined(taker, other),
    'why.overOnlyTaker': () => isOnlyTaker() && joined(other, taker),
    'why.underTaker': () => wereApart() && joined(taker, other) && puts(other, taker) && stranded(other),
    'why.overTaker': () => wereApart() && joined(other, taker) && puts(other, taker) && stranded(other),
    'why.wrongWayRound': () =>
      played.card === card && played.lands === other && puts(other, card) && line.at(-1)!.card === other,
    'why.spoilsTurn': () => {
      const last = line.at(-1)!;
      return last.card === other && last.turns && stranded(other);
    },
    'why.shallowTurn': () => {
      const last = line.at(-1)!;
      const depths = String([played.index, last.index]) === String([numbers!.count, numbers!.more]);
      return (
        played.card === card &&
        played.turns &&
        last.card === other &&
        last.turns &&
        depths &&
        played.index < last.index
      );
    },
    'why.deadEnd': () => played.card === card,
    'why.deadlock': () =>
      liesOver(rules, after, blocker, card) &&
      stuck() &&
      (rules.buildsOn(blocker, card) ||
        (rankOf(blocker) === rankOf(card) + 1 && rules.foundation.wanted(card, 0).includes(blocker))),
    'why.unreachable': () => liesOver(rules, after, blocker, card) && stuck(),
    'why.stuck': stuck,
  };
  return checks[id]();
}

/**
 * While there are secrets a claim must be true of any move but the coach's, whatever the evaluation makes of it.
 * Without them, of any move that loses.
 */
function* casesOf(game: GameId, seed: number): Generator<Case> {
  const rules = RULES[game];
  const draw = quickDraw(seed);
  const budget = { positions: 3000 };
  for (let before = dealt(game, seed), turns = 0; turns < 60;) {
    const line = hasSecrets(before) ? advise(game, before).line : (solve(game, before, budget).line ?? []);
    if (line.length === 0) return;
    for (const [index, hinted] of line.slice(0, 60 - turns).entries()) {
      const others = legalMoves(rules, before).filter((move) => move !== hinted);
      const move = others[draw(others.length || 1)];
      const loses = () => solve(game, applyMove(rules, before, move), budget).verdict === 'lost';
      if (move && hasSecrets(before)) yield { rules, before, move, best: line.slice(index) };
      else if (move && loses()) yield { rules, before, move, best: judgeMove(game, before, move).best! };
      before = applyMove(rules, before, hinted);
      turns++;
    }
  }
}

const explain = ({ rules, before, move, best }: Case) =>
  explainMistake(rules.id, before, move, { cost: 1, best });

const SEEDS = { alaska: process.env.SOAK ? 6 : 3, 'love-a-duck': 10, 'love-a-duck-classic': 12 };

test.each(GAME_IDS)('every claim is true of its position, and names only visible cards, in %s', (game) => {
  const claimed = new Set<string>();
  for (let seed = 1; seed <= SEEDS[game]; seed++) {
    for (const example of casesOf(game, seed)) {
      const reason = explain(example);
      if (!reason) continue;
      const label = `deal ${seed}, ${example.move}: ${wordMistake(reason)}`;
      const { rules, before, move } = example;
      const isChain = reason.claims[0].id === 'chain.takes';
      for (const claim of reason.claims) {
        expect(
          isChain ? isSoundChain(rules, before, move, reason.claims) : holds(claim, example),
          label,
        ).toBe(true);
        claimed.add(claim.id);
      }
      expect(cardsNamed(reason.claims)[0], label).toBe(move.slice(0, 2));
      if (hasFaceDown(before)) expect(reason.better, label).toEqual(example.best);
      else expect(isWon(replay(rules, before, reason.better)), label).toBe(true);
      if (reason.keyMove) expect(cardsNamed(reason.claims), label).toContain(reason.keyMove.slice(0, 2));
      expect(
        cardsNamed(reason.claims).filter((card) => !locate(example.before, card)),
        label,
      ).toEqual([]);
      if (hasSecrets(example.before))
        expect(explain({ ...example, before: guesses(example.before).next().value }), label).toEqual(reason);
    }
  }
  expect(claimed.size).toBeGreaterThanOrEqual(
    { alaska: 8, 'love-a-duck': 3, 'love-a-duck-classic': 4 }[game],
  );
});

/** A made-up position of Alaska. Each `??` takes one of the cards that are neither shown nor home. */
function alaska(piles: string, foundations: string, move: Move, best: string): Case {
  const tops = foundations.split(',');
  const isHome = (card: Card) =>
    tops.some((top) => top[1] === suitOf(card) && rankOf(top as Card) >= rankOf(card));
  const spare = DECK.filter((card) => !piles.includes(card) && !isHome(card));
  const texts = piles.split('/').map((pile) => pile.replace(/\?\?/g, () => spare.pop()!.toLowerCase()));
  texts[6] = `${spare.join(' ').toLowerCase()} ${texts[6]}`;
  return {
    rules: RULES.alaska,
    before: parsePosition(RULES.alaska, texts, tops),
    move,
    best: parseMoves(best),
  };
}

describe('the rarer reasons', () => {
  test.each([
    ['?? 3C/?? 4C 2H/?? 9D/?? 9H/?? 9S/?? JD/JH', '2C,,,', '3C>f', '4C>0', 'why.homeTooSoon'],
    ['?? 3C/?? 5H/?? 6H/?? 9H/?? 9S/?? JD/JH', '2C,,,', '3C>f', '5H>2', 'why.removesUnseen'],
    ['AC/?? 2C 5H/?? 6H/?? 9H/?? 9S/?? JD/JH', ',,,', 'AC>f', '2C>0', 'why.removesPlace'],
    ['5S/?? 6S/?? 5H/?? 6H/?? 9S/?? JD/JH', ',,,', '5S>1', '5H>3', 'why.noKing'],
    ['/?? KS/?? 2D KH/?? 6H/?? 9S/?? JD/JH', ',,,', 'KH>0', 'KS>0', 'why.takenSpace'],
    ['/?? 5H/?? 2D KH/?? 6H/?? 9S/?? JD/JH', ',,,', 'KH>0', '5H>3', 'why.idleKing'],
    ['?? 6C 9D/?? 8D 7C/?? 5H/?? 6H/?? 9S/?? JD/JH', '5C,,,', '8D>0', '5H>3', 'why.underOnlyTaker'],
    ['?? 7C 9D/?? 8D 6C/?? 5H/?? 6H/?? 9S/?? JD/JH', '5C,,,', '8D>0', '5H>3', 'why.overOnlyTaker'],
    ['?? 6C 9D/?? 8D 7C/?? 2H/?? 6H/?? 9S/?? JD/JH', ',,,', '8D>0', '6C>1', 'why.underTaker'],
    ['?? 7C AD/?? 2D 6C/?? 2H/?? 6H/?? 9S/?? JD/JH', ',,,', '2D>0', 'AD>f 6C>0', 'why.overTaker'],
  ])('%s with %s home, after %s', (piles, foundations, move, best, id) => {
    const example = alaska(piles, foundations, move as Move, best);
    const [claim] = explain(example)!.claims;
    expect(claim.id).toBe(id);
    expect(holds(claim, example)).toBe(true);
  });
});

test('no reason is claimed for a move without a cost, for one that nothing explains, or once cancelled', () => {
  const { rules, before, move, best } = alaska(
    '?? 3C/?? 4C/?? 9D/?? 9H/?? 9S/?? JD/JH',
    '2C,,,',
    '3C>f',
    '4C>0',
  );
  expect(explainMistake(rules.id, before, move, { cost: 0, best })).toBeNull();
  expect(explainMistake(rules.id, before, move, { cost: 1, best }, () => true)).toBeNull();
  expect(explain(alaska('?? KC/?? 5H/?? 6H/?? 9H/?? 9S/?? JD/JH', 'QC,,,', 'KC>f', '5H>2'))).toBeNull();
});

describe('reasons that once misled', () => {
  /** The reason for each losing move that is met on the way to a win. */
  function* reasonsIn(game: GameId, deal: string, move: Move) {
    const rules = RULES[game];
    let before = dealPosition(rules, parseDeal(rules, deal));
    for (const hinted of advise(game, before).line) {
      const judged = legalMoves(rules, before).includes(move) && judgeMove(game, before, move);
      if (judged && judged.cost) yield { before, reason: explainMistake(game, before, move, judged)! };
      before = applyMove(rules, before, hinted);
    }
  }

  function reasonAt(game: GameId, piles: string, move: Move) {
    const position = parsePosition(RULES[game], piles.split(','));
    return explainMistake(game, position, move, judgeMove(game, position, move))!;
  }

  test('a move that was not played is told by what it would do', () => {
    const reason = reasonAt(
      'love-a-duck',
      'TD,JC,KC,QD,9H,QS,8D,QH,7D,3S,JD,9S,7S,8C,JS,TC,KS,KD,TH,TS,9D,3H,KH,JH,5C,QC,6C,8S,7H,2C,4C,7C,2D,5S,AS,6H,5H,6D,9C,3D,8H,,5D,4S,,6S,,4D,,4H,,',
      '4D>f',
    );
    expect(wordMistake(reason, 'unplayed')).toMatch(
      /^The 4 of diamonds would take .* blocks the 3 of spades, which the 4 of hearts would be waiting for.$/,
    );
    expect(wordMistake(reason)).toMatch(/^The 4 of diamonds takes .* which the 4 of hearts is waiting for.$/);
  });

  test('the better line goes straight for the twin that the reason names', () => {
    const rules = RULES['love-a-duck'];
    const met = [...reasonsIn('love-a-duck', 'hard-964116058', '8D>f')];
    expect(met.length).toBeGreaterThan(0);
    for (const { before, reason } of met) {
      expect(reason.keyMove).toBe('8H>f');
      const steps = reason.better.slice(0, reason.better.indexOf('8H>f') + 1);
      for (const index of steps.slice(0, -1).keys())
        expect(() => replay(rules, before, steps.toSpliced(index, 1))).toThrow();
    }
  });

  test('a card that can still move with its blocker on it is not called out of reach', () => {
    const reason = reasonAt(
      'love-a-duck-classic',
      'TS,4S,KD,5D,8C,5H,KC,QD,9D,JC,9C,6C,2S,8D,6H,QC,7D,,3D,,7S TH,,5S 7C 6D 5C 4D,8S 7H 6S,4C 3C 2H JD TC 9H 3H,,8H KH QS KS QH JS JH,,,TD 9S 2D 4H 3S',
      '3C>22',
    );
    expect(wordMistake(reason)).toBe(
      'The 3 of clubs covers the 4 of diamonds, which the 3 of spades could land on. ' +
        'The 2 of diamonds can then never go home: the 4 of hearts blocks it, and has nowhere to go.',
    );
    expect(reason.better[1]).toBe('3S>22');
  });
});
