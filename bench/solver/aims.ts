// Follows hints through medium deals as a player would, one plan after another.
import { dealPosition } from '../../main/engine/deals.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { AIM_STEPS } from '../../main/solver/coach/aims.ts';
import { advise, pickDeal } from '../../main/solver/index.ts';
import { suppliedDeals } from '../../main/solver/levels/supply.ts';
import { untruthsIn } from '../../main/solver/testing/plans.ts';
import { GAME_IDS, type GameId } from '../../shared/games.ts';
import { goesHome, type Move } from '../../shared/moves.ts';
import { movesOf, type Plan } from '../../shared/plans.ts';
import { FIRST_DEAL, interval, percent, printTable } from './figures.ts';
import { playOut } from './play-out.ts';

const DEALS = 30;

function rowOf(game: GameId): (string | number)[] {
  const plans: Plan[] = [];
  let untrue = 0;
  for (let index = 0; index < DEALS; index++) {
    const deal =
      suppliedDeals(game, 'medium')[index] ?? pickDeal(game, 'medium', BigInt(FIRST_DEAL + index)).deal;
    let following: Move[] = [];
    playOut(game, dealPosition(RULES[game], deal), (position) => {
      const { line, plan } = advise(game, position, undefined, { following });
      if (!plan) return [];
      plans.push(plan);
      untrue += untruthsIn(RULES[game], position, line, plan).length;
      following = line.slice(movesOf(plan).length);
      return movesOf(plan);
    });
  }
  const stepsIn = (some: Plan[]): number => some.reduce((sum, { steps }) => sum + steps.length, 0);
  // Going home is an aim in itself.
  const hasAim = (plan: Plan): boolean => plan.aim !== null || movesOf(plan).every(goesHome);
  const all = stepsIn(plans);
  const held = stepsIn(plans.filter((plan) => hasAim(plan) && plan.steps.length <= AIM_STEPS));
  const ends = interval(held, all).map((share) => percent(share, 1));
  return [game, all, `${percent(held, all)} (${ends.join(' to ')})`, (all / plans.length).toFixed(1), untrue];
}

export function benchAims(): void {
  printTable(`Hints followed through ${DEALS} medium deals of each game`, [
    [
      'game',
      'steps',
      `under an aim of at most ${AIM_STEPS} (target 95%)`,
      'steps an aim',
      'untrue (target 0)',
    ],
    ...GAME_IDS.map(rowOf),
  ]);
}
