// Positions that are lost however the face-down cards lie, and the chance that they are given.
import { isFaceUp } from '../../shared/cards.ts';
import type { Position } from '../../main/engine/rules.ts';
import { hasSecrets, keyOf } from '../../main/solver/board/guesses.ts';
import { chanceOf } from '../../main/solver/analysis/judge-move.ts';
import { Planner } from '../../main/solver/coach/planner.ts';
import { quickDraw, shuffled } from '../../main/solver/random.ts';
import { verdictOn } from '../../main/solver/solve.ts';
import { interval, percent, printTable } from '../solver/figures.ts';
import { PLAYER_NAMES, type PlayerName } from './players.ts';
import { cached, measuringDeals } from './records.ts';
import { quickGame } from './results.ts';

const DEALS_A_LEVEL = 20;
/** All are proved lost. They are drawn apart from the evaluation's own, and searched far longer. */
const ARRANGEMENTS = 150;
const POSITIONS = 30_000;

export function isDead(position: Position): boolean {
  const draw = quickDraw(1);
  const hidden = position.piles.flat().filter((card) => !isFaceUp(card));
  for (let tried = 0; tried < ARRANGEMENTS; tried++) {
    const order = shuffled(hidden, draw);
    const piles = position.piles.map((pile) => pile.map((card) => (isFaceUp(card) ? card : order.pop()!)));
    if (verdictOn('alaska', { ...position, piles }, { positions: POSITIONS }).verdict !== 'lost')
      return false;
  }
  return true;
}

/** A game's first dead position, which is the hardest to recognise. One with no move left is too easy to count. */
function deadPositionOf(name: PlayerName, deal: number, seed: number): Position | null {
  return cached(`dead/${name} ${deal} ${seed}`, () => {
    const { positions, won } = quickGame(name, deal, seed);
    return (won ? undefined : positions.slice(0, -1).filter(hasSecrets).find(isDead)) ?? null;
  });
}

function* deadPositions(): Generator<Position> {
  const given = new Set<string>();
  for (let seed = 0; ; seed++) {
    for (const { number } of measuringDeals(DEALS_A_LEVEL)) {
      for (const name of PLAYER_NAMES) {
        const dead = deadPositionOf(name, number, seed);
        if (!dead || given.has(keyOf(dead))) continue;
        given.add(keyOf(dead));
        yield dead;
      }
    }
  }
}

export function printDead(count = 300): void {
  const chances: number[] = [];
  for (const position of deadPositions()) {
    if (chances.push(chanceOf(new Planner('alaska'), position)!) === count) break;
  }
  const over = chances.filter((chance) => chance > 0.02).length;
  const ends = interval(over, count).map((share) => percent(Math.abs(share), 1));
  printTable(`${count} dead positions from the players' games`, [
    ['given more than 2%', `${over} (${ends.join(' to ')})`, 'target 0'],
    ['the most given', percent(Math.max(...chances), 1)],
  ]);
}
