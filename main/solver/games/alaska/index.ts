import { assessBoundless } from '../../boundless/workspace.ts';
import { Search } from '../../search/search.ts';
import type { KnowledgeWithOdds } from '../knowledge.ts';
import { AlaskaBoard } from './board.ts';
import { grader } from './grader.ts';
import { playBoundless } from './boundless.ts';
import { AlaskaOddsmaker } from './oddsmaker.ts';
import { winsAtAGlance } from './quick-play.ts';
import { SuitBoard } from './suit-board.ts';

const STRICT_SUITS = [[0], [1], [2], [3], [0, 1], [2, 3], [0, 2], [1, 3], [0, 3], [1, 2]];

export const alaska: KnowledgeWithOdds = {
  open(position) {
    const board = new AlaskaBoard().load(position);
    return { board, assess: () => assessBoundless(board, playBoundless) };
  },
  *relaxations(position, meter) {
    for (const suits of STRICT_SUITS) {
      const board = new SuitBoard(suits, position);
      yield new Search(board, () => assessBoundless(board, playBoundless), meter);
    }
  },
  grader,
  oddsmaker: (meter) => new AlaskaOddsmaker(meter),
  winsAtAGlance,
};
