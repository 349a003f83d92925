// A chart's line, whose size does not grow with the number of games.
import { ENOUGH_GAMES, type Trend } from '../../../shared/statistics.ts';

const TREND_POINTS = 120;

/** The mean of a moving window over one value a game. It starts where there are enough to mean something. */
export function movingMean(values: readonly number[], leastWindow: number): Trend {
  const sums = [0];
  for (const value of values) sums.push(sums.at(-1)! + value);
  const window = Math.max(leastWindow, Math.round(values.length / 200) * 10);
  const span = values.length - ENOUGH_GAMES;
  const steps = Math.min(span, TREND_POINTS - 1);
  const points = Array.from({ length: steps + 1 }, (_, point) => {
    const game = ENOUGH_GAMES + Math.round((point * span) / Math.max(1, steps));
    const before = Math.max(0, game - window);
    return { game, mean: (sums[game]! - sums[before]!) / (game - before) };
  });
  return { window, points };
}
