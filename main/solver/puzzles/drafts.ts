// Positions drawn at random, from which puzzles are made. `size` runs from 0, the smallest, to 1.
import { DECK, isFaceUp, KING, makeCard, SUITS, type PileCard } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { PuzzleGoal } from '../../../shared/practice.ts';
import { isCovered } from '../../engine/covering.ts';
import { layOut } from '../../engine/deals.ts';
import { winnableLayout } from '../../engine/games/love-a-duck-builder.ts';
import { parsePosition, replay } from '../../engine/notation.ts';
import type { Draw } from '../../engine/random.ts';
import type { Position, Rules } from '../../engine/rules.ts';
import { countFaceDown } from '../board/guesses.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { playOut } from '../levels/player.ts';
import { shuffled } from '../random.ts';
import { solve } from '../solve.ts';

type Drafter = (rules: Rules, size: number, draw: Draw) => Position;

/** With fewer, the card that is turned would be as good as known. */
const FEWEST_FACE_DOWN = 4;

const between = (least: number, most: number, size: number): number =>
  Math.round(least + (most - least) * size);

/** Piles of these heights, from the highest cards of each suit, one for each time that it is named. The rest are home. */
function filled(rules: Rules, heights: readonly number[], suits: readonly string[], draw: Draw): Position {
  const highest = [...Map.groupBy(suits, (suit) => suit)].flatMap(([suit, { length }]) =>
    Array.from({ length }, (_, below) => makeCard(KING - below, suit)),
  );
  const cards = shuffled(highest, draw);
  return parsePosition(
    rules,
    heights.map((height) => cards.splice(0, height).join(' ')),
  );
}

/** Somewhere in a shuffled deal, as a casual player would have played it. */
const midGame: Drafter = (rules, _size, draw) => {
  const start = layOut(rules, shuffled(DECK, draw));
  const { open, grader } = KNOWLEDGE[rules.id];
  const { board } = open(start);
  playOut(board, grader!, draw(2 ** 30));
  const line = board.line().slice(0, Math.max(draw(board.played + 1), draw(board.played + 1)));
  board.undoTo(0);
  const position = replay(rules, start, board.playAndWrite(line));
  return countFaceDown(position) >= FEWEST_FACE_DOWN ? position : start;
};

/** One suit and a few cards of another. With more, there are too many harmless moves and hardly a wrong one. */
const lastSuit: Drafter = (rules, size, draw) => {
  const [one, other] = shuffled([...SUITS], draw);
  const suits = [...one!.repeat(between(8, KING, Math.min(1, 2 * size))), ...other!.repeat(draw(4))];
  const used = shuffled([...rules.coverers.keys()], draw).slice(0, 2 + draw(2));
  const heights = rules.coverers.map(() => 0);
  for (let cards = suits.length; cards > 0; cards--) heights[used[draw(used.length)]!]!++;
  return filled(rules, heights, suits, draw);
};

/** The dealt shape, worn away unevenly from the front. */
const wornRows: Drafter = (rules, size, draw) => {
  const { piles, foundations } = layOut(rules, DECK);
  const left = piles.map((pile) => [...pile]);
  const order = shuffled([...piles.keys()], draw);
  const suits = shuffled([...SUITS.repeat(KING)], draw).slice(0, between(12, 23, size));
  for (let cards = DECK.length; cards > suits.length; cards--) {
    const open = order.filter(
      (pile) => left[pile]!.length > 0 && !isCovered(rules, { piles: left, foundations }, pile),
    );
    left[open[draw(3) === 0 ? draw(open.length) : 0]!]!.pop();
  }
  return filled(
    rules,
    left.map(({ length }) => length),
    suits,
    draw,
  );
};

const builtEnding: Drafter = (rules, size, draw) => {
  const start = layOut(rules, winnableLayout(draw));
  return replay(
    rules,
    start,
    solve(rules.id, start, {}).line!.slice(0, between(36, 0, Math.min(1, 1.5 * size))),
  );
};

export const DRAFTERS: Record<GameId, Partial<Record<PuzzleGoal, Drafter>>> = {
  alaska: { turn: midGame, win: lastSuit },
  'love-a-duck': { win: builtEnding },
  'love-a-duck-classic': { win: wornRows },
};

/** The same, but that two face-up cards have changed places. */
export function varied(position: Position, draw: Draw): Position {
  const cards = position.piles.flat().filter(isFaceUp);
  const [one, other] = [cards[draw(cards.length)]!, cards[draw(cards.length)]!];
  const swapped = (card: PileCard): PileCard => (card === one ? other : card === other ? one : card);
  return { ...position, piles: position.piles.map((pile) => pile.map(swapped)) };
}
