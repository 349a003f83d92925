// Builds the deals named by level. A name stands for one layout for ever, so nothing here may change
// what it returns: tests pin it.
import type { Card } from '../../../shared/cards.ts';
import { LEVELS, type Level } from '../../../shared/games.ts';
import { span } from '../covering.ts';
import { mersenneDraw, type Draw } from '../random.ts';
import { foundationRuns, winningChance } from './love-a-duck-chance.ts';
import { COVERERS, PLACES } from './love-a-duck-places.ts';

/** The chance that a player who picks at random wins, from lowest to highest. */
export const CHANCE_BANDS: Record<Level, readonly [number, number]> = {
  easy: [0.4, 0.9],
  medium: [0.1, 0.3],
  hard: [0.01, 0.05],
  expert: [Number.MIN_VALUE, 0.002],
};

const VARIATIONS_BEFORE_RESTART = 400;

function takeAny<Item>(items: readonly Item[], draw: Draw): Item {
  return items[draw(items.length)]!;
}

/** Winnable by construction: the k-th card to go home lies in the k-th place to be cleared. */
export function winnableLayout(draw: Draw): Card[] {
  const runs = foundationRuns();
  for (const first of [0, 2]) {
    const [one, other] = [runs[first]!, runs[first + 1]!];
    for (const step of one.keys()) if (draw(2)) [one[step], other[step]] = [other[step]!, one[step]!];
  }
  const layout = new Array<Card>(PLACES);
  const places = span(0, PLACES - 1);
  for (let dealt = 0; dealt < PLACES; dealt++) {
    const exposed = places.filter(
      (place) => !layout[place] && COVERERS[place]!.every((over) => layout[over]),
    );
    const unfinished = runs.filter((run) => run.length > 0);
    layout[takeAny(exposed, draw)] = takeAny(unfinished, draw).shift()!;
  }
  return layout;
}

export function buildDeck(level: Level, number: bigint): Card[] {
  // Above every deal number, so that no two names, built or plain, share a seed.
  const draw = mersenneDraw((BigInt(LEVELS.indexOf(level) + 1) << 96n) | number);
  const [lowest, highest] = CHANCE_BANDS[level];
  for (;;) {
    let layout = winnableLayout(draw);
    let chance = winningChance(layout);
    for (let tries = 0; chance > highest && tries < VARIATIONS_BEFORE_RESTART; tries++) {
      const [one, other] = [draw(PLACES), draw(PLACES)];
      const varied = layout.with(one, layout[other]!).with(other, layout[one]!);
      const variedChance = winningChance(varied);
      if (variedChance >= lowest && variedChance <= chance) [layout, chance] = [varied, variedChance];
    }
    if (chance >= lowest && chance <= highest) return layout;
  }
}
