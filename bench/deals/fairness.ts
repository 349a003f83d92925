import { isWon } from '../../main/engine/moves.ts';
import { advise, FairnessTest, gradeDeal } from '../../main/solver/index.ts';
import { LEVELS } from '../../shared/games.ts';
import { margin, mean, percent, printTable } from '../solver/figures.ts';
import { playOut } from '../solver/play-out.ts';
import { share, supplied } from './figures.ts';

/** These seeds differ from those by which the deals were chosen, so the measure is independent. */
const FRESH_SEEDS = [1001, 1002, 1003];

export function benchFairness(): void {
  const rows = LEVELS.map((level) => {
    const deals = supplied('alaska', level);
    const sound = deals.map(({ start }) => {
      const test = new FairnessTest('alaska', start);
      return mean(FRESH_SEEDS.map((seed) => Number(test.soundPlayWins(seed))));
    });
    return [
      level,
      share(deals.map(({ deal }) => gradeDeal('alaska', deal).level === level)),
      share(deals.map(({ start }) => isWon(playOut('alaska', start, (at) => advise('alaska', at).line).end))),
      `${percent(mean(sound), 1)} ± ${(100 * margin(sound)).toFixed(1)}`,
    ];
  });
  printTable(`Alaska’s supply; sound play has ${FRESH_SEEDS.length} fresh seeds a deal`, [
    ['level', 'of that level', 'hints win (target all)', 'sound play wins (target 93%)'],
    ...rows,
  ]);
}
