// Turning a run over: its last card goes to another pile, and the others follow it one by one. A row goes home alike.
import { isFaceUp, type Card } from '../../shared/cards.ts';
import { goesHome, makeMove, pileId, type Move } from '../../shared/moves.ts';
import { applyFrom, refuseFrom } from './moves.ts';
import type { Pile, Position, Rules } from './rules.ts';

/** The face-up cards at a pile's end that build on each other both ways, from the last one inwards. */
function runAtEnd(rules: Rules, cards: Pile): Card[] {
  const run: Card[] = [];
  for (const card of cards.toReversed()) {
    const over = run.at(-1);
    if (!isFaceUp(card) || (over && !(rules.buildsOn(over, card) && rules.buildsOn(card, over)))) break;
    run.push(card);
  }
  return run;
}

/** Each run that can be turned over whole, as legal single moves. Its first two or more turn a part of it. */
export function turnOvers(rules: Rules, position: Position): Move[][] {
  return position.piles.flatMap((cards, pile) => {
    const run = runAtEnd(rules, cards);
    if (run.length < 2) return [];
    const last = { card: run[0]!, pile, index: cards.length - 1 };
    return position.piles
      .map((_, target) => pileId(target))
      .filter((target) => !refuseFrom(rules, position, last, target))
      .map((target) => run.map((card) => makeMove(card, target)));
  });
}

/** For each pile whose last two or more cards can go home one after another, those moves. */
export function rowsHome(rules: Rules, start: Position): Move[][] {
  return start.piles.flatMap((cards, pile) => {
    const row: Move[] = [];
    for (let position = start, index = cards.length - 1; index >= 0; index--) {
      const card = cards[index]!;
      if (!isFaceUp(card) || refuseFrom(rules, position, { card, pile, index }, 'f')) break;
      position = applyFrom(rules, position, { card, pile, index }, 'f');
      row.push(makeMove(card, 'f'));
    }
    return row.length > 1 ? [row] : [];
  });
}

/** The single moves that turn a run over, or send a row home, as far as `last`, which is the last of them. */
export function movesUpTo(rules: Rules, position: Position, last: Move): Move[] | undefined {
  const lines = goesHome(last) ? rowsHome(rules, position) : turnOvers(rules, position);
  const moves = lines.find((line) => line.indexOf(last) > 0);
  return moves?.slice(0, moves.indexOf(last) + 1);
}

/** How many moves at the start of a line turn one run over: two or more, or else 0. */
export function turnOverLength(rules: Rules, position: Position, line: readonly Move[]): number {
  const turn = turnOvers(rules, position).find(([move, next]) => move === line[0] && next === line[1]);
  if (!turn) return 0;
  const parting = turn.findIndex((move, index) => move !== line[index]);
  return parting < 0 ? turn.length : parting;
}
