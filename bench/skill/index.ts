// npm run bench -- skill[:PART[:DEALS]]
import { printDead } from './dead.ts';
import { printFits } from './fit.ts';
import { printLocks } from './locks.ts';
import { printPlain } from './plain.ts';
import { printSkill } from './report.ts';

const USUAL = { dead: printDead, locks: printLocks, players: printSkill, plain: printPlain };
const PARTS = new Map(Object.entries({ ...USUAL, fit: printFits }));

const [part, size] = process.argv.slice(2);
if ((part && !PARTS.has(part)) || (size && !/^[1-9]\d*$/.test(size))) {
  console.error(
    `Give one of ${[...PARTS.keys()].join(', ')}, and a number of deals if you like: skill:plain:2000.`,
  );
  process.exit(2);
}
for (const name of part ? [part] : Object.keys(USUAL)) PARTS.get(name)!(size ? Number(size) : undefined);
