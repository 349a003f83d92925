// Reads whole reviews as a player would, of games by a player who slips, undoes, quits and sends cards home at once.
import { expect, test } from 'vitest';
import { dealPosition } from '../../main/engine/deals.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { foundationMoves, isWon, legalMoves } from '../../main/engine/moves.ts';
import { storyOf } from '../../main/play/activities/review/story.ts';
import { advise, reviewPlay } from '../../main/solver/index.ts';
import { suppliedDeals } from '../../main/solver/levels/supply.ts';
import { quickDraw } from '../../main/solver/random.ts';
import { playAll } from '../../main/solver/testing/positions.ts';
import { cardName } from '../../shared/messages/index.ts';
import { cardSign } from '../../shared/move-names.ts';
import { leadOf } from '../../shared/moves.ts';
import { movesOf } from '../../shared/plans.ts';
import { gradeOf, luckOf, mistakesOf, moveAt } from '../../shared/review.ts';
import { wordWhy } from '../../shared/testing/word-why.ts';
import { curveOf, swingsOf } from './curve.ts';
import { explainChoice, wordChoice, wordHindsight, wordStory, wordTurn } from './sentences.ts';

/** Any four seeds in a row cover each kind of deal. `npm run soak` reads more of Alaska's, which are slow. */
const GAMES = { alaska: process.env.SOAK ? 8 : 2, 'love-a-duck': 12, 'love-a-duck-classic': 4 };
const LONGEST = 120;
/** The most that the curve may sink over a move without a mark. */
const SLOPE = 0.05;

function played(game, seed) {
  const [rules, draw] = [RULES[game], quickDraw(seed)];
  const deal = suppliedDeals(game, seed % 2 ? 'easy' : 'medium')[seed] ?? { number: BigInt(100 + seed) };
  const start = dealPosition(rules, deal);
  const [trail, line] = [[], []];
  const [slipsOneIn, quitsAfter] = [3 + draw(20), draw(4) ? LONGEST : draw(30)];
  let position = start;
  while (trail.length < quitsAfter && legalMoves(rules, position).length > 0) {
    const legal = legalMoves(rules, position);
    const home = seed % 3 === 0 && game === 'alaska' ? foundationMoves(rules, position)[0] : undefined;
    const whim = home ?? (draw(slipsOneIn) === 0 ? legal[draw(legal.length)] : undefined);
    const moves = whim ? [whim] : advise(game, position).line.slice(0, 12);
    if (moves.length === 0) break;
    trail.push(...moves.map((move) => ({ move, advised: false })));
    if (seed % 2 === 0 && draw(whim ? 2 : 10) === 0) trail.push({ back: moves.length });
    else line.push(...moves);
    position = playAll(game, start, line);
  }
  const shuffled = seed % 4 === 3;
  const findings = reviewPlay({ game, start, trail, wholeFor: Infinity, shuffled });
  const attempt = {
    ...findings.figures,
    result: isWon(position) ? 'won' : 'lost',
    reason: 'dead-end',
    fair: shuffled ? null : seed % 4 === 1 ? false : true,
    undos: trail.filter((entry) => entry.back).length,
    help: 0,
  };
  return { attempt, report: { ...findings, story: storyOf(findings, attempt) } };
}

function readMove(move, next) {
  const { fault, trap, chance, playedChance, reached } = move;
  const words = `${wordChoice(move)} ${wordWhy(explainChoice(move) ?? { parts: [] })} ${wordTurn(move) ?? ''}`;
  const [, before, after] = /lowers the odds from (\d+)% to (\d+)%/.exec(words) ?? [];
  if (before) expect(Number(before), words).toBeGreaterThan(Number(after));
  if (fault && /never go home|dead end|has to wait|loses the game/.test(words))
    expect([playedChance, reached], words).toEqual([0, 0]);
  if (playedChance === 0) expect(reached, words).toBe(0);
  if (/could not be won/.test(words)) expect(chance, words).toBe(0);
  if (/sound move/.test(words)) expect(gradeOf(move.cost), words).toBeUndefined();
  if (/avoided a trap/.test(words) && next) expect(leadOf(trap.moves[0]), words).not.toBe(leadOf(next.move));
  if (!fault) return;
  expect(words).toContain(cardSign(leadOf(move.move)));
  if (fault.reason) expect(words).toContain(cardName(leadOf(move.move)));
  expect(movesOf(fault.better)[0], words).not.toBe(move.move);
}

function readReview({ attempt, report }) {
  const { moves, takenBack, hindsight, story } = report;
  const opening = wordStory(report);
  const [named, mistakes] = [moveAt(report, story.place), mistakesOf(report)];
  expect(opening.startsWith('You won'), opening).toBe(attempt.result === 'won');
  if (/move \d+/i.test(opening) && named) expect(opening.toLowerCase()).toContain(`move ${named.step + 1}`);
  if (/no mistake|not your fault/.test(opening)) expect(mistakes, opening).toEqual([]);
  if (/Nothing in view|Nobody could/.test(opening))
    expect(/worth a look/.test(opening)).toBe(mistakes.length > 0);
  if (/Nothing in view/.test(opening)) expect(wordChoice(named)).not.toMatch(/lowers|loses/);
  if (/closest call|slip|at risk/.test(opening)) expect(wordChoice(named), opening).not.toMatch(/sound move/);
  if (/could have seen/.test(opening)) expect(named.playedChance).toBe(0);
  if (/could still be won/.test(opening)) expect(moves.at(-1)?.reached).not.toBe(0);
  if (wordHindsight(report)) expect(moves[hindsight.turningPoint.step].fault).toBeNull();
  if (luckOf(attempt) === 'unlucky' || luckOf(attempt) === 'unfair') expect(mistakes).toEqual([]);
  if (attempt.fair !== null) expect(luckOf(attempt) ?? '').not.toMatch(/lucky/);

  for (const move of moves) {
    readMove(move, moves[move.step + 1]);
    const verdict = hindsight.verdicts[move.step];
    if (move.chance === 0) expect(verdict).not.toBe('winnable');
    if (move.chance === 1) expect(verdict).not.toBe('lost');
  }
  for (const move of takenBack) readMove(move);

  const marks = swingsOf(report);
  const falls = curveOf(report).flatMap((run) =>
    run.filter(([at, to], index) => to < run[index - 1]?.[1] - (at === run[index - 1]?.[0] ? 0 : SLOPE)),
  );
  expect(falls).toEqual(marks.filter(({ cause }) => cause !== 'gain').map(({ at, to }) => [at, to]));
  for (const { cause, at, from, to } of marks)
    if (cause === 'cost' && from - to >= 0.01)
      expect(wordChoice(moves[Math.floor(at)])).not.toMatch(/sound move/);
  return story.kind;
}

test.each(Object.entries(GAMES))(
  'no review of %s contradicts itself',
  (game, count) => {
    const stories = Array.from({ length: count }, (_, seed) => readReview(played(game, seed)));
    expect(new Set(stories).size).toBeGreaterThan(1);
  },
  180_000,
);
