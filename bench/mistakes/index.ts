// npm run bench -- mistakes
import { GAME_IDS } from '../../shared/games.ts';
import { MOST_STEPS } from '../../shared/plans.ts';
import { interval, percent, printTable, quantile } from '../solver/figures.ts';
import { benchTrials, explained, provesLoss } from './self-play.ts';

const reasons: (string | number)[][] = [];
const plans: (string | number)[][] = [];
for (const game of GAME_IDS) {
  const trials = benchTrials(game);
  const costly = explained(trials);
  const given = costly.filter(({ reason }) => reason);
  const named = given.filter(({ reason }) => provesLoss(reason!));
  reasons.push([
    game,
    costly.length,
    percent(given.length, costly.length),
    percent(named.length, costly.length),
  ]);

  const steps = costly.map(({ better }) => better.steps.length);
  const [low, high] = interval(steps.length / 2, steps.length).map((share) => quantile(steps, share));
  const long = steps.filter((count) => count > MOST_STEPS).length;
  plans.push([
    game,
    `${quantile(steps, 0.5)} (${low} to ${high})`,
    quantile(steps, 0.9),
    percent(long, steps.length),
  ]);
}

printTable('Moves that cost 10 points or more; the target is a reason for 80% in each game', [
  ['game', 'costly moves', 'with a reason', 'with a card stuck for good'],
  ...reasons,
]);
printTable('Steps in the better plan for those moves; the target is a median of 5, and the aim is 4', [
  ['game', 'median (95% interval)', '90th percentile', `over ${MOST_STEPS}`],
  ...plans,
]);
