import { expect, test } from 'vitest';
import { coveringPiles } from '../../../main/engine/covering.ts';
import { RULES } from '../../../main/engine/games/index.ts';
import { parseMoves } from '../../../main/engine/notation.ts';
import { dealt, WINS } from '../../../main/engine/testing/games.ts';
import { History } from '../../../main/play/session/history.ts';
import { isFaceUp } from '../../../shared/cards.ts';
import { GAME_IDS } from '../../../shared/games.ts';
import { arrowFor, indexRects, pointsOn } from './arrow.ts';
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

test.each(GAME_IDS)(
  'in %s an arrow has its tail and head off every index, and little of it behind one',
  (game) => {
    const moves = parseMoves(WINS[game].line);
    const history = History.ofMoves(RULES[game], dealt(game, WINS[game].deal), moves);
    for (const space of SPACES) {
      for (const [step, move] of moves.entries()) {
        const scene = new Scene(viewOf(game, history.at(step).frame), space);
        const indexes = indexRects(scene);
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
