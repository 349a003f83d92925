import { dealPosition, type Deal } from '../../main/engine/deals.ts';
import { RULES } from '../../main/engine/games/index.ts';
import { isWon } from '../../main/engine/moves.ts';
import type { Position } from '../../main/engine/rules.ts';
import { advise, analysePlay, gradeDeal, pickDeal, unaidedGame } from '../../main/solver/index.ts';
import { suppliedDeals } from '../../main/solver/levels/supply.ts';
import { GAME_IDS, LEVELS } from '../../shared/games.ts';
import type { Move } from '../../shared/moves.ts';
import { share } from '../deals/figures.ts';
import { benchDeals, mean, milliseconds, printTable, quantile, timed } from './figures.ts';
import { playOut, shortestWay } from './play-out.ts';

const HINT_GAMES = 50;
const DEALS_A_LEVEL = 200;

export function benchHints(): void {
  const costs: number[] = [];
  const times: number[] = [];
  function hint(position: Position): Move[] {
    const { result, ms } = timed(() => advise('alaska', position));
    if (result.line.length > 0) {
      costs.push(result.positions);
      times.push(ms);
    }
    return result.line;
  }
  const games = [...benchDeals('alaska', HINT_GAMES)].map((start) => {
    const { result, ms } = timed(() => playOut('alaska', start, hint));
    return {
      playing: ms,
      analysing: timed(() => analysePlay(unaidedGame('alaska', start, result.moves))).ms,
    };
  });
  const playing = mean(games.map((game) => game.playing));
  const analysing = mean(games.map((game) => game.analysing));
  printTable(`Alaska, ${HINT_GAMES} plain deals played by hints and then analysed`, [
    ['figure', 'measured', 'target'],
    ['positions a hint, median', quantile(costs, 0.5), 'at most 1,000,000'],
    ['time a hint, median', milliseconds(quantile(times, 0.5))],
    ['time a hint, 99th percentile', milliseconds(quantile(times, 0.99))],
    ['time to analyse a game, mean', milliseconds(analysing)],
    ['against playing it by hints', (analysing / playing).toFixed(2), 'at most 3'],
  ]);
}

export function benchLevels(): void {
  for (const game of GAME_IDS) {
    const rows = LEVELS.map((level, order) => {
      const shipped = suppliedDeals(game, level);
      const picked = (_: unknown, index: number): Deal =>
        pickDeal(game, level, BigInt(order * DEALS_A_LEVEL + index)).deal;
      const deals = shipped.length > 0 ? shipped : Array.from({ length: DEALS_A_LEVEL }, picked);
      const wins = deals.map((deal) =>
        isWon(playOut(game, dealPosition(RULES[game], deal), (position) => shortestWay(game, position)).end),
      );
      const grades = deals.map((deal) => timed(() => gradeDeal(game, deal)).ms);
      return [level, share(wins), milliseconds(quantile(grades, 0.5))];
    });
    printTable(`Levels of ${game}, as New Game chooses them; the target is clearly fewer wins at each`, [
      ['level', 'a second player wins', 'grade, median'],
      ...rows,
    ]);
  }
}
