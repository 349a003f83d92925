// Games on plain shuffles, where the chance is meant to be the odds of winning.
import { isWon } from '../../main/engine/moves.ts';
import { analysePlayWith } from '../../main/solver/analysis/analyse-play.ts';
import { unaidedGame } from '../../main/solver/analysis/played-game.ts';
import { hasSecrets } from '../../main/solver/board/guesses.ts';
import { Planner } from '../../main/solver/coach/planner.ts';
import { quickDraw } from '../../main/solver/random.ts';
import type { MoveAnalysis } from '../../shared/analysis.ts';
import type { SkillFigures } from '../../shared/statistics.ts';
import { FIRST_DEAL, mean, percent, printTable, variance } from '../solver/figures.ts';
import { playOut } from '../solver/play-out.ts';
import { points } from './estimates.ts';
import { hints, PLAYERS, type PlayerName } from './players.ts';
import { cached, startOf } from './records.ts';

export interface PlainGame extends Pick<SkillFigures, 'par' | 'luck' | 'cost'> {
  /** 1 for a win. */
  result: number;
  /** Those made while it mattered how the face-down cards lay. */
  steps: Omit<MoveAnalysis, 'best'>[];
}

/** Of the 2,000 deals from `FIRST_DEAL`, by the evaluation that asked the solver nothing. */
const HINTS_TO_MATCH = 'no worse than 51.9 ± 2.2';

export function plainGames(name: PlayerName | 'hints', first: number, count: number): PlainGame[] {
  const player = name === 'hints' ? hints : PLAYERS[name];
  return Array.from({ length: count }, (_, index) =>
    cached(`plain/${name} ${first + index}`, () => {
      const [planner, start, draw] = [
        new Planner('alaska'),
        startOf(first + index),
        quickDraw(first + index),
      ];
      let withSecrets = 0;
      const { moves, end } = playOut('alaska', start, (position) => {
        const line = player(position, planner, draw);
        withSecrets += hasSecrets(position) ? line.length : 0;
        return line;
      });
      const {
        figures: { par, luck, cost },
        moves: analysed,
      } = analysePlayWith(planner, unaidedGame('alaska', start, moves));
      const steps = analysed.slice(0, withSecrets).map(({ best, fault, ...step }) => step);
      return { result: Number(isWon(end)), par, luck, cost, steps };
    }),
  );
}

/** Each turn's chance, and the result less the luck from there on, which has the same mean as the result. */
export function forecastsOf({
  steps,
  result,
}: PlainGame): { chance: number; result: number; steadied: number }[] {
  let steadied: number = result;
  return steps
    .filter(({ turned }) => turned)
    .reverse()
    .map(({ chance, luck }) => ({ chance: chance!, result, steadied: (steadied -= luck!) }));
}

export function printPlain(deals = 200): void {
  const games = plainGames('hints', FIRST_DEAL, deals);
  const results = games.map(({ result }) => result);
  const steadied = games.map(({ result, luck }) => result - luck!);
  printTable(`Alaska, ${deals} plain deals played by hints; in points, with 95% intervals`, [
    ['figure', 'measured', 'target'],
    ['won', points(results), HINTS_TO_MATCH],
    ['won, with luck taken out', points(steadied), HINTS_TO_MATCH],
    ['mean luck', points(games.map(({ luck }) => luck!)), '0, within its interval'],
    [
      'variance, result over result less luck',
      (variance(results) / variance(steadied)).toFixed(2),
      'at least 4',
    ],
  ]);

  const forecasts = games.flatMap(forecastsOf);
  const rows = Array.from({ length: 10 }, (_, tenth) => {
    const within = forecasts.filter(({ chance }) => Math.min(9, Math.floor(chance * 10)) === tenth);
    const means = (['chance', 'result', 'steadied'] as const).map((figure) =>
      mean(within.map((each) => each[figure])),
    );
    return [`${tenth * 10}% up`, within.length, ...means.map((share) => percent(share, 1))];
  });
  printTable('Chance against wins; the target is a gap no worse than the 2.9 points of 2,000 deals', [
    ['chance', 'turns', 'predicted', 'won', 'with later luck taken out'],
    ...rows,
  ]);
}
