import type { Knowledge } from '../knowledge.ts';
import { ClassicBoard } from './board.ts';
import { grader } from './grader.ts';
import { Reach } from './reach.ts';

export const loveADuckClassic: Knowledge = {
  open(position) {
    const board = new ClassicBoard().load(position);
    const reach = new Reach(board);
    return { board, assess: () => reach.assess() };
  },
  grader,
};
