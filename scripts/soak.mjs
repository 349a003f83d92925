// The long forms of the slow tests: `npm run soak -- [kills] [model] [reviews] [tour] [ROUNDS]`. With none named it runs all.
import { join } from 'node:path';
import { fail, root, run } from './lib/run.mjs';

/** @type {Record<string, string[]>} */
const PARTS = {
  kills: ['e2e/durability.spec.ts', '-g', 'at random moments'],
  model: ['main/play/model.test.ts', 'main/play/merging.test.ts'],
  reviews: ['renderer/review/contradictions.test.ts', 'main/solver/analysis', 'main/solver/mistakes'],
  tour: ['e2e/tour.spec.ts'],
};

const words = process.argv.slice(2);
const rounds = words.find((word) => /^[1-9]\d*$/.test(word));
const named = words.filter((word) => word !== rounds);
if (named.some((name) => !Object.hasOwn(PARTS, name)))
  fail('Usage: npm run soak -- [kills] [model] [reviews] [tour] [ROUNDS]');

const env = {
  ...process.env,
  INIT_CWD: root,
  KILL_ROUNDS: rounds ?? '200',
  MODEL_RUNS: rounds ?? '100',
  MERGE_RUNS: rounds ?? '40',
  SOAK: '1',
};
const statuses = Object.entries(PARTS)
  .filter(([name]) => named.length === 0 || named.includes(name))
  .map(([, args]) => run(process.execPath, [join(root, 'scripts', 'test.mjs'), ...args], { env }));
process.exit(Math.max(...statuses));
