import type { Draw } from '../../../engine/random.ts';
import type { Position } from '../../../engine/rules.ts';
import { assessBoundless } from '../../boundless/workspace.ts';
import type { Meter } from '../../budget.ts';
import { Search } from '../../search/search.ts';
import { Turns } from '../../search/turns.ts';
import { DEAD } from '../knowledge.ts';
import { AlaskaBoard } from './board.ts';
import { playBoundless } from './boundless.ts';
import { estimateChance } from './evaluation/estimate.ts';

const ENDING_POSITIONS = 2000;

/**
 * Plays a game by the network's estimates alone, by any line that `isSound` beside the best. It looks past no card, and so
 * is far quicker than the coach, and weaker.
 */
export function winsAtAGlance(
  start: Position,
  isSound: (best: number, chance: number) => boolean,
  draw: Draw,
  meter: Meter,
): boolean {
  const board = new AlaskaBoard().load(start);
  const turns = new Turns(board, meter);
  const assess = (): number => assessBoundless(board, playBoundless);
  while (board.cardsFaceDown > 1) {
    const { played } = board;
    const lines: { line: number[]; chance: number }[] = [];
    if (assess() === DEAD) return false;
    turns.visitAll(0, (card) =>
      lines.push({ line: board.line(played), chance: estimateChance(board, card) }),
    );
    if (lines.length === 0) return false;
    const best = Math.max(...lines.map(({ chance }) => chance));
    const sound = lines.filter(({ chance }) => isSound(best, chance));
    for (const move of sound[draw(sound.length)]!.line) board.play(move);
  }
  const search = new Search(board, assess, meter);
  const status = search.run(ENDING_POSITIONS);
  search.release();
  return status === 'won';
}
