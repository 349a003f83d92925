// Simulated solvers. Each looks a fixed way ahead, goes by rule of thumb beyond that, and sometimes slips.
import { finishingMoves } from '../../main/engine/automatic.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { applyMove } from '../../main/engine/moves.ts';
import type { Draw } from '../../main/engine/random.ts';
import type { Position } from '../../main/engine/rules.ts';
import { anyGuess, keyOf } from '../../main/solver/board/guesses.ts';
import { KNOWLEDGE } from '../../main/solver/games/index.ts';
import { PuzzleGraph } from '../../main/solver/puzzles/graph.ts';
import type { Puzzle } from '../../main/solver/puzzles/index.ts';
import { chainAfter } from '../../main/solver/twins/chain.ts';
import type { GameId } from '../../shared/games.ts';
import { leadOf, type Move } from '../../shared/moves.ts';

export interface Solver {
  /** How many steps ahead it sees the goal. */
  steps: number;
  /** The longest chain of twins that it follows. */
  links: number;
}

const ladder = (...steps: number[]): Solver[] =>
  steps.map((each, index) => ({ steps: each, links: 2 + index }));

/** Every move of Love a Duck sends one card home, so there it is easier to see far. */
export const SOLVERS: Record<GameId, Solver[]> = {
  alaska: ladder(2, 4, 7, 10),
  'love-a-duck': ladder(2, 5, 7, 20),
  'love-a-duck-classic': ladder(2, 4, 7, 10),
};
/** One move in this many is made without looking. */
const SLIP = 25;
/** What whim adds to a move's appeal, at most. */
const WHIM = 300;
const MOST_STEPS = 60;

interface Option {
  played: Move[];
  after: Position;
  key: string;
  /** Steps to the goal: Infinity if the move fails. */
  distance: number;
  /** Of the shortest chain that rules it out. */
  links: number;
  appeal: number;
}

/** Remembers each position's options, which every solver's every try shares. */
export class Trials {
  private readonly puzzle: Puzzle;
  private readonly graph: PuzzleGraph;
  private readonly options = new Map<string, Option[]>();

  constructor(puzzle: Puzzle) {
    this.puzzle = puzzle;
    this.graph = new PuzzleGraph(puzzle.game, puzzle.goal, puzzle.start);
  }

  solves(solver: Solver, draw: Draw): boolean {
    const { game, start } = this.puzzle;
    const visited = new Set([keyOf(start)]);
    let at: Pick<Option, 'played' | 'after'> = { played: [], after: start };
    for (let step = 0; step < MOST_STEPS; step++) {
      const options = this.optionsAt(at);
      const chosen =
        draw(SLIP) === 0 ? options[draw(options.length)]! : choose(solver, options, visited, draw);
      if (chosen.distance === Infinity) return false;
      if (chosen.distance === 0 || finishingMoves(RULES[game], chosen.after)) return true;
      visited.add((at = chosen).key);
    }
    return false;
  }

  private optionsAt({ played, after: position }: Pick<Option, 'played' | 'after'>): Option[] {
    const { game } = this.puzzle;
    const known = this.options.get(keyOf(position));
    if (known) return known;
    const [rules, { grader, open }] = [RULES[game], KNOWLEDGE[game]];
    const { board } = open(anyGuess(position));
    const options = this.graph.choicesAfter(played).map(({ step, distance }) => {
      const after = step.reduce((reached, move) => applyMove(rules, reached, move), position);
      const chain =
        distance === Infinity
          ? chainAfter(rules, applyMove(rules, position, step[0]), leadOf(step[0]))
          : undefined;
      const appeal = grader?.appeal(board, board.read(step[0])) ?? 0;
      return {
        played: [...played, ...step],
        after,
        key: keyOf(after),
        distance,
        links: chain?.length ?? Infinity,
        appeal,
      };
    });
    this.options.set(keyOf(position), options);
    return options;
  }
}

function choose({ steps, links }: Solver, options: Option[], visited: Set<string>, draw: Draw): Option {
  const liking = (option: Option): number => {
    if (option.distance < steps) return 10_000 - option.distance;
    if (option.links <= links) return -10_000;
    return option.appeal + draw(WHIM) - (visited.has(option.key) ? 1000 : 0);
  };
  const likings = options.map(liking);
  return options[likings.indexOf(Math.max(...likings))]!;
}
