// Fits Alaska's network by self-play, the same on every run: node scripts/node.mjs bench/solver/train.ts [FILE]
// It writes over the weights in use, unless another file is named. A run that was stopped goes on from its last round.
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Description } from '../../main/solver/games/alaska/evaluation/features.ts';
import { WEIGHT_SCALE } from '../../main/solver/games/alaska/evaluation/network.ts';
import { quickDraw } from '../../main/solver/random.ts';
import { percent } from './figures.ts';
import { Learner } from './training/learner.ts';
import { playGame, type Example } from './training/self-play.ts';

const SEED = 1;
const ROUNDS = 40;
const GAMES_A_ROUND = 5000;
/** The choices of one game are much alike, so the lessons are drawn from this many recent ones. */
const MEMORY = 40_000;
const LESSONS_A_CHOICE = 2;

interface Checkpoint {
  rounds: number;
  remembered: number;
  memory: Example[];
  weights: Float64Array;
  use: Float64Array;
}

const file =
  process.argv[2] ?? join(import.meta.dirname, '../../main/solver/games/alaska/evaluation/weights.json');
const checkpoint = `${file}.checkpoint`;
const learner = new Learner(quickDraw(SEED));
const memory = Array.from({ length: MEMORY }, (): Example => ({ description: new Description(), target: 0 }));
let [rounds, remembered] = [0, 0];

function resume(): void {
  const saved = deserialize(readFileSync(checkpoint)) as Checkpoint;
  ({ rounds, remembered } = saved);
  learner.weights.set(saved.weights);
  learner.use.set(saved.use);
  for (const [index, { description, target }] of saved.memory.entries()) {
    memory[index] = { description: Object.assign(new Description(), description), target };
  }
}

function save(): void {
  const progress: Checkpoint = { rounds, remembered, memory, weights: learner.weights, use: learner.use };
  writeFileSync(`${checkpoint}.new`, serialize(progress), { flush: true });
  renameSync(`${checkpoint}.new`, checkpoint);
  const whole = Array.from(learner.weights, (weight) => Math.round(weight * WEIGHT_SCALE));
  writeFileSync(file, `${JSON.stringify(whole)}\n`);
}

/** Returns how many games were won. */
function playRound(): number {
  const draw = quickDraw(SEED + 1 + rounds);
  // Full pace for half of the run, and then ever slower.
  const pace = Math.min(1, (2 * (ROUNDS - rounds) - 1) / ROUNDS);
  let wins = 0;
  for (let game = 0; game < GAMES_A_ROUND; game++) {
    let lent = remembered;
    const { won, turns } = playGame(learner, draw, () => memory[lent++ % MEMORY]!);
    remembered += turns;
    // Early targets soon go out of date, so the memory starts short.
    const recalled = Math.min(remembered, MEMORY, 500 + (remembered >> 3));
    for (let lesson = 0; lesson < turns * LESSONS_A_CHOICE; lesson++) {
      const { description, target } = memory[(remembered - 1 - draw(recalled)) % MEMORY]!;
      learner.learn(description, target, pace);
    }
    wins += Number(won);
  }
  return wins;
}

if (existsSync(checkpoint)) resume();
while (rounds < ROUNDS) {
  const wins = playRound();
  rounds++;
  save();
  console.log(`Round ${rounds} of ${ROUNDS}: ${percent(wins, GAMES_A_ROUND)} won, random choices and all`);
}
rmSync(checkpoint);
