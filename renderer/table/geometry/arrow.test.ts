import { expect, test } from 'vitest';
import { coveringPiles } from '../../../main/engine/covering.ts';
import { RULES } from '../../../main/engine/games/index.ts';
import { parseMoves } from '../../../main/engine/notation.ts';
import { dealt, WINS } from '../../../main/engine/testing/games.ts';
import { History } from '../../../main/play/session/history.ts';
import { isFaceUp } from '../../../shared/cards.ts';
import { GAME_IDS } from '../../../shared/games.ts';
import { arrowFor, pointsOn } from './arrow.ts';
import { rectOfWords, sceneAround } from './clearing.ts';
import { labelRects } from './labels.ts';
import { contains, Scene } from './scene.ts';

const SPACES = [
  { width: 720, height: 430, zoom: 1, jumbo: true },
  { width: 820, height: 570, zoom: 1, foundationsLeft: true },
  { width: 1800, height: 1050, zoom: 1 },
];

function viewOf(game, { position, stacks }) {
  return {
    game,
    piles: position.piles.map((pile, index) => ({
      faceDown: pile.filter((card) => !isFaceUp(card)).length,
      cards: pile.filter(isFaceUp),
      coveredBy: coveringPiles(RULES[game], position, index),
    })),
    foundations: stacks.map((cards, index) => ({
      cards,
      wants: RULES[game].foundation.wanted(cards.at(-1) ?? '', index),
    })),
  };
}

const meet = (a, b) =>
  a.x < b.x + b.width - 0.01 &&
  b.x < a.x + a.width - 0.01 &&
  a.y < b.y + b.height &&
  b.y < a.y + a.height - 0.01;

test.each(GAME_IDS)('in %s the coach’s words hide no index or number, nor a number its index', (game) => {
  const history = History.ofMoves(RULES[game], dealt(game, WINS[game].deal), parseMoves(WINS[game].line));
  for (const space of [...SPACES, { width: 560, height: 380, zoom: 1 }]) {
    for (let step = 0; step < history.steps.length; step += 3) {
      const view = viewOf(game, history.at(step).frame);
      const words = { width: [300, 540][step % 2], height: [36, 64, 100, 130][step % 4] };
      const { scene, side } = sceneAround(words, view, space);
      const labels = labelRects(scene, scene.cards);
      expect(labels.filter((label) => meet(label, rectOfWords(space, words, side)))).toEqual([]);
      expect(labels.filter((label, index) => index % 2 && meet(labels[index - 1], label))).toEqual([]);
      if (space.height > 1000 && words.height < 100) expect(scene.space.height).toBe(space.height);
    }
  }
});

test.each(GAME_IDS)(
  'in %s an arrow has its tail and head off every index, and little of it behind one',
  (game) => {
    const moves = parseMoves(WINS[game].line);
    const history = History.ofMoves(RULES[game], dealt(game, WINS[game].deal), moves);
    for (const space of SPACES) {
      for (const [step, move] of moves.entries()) {
        const scene = new Scene(viewOf(game, history.at(step).frame), space);
        const indexes = labelRects(scene, new Set());
        const arrow = arrowFor(scene, move, step % 2 === 0, indexes);
        const behind = (points) => points.filter((point) => indexes.some((rect) => contains(rect, point)));
        const [points, where] = [pointsOn(arrow), `${move} at ${space.width}`];
        expect(behind([arrow.from, arrow.to, ...arrow.barbs]), where).toEqual([]);
        expect(behind(points).length / points.length, where).toBeLessThan(1 / 3);
        expect(contains(scene.endOf(scene.destinationOf(move)), arrow.to), where).toBe(true);
        expect(contains(arrow.ring, arrow.from), where).toBe(true);
      }
    }
  },
);
