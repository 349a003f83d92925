import { nearest } from '../../search/nearest.ts';
import type { Knowledge } from '../knowledge.ts';
import { AlaskaBoard } from './board.ts';
import { grader } from './grader.ts';
import { Reach } from './reach.ts';

export const alaska: Knowledge = {
  open(position) {
    const board = new AlaskaBoard().load(position);
    const reach = new Reach(board);
    return { board, assess: () => reach.assess() };
  },
  grader,
  chooseTurn(board, meter) {
    const { cardsFaceDown } = board;
    const line = nearest(board, () => board.cardsFaceDown < cardsFaceDown, meter);
    return typeof line === 'string' ? [] : line;
  },
};
