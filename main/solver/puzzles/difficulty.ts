// A puzzle's rating, from what can be measured. The weights were set by simulated solvers: no people were measured.
import type { GameId } from '../../../shared/games.ts';
import { leadOf, type Move } from '../../../shared/moves.ts';
import { clampRating } from '../../../shared/practice.ts';
import { RULES } from '../../engine/games/index.ts';
import { applyMove } from '../../engine/moves.ts';
import { chainAfter } from '../twins/chain.ts';
import type { PuzzleGraph } from './graph.ts';
import type { Stop } from './solution.ts';

/** `step` is for each move that the player has to find, and `halving` for each halving of random play's chance. */
const POINTS: Record<GameId, { base: number; step: number; halving: number }> = {
  alaska: { base: 400, step: 110, halving: 45 },
  'love-a-duck': { base: 575, step: 12, halving: 12 },
  'love-a-duck-classic': { base: 380, step: 90, halving: 50 },
};
/** A chain of this many links earns nothing, and no longer one is harder than the longest that is put into words. */
const LINKS = { fewest: 2, most: 5 };
/** For each further link: of the puzzle's longest chain, and of every chain. */
const LINK_POINTS = { longest: 90, each: 60 };
/** Near the end, playing on in one's head does as well as a chain: this many steps are as hard as one more link. */
const STEPS_A_LINK = 3;

/** For each wrong twin at a stop, how many links beyond the fewest it takes to rule it out. */
function linksAt(game: GameId, { position, traps }: Stop, stepsLeft: number): [Move, number][] {
  const rules = RULES[game];
  const most = Math.min(LINKS.most, LINKS.fewest + Math.floor(stepsLeft / STEPS_A_LINK));
  return (rules.twinOf ? traps : []).map((trap) => {
    const chain = chainAfter(rules, applyMove(rules, position, trap), leadOf(trap));
    return [trap, Math.min(most, chain?.length ?? most) - LINKS.fewest];
  });
}

function chainPoints(links: readonly number[]): number {
  return (
    LINK_POINTS.longest * Math.max(0, ...links) +
    LINK_POINTS.each * links.reduce((sum, each) => sum + each, 0)
  );
}

/** For each stop of a solution, the rating of the puzzle that would begin there. */
export function ratingsAlong(game: GameId, graph: PuzzleGraph, stops: readonly Stop[]): number[] {
  const { base, step, halving } = POINTS[game];
  const links = stops.map((stop, index) => linksAt(game, stop, stops.length - index));
  return graph.chancesAtRandom(stops.map(({ played }) => played)).map((chance, index) => {
    // A wrong twin counts once, by its chain where it is first met.
    const firstMet = new Map(links.slice(index).flat().reverse());
    const points =
      base +
      step * (stops.length - index) -
      halving * Math.log2(chance) +
      chainPoints([...firstMet.values()]);
    return clampRating(Math.round(points / 10) * 10);
  });
}
