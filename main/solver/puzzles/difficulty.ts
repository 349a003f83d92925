// A puzzle's rating, from what can be measured. The weights were set by simulated solvers: no people were measured.
import type { GameId } from '../../../shared/games.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import { clampRating, type PuzzleGoal } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove } from '../../engine/moves.ts';
import { chainAfter } from '../twins/chain.ts';
import type { PuzzleGraph } from './graph.ts';
import type { Stop } from './solution.ts';

/** A wrong twin that no short chain explains can only be found out by playing on in one's head. */
const UNEXPLAINED_LINKS = 7;
const SHORTEST_CHAIN = 2;

interface Measures {
  /** The moves that the player has to find. */
  steps: number;
  /** How often play at random fails: one more for each halving of its chance. */
  halvings: number;
  /** For each choice of twins, how many links beyond the shortest chain it takes to rule out the wrong one. */
  links: number[];
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

const FORMULAS: Record<GameId, (measures: Measures, goal: PuzzleGoal) => number> = {
  alaska: ({ steps, halvings }, goal) =>
    goal === 'turn' ? 370 + 90 * steps + 70 * halvings : 400 + 70 * steps + 70 * halvings,
  'love-a-duck': ({ halvings, links }) => 550 + 50 * halvings + 25 * sum(links) + 130 * Math.max(...links),
  'love-a-duck-classic': ({ steps, halvings }) => 450 + 45 * steps + 90 * halvings,
};

/** Each wrong twin counts once, by its chain where it is first met. */
function linksByTrap(game: GameId, stops: readonly Stop[]): Map<Move, number> {
  const rules = RULES[game];
  const links = new Map<Move, number>();
  for (const { position, traps } of rules.twinOf ? stops : []) {
    for (const trap of traps.filter((met) => !links.has(met))) {
      const chain = chainAfter(rules, applyMove(rules, position, trap), leadOf(trap));
      links.set(trap, (chain?.length ?? UNEXPLAINED_LINKS) - SHORTEST_CHAIN);
    }
  }
  return links;
}

/** For each stop of a solution, the rating of the puzzle that would begin there. */
export function ratingsAlong(
  game: GameId,
  goal: PuzzleGoal,
  graph: PuzzleGraph,
  stops: readonly Stop[],
): number[] {
  const links = linksByTrap(game, stops);
  return graph.chancesAtRandom(stops.map(({ played }) => played)).map((chance, index) => {
    const ahead = stops.slice(index);
    const traps = new Set(ahead.flatMap(({ traps }) => traps));
    const measures = {
      steps: ahead.length,
      halvings: -Math.log2(chance),
      links: [...traps].map((trap) => links.get(trap) ?? 0),
    };
    return clampRating(Math.round(FORMULAS[game](measures, goal) / 10) * 10);
  });
}
