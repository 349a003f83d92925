// Finds the deals that ship with the app: npm run bench -- deals:supply
// It saves each as it is found, and goes on from there when run again. A new evaluation starts it afresh.
import fs from 'node:fs';
import { ODDS_VERSION } from '../../main/solver/analysis/version.ts';
import { pickDeal } from '../../main/solver/index.ts';
import { SUPPLY, type Supply } from '../../main/solver/levels/supply.ts';
import { LEVELS, type GameId } from '../../shared/games.ts';

const FILE = 'main/solver/levels/supply.json';
const GAMES: readonly GameId[] = ['alaska', 'love-a-duck'];
const DEALS_A_LEVEL = 100;

export function fillSupply(): void {
  const deals = SUPPLY.evaluation === ODDS_VERSION ? SUPPLY.deals : {};
  const supply: Supply = { evaluation: ODDS_VERSION, deals };
  for (const game of GAMES) {
    for (let index = 0; index < DEALS_A_LEVEL; index++) {
      for (const [order, level] of LEVELS.entries()) {
        const numbers = ((deals[game] ??= {})[level] ??= []);
        if (numbers.length > index) continue;
        numbers.push(Number(pickDeal(game, level, BigInt(index * LEVELS.length + order)).deal.number));
        fs.writeFileSync(FILE, `${JSON.stringify(supply)}\n`);
      }
      if (index % 10 === 9) console.log(`${game}: ${index + 1} deals a level`);
    }
  }
}
