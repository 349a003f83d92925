import { describe, expect, test } from 'vitest';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves } from '../../engine/moves.ts';
import { parsePosition } from '../../engine/notation.ts';
import { dealt as named, WINS } from '../../engine/testing/games.ts';
import { parseTrail, writeTrail } from '../../engine/trail.ts';
import { advise, solve } from '../index.ts';
import { dealt, playAll, randomGame } from '../testing/positions.ts';
import { analysePlay } from './analyse-play.ts';
import { RecentAnalyses } from './partial-analysis.ts';
import { recordedTrail } from './recorded-trail.ts';

const analysed = (game, start, text, more = {}) =>
  analysePlay({ game, start, trail: parseTrail(text), wholeFor: Infinity, shuffled: false, ...more });
const whyNot = ({ moves }) => moves.map(({ unjudged }) => unjudged);

describe('in Alaska', () => {
  // The 6 and the 3 of diamonds, and the King of clubs, each turn a card at once.
  const piles = ['qh jh 6D', 'kh 3D', 'KD QD JD TD 9D 8D 7D', '5D 4D', 'qc KC', 'KS', ''];
  const trail = (text, more) => analysed('alaska', parsePosition(RULES.alaska, piles), text, more);

  test('a card that was taken back is known until it is turned again', () => {
    const play = trail('6D>2 <1 3D>3 KC>6! 6D>2 3D>f');
    expect(whyNot(play)).toEqual([null, 'secondTry', 'hint', 'knewCard', null]);
    expect(play.moves.map(({ parent }) => parent)).toEqual([null, null, 1, 2, 3]);
    expect([play.line, play.figures.judged]).toEqual([[1, 2, 3, 4], 2]);
  });

  test('nothing is judged once the face-down cards have been shown', () => {
    expect(whyNot(trail('6D>2 * 3D>3'))).toEqual([null, 'shown']);
  });

  test('a move that play itself could take back is no first try', () => {
    expect(whyNot(trail('KS>6 <1 6D>2'))).toEqual([null, null]);
  });

  test('only a shuffle has luck', () => {
    expect(trail('6D>2').figures).toMatchObject({ luck: null, resultLessLuck: null });
    expect(trail('6D>2', { shuffled: true }).figures).toMatchObject({ luck: 0, resultLessLuck: 0 });
    expect(trail('6D>2 <1', { shuffled: true }).figures).toMatchObject({ luck: 0, resultLessLuck: 1 });
  });

  test('a blunder counts after a turned card was taken back, and when it is taken back itself', () => {
    const start = dealt('alaska', 920212);
    const line = '6S>0 3S>0 4D>5 KH>4 4H>2 JC>0 6D>2 JD>4 AS>f TD>4 2S>f 3S>f 7D>6 9H>2 5S>2'.split(' ');
    const straight = analysed('alaska', start, line.join(' '));
    const turn = straight.moves.findIndex(({ turned }) => turned);
    const losing = straight.mistakes.findLast((index) => straight.moves[index].playedChance === 0);
    expect(losing).toBeGreaterThan(turn);
    const undone = analysed(
      'alaska',
      start,
      [...line.slice(0, turn + 1), '<1', ...line.slice(turn), '<15'].join(' '),
    );
    expect(undone.mistakes).toContain(losing + 1);
    expect(undone.figures).toEqual(straight.figures);
    expect(undone.line).toEqual([]);
  });

  test('a short game has no accuracy, however it was played', () => {
    const start = dealt('alaska', 12);
    for (const moves of [advise('alaska', start).line, randomGame('alaska', start, 1, 6).moves])
      expect(analysed('alaska', start, moves.join(' ')).figures.accuracy).toBeNull();
  });
});

describe.each(['love-a-duck', 'love-a-duck-classic'])('in %s', (game) => {
  const [start, line] = [named(game, WINS[game].deal), WINS[game].line.split(' ')];
  const win = analysed(game, start, line.join(' '));
  const index = win.moves.findIndex(({ avoided }) => avoided.length > 0);

  test('a win has avoided every trap, and each of them loses', () => {
    const { trapsMet, trapsAvoided, accuracy } = win.figures;
    expect([trapsAvoided, accuracy, win.mistakes]).toEqual([trapsMet, null, []]);
    expect(trapsMet).toBeGreaterThan(0);
    for (const [step, { avoided }] of win.moves.entries()) {
      const position = playAll(game, start, line.slice(0, step));
      for (const trap of avoided) {
        expect(legalMoves(RULES[game], position)).toContain(trap);
        expect(solve(game, playAll(game, position, [trap]), { positions: 100_000 }).verdict).toBe('lost');
      }
    }
  });

  test('a trap that was fallen into is not avoided at the second try', () => {
    const fall = [...line.slice(0, index), win.moves[index].avoided[0]];
    const lost = analysed(game, start, fall.join(' '));
    expect(lost).toMatchObject({ mistakes: [index], figures: { trapsMet: 1, trapsAvoided: 0 } });
    const mended = analysed(game, start, [...fall, '<1', line[index]].join(' '));
    expect(mended).toMatchObject({ mistakes: [index], figures: lost.figures });
  });

  test('the trap that lost the game counts as met, though its move is not judged', () => {
    const [before, trap] = [line.slice(0, index), win.moves[index].avoided[0]];
    expect(analysed(game, start, [...before, `${trap}!`].join(' ')).figures).toMatchObject({
      trapsMet: 1,
      trapsAvoided: 0,
    });
    const again = analysed(game, start, [...before, line[index], '<1', trap].join(' '));
    expect(again.figures).toMatchObject({ trapsMet: 2, trapsAvoided: 1 });
  });
});

test.each([
  ['as it stands', {}, 'AC>f 2C>f 3C>f', Infinity],
  ['with its hints', { hinted: [1], help: 1 }, 'AC>f 2C>f! 3C>f', Infinity],
  ['on past a card that was turned again', { firstMoves: 'AC>f', undos: 1 }, 'AC>f 2C>f 3C>f', Infinity],
  ['along both lines', { firstMoves: 'AC>f AD>f', undos: 1 }, 'AC>f AD>f <1 2C>f 3C>f', Infinity],
  ['not past many undos', { firstMoves: 'AC>f AD>f', undos: 20 }, 'AC>f AD>f <1 2C>f 3C>f', 2],
  ['not past help that has no place', { firstMoves: 'AC>f', undos: 1, help: 1 }, 'AC>f 2C>f 3C>f', 1],
  ['not at all if nothing was recorded', { hinted: null, undos: 1 }, 'AC>f 2C>f 3C>f', 0],
])('an old game is judged %s', (_, fields, text, wholeFor) => {
  const old = { trail: null, moves: 'AC>f 2C>f 3C>f', firstMoves: null, hinted: [], undos: 0, help: 0 };
  const read = recordedTrail({ ...old, ...fields });
  expect([writeTrail(read.trail), read.wholeFor]).toEqual([text, wholeFor]);
});

test.each(['alaska', 'love-a-duck', 'love-a-duck-classic'])(
  'an analysis of %s that is interrupted again and again ends, with the same figures',
  (game) => {
    const start = named(game, WINS[game].deal);
    const won = WINS[game].line.split(' ').slice(0, game === 'alaska' && !process.env.SOAK ? 12 : undefined);
    const stray = randomGame(game, start, 1, 8).moves;
    const trail = parseTrail([...stray, `<${stray.length}`, ...won].join(' '));
    const play = { game, start, trail, wholeFor: Infinity, shuffled: true };
    let polls = 0;
    const whole = analysePlay(play, () => ++polls < 0);

    const recent = new RecentAnalyses();
    const allowed = Math.ceil(polls / 2);
    const resumed = () => {
      polls = 0;
      const answer = analysePlay(play, () => ++polls > allowed, recent.of(structuredClone(play)));
      return polls > allowed ? undefined : answer;
    };
    expect(resumed()).toBeUndefined();
    expect(resumed() ?? resumed() ?? resumed()).toEqual(whole);
  },
);
