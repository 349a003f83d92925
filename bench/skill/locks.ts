// How much of the play in dead positions the coach knows to be in vain, and what the proof adds to a hint.
import { RULES } from '../../main/engine/games/index.ts';
import { applyMove, isWon } from '../../main/engine/moves.ts';
import { withhold } from '../../main/engine/notation.ts';
import type { Position } from '../../main/engine/rules.ts';
import { hintFor } from '../../main/solver/coach/hint.ts';
import { Planner } from '../../main/solver/coach/planner.ts';
import { advise, findLock } from '../../main/solver/index.ts';
import { quickDraw } from '../../main/solver/random.ts';
import { verdictOn } from '../../main/solver/solve.ts';
import { interval, margin, mean, percent, printTable, timed } from '../solver/figures.ts';
import { playOut } from '../solver/play-out.ts';
import { isDead } from './dead.ts';
import { PLAYER_NAMES, PLAYERS, type PlayerName } from './players.ts';
import { cached, measuringDeals, startOf } from './records.ts';

const CHECKING_POSITIONS = 200_000;
const TIMED_A_GAME = 2;

interface Played {
  /** The position before each move. */
  positions: Position[];
  /** The index of the first that is dead, or their number if none is. */
  deadFrom: number;
}

function played(name: PlayerName, deal: number): Played {
  const { moves, won } = cached(`moves/${name} ${deal}`, () => {
    const [planner, draw] = [new Planner('alaska'), quickDraw(deal)];
    const game = playOut('alaska', startOf(deal), (position) => PLAYERS[name](position, planner, draw));
    return { moves: game.moves, won: isWon(game.end) };
  });
  const positions = [startOf(deal)];
  for (const move of moves.slice(0, -1)) positions.push(applyMove(RULES.alaska, positions.at(-1)!, move));
  const firstDead = (): number => positions.findLastIndex((position) => !isDead(position)) + 1;
  return { positions, deadFrom: won ? positions.length : cached(`dead from/${name} ${deal}`, firstDead) };
}

/** The ratio of two sums, with a 95% interval that takes each pair as one draw. */
function ratioOf(pairs: readonly (readonly [number, number])[]): [ratio: number, margin: number] {
  const whole = mean(pairs.map(([, below]) => below));
  const ratio = mean(pairs.map(([above]) => above)) / whole;
  return [ratio, margin(pairs.map(([above, below]) => (above - ratio * below) / whole))];
}

/** Each goes first in turn, since the second finds the caches warm. */
function hintTimes(position: Position, index: number): [withProof: number, without: number] {
  const visible = withhold(position);
  const works = [() => hintFor('alaska', visible), () => advise('alaska', visible)];
  const times = (index % 2 ? works.toReversed() : works).map((work) => timed<unknown>(work).ms);
  return (index % 2 ? times.toReversed() : times) as [number, number];
}

export function printLocks(dealsALevel = 20): void {
  const games = measuringDeals(dealsALevel).flatMap(({ number }) =>
    PLAYER_NAMES.map((name) => played(name, number)),
  );
  const locked = games.map(({ positions }) => positions.filter((position) => findLock('alaska', position)));
  const inVain = games
    .map(({ positions, deadFrom }, game) => {
      const dead = positions.slice(deadFrom);
      return [dead.filter((position) => locked[game]!.includes(position)).length, dead.length] as const;
    })
    .filter(([, dead]) => dead > 0);
  const [share, shareMargin] = ratioOf(inVain);
  const deadMoves = inVain.reduce((sum, [, dead]) => sum + dead, 0);

  const named = locked.flat();
  const wrong = named.filter(
    (position) => verdictOn('alaska', position, { positions: CHECKING_POSITIONS }).verdict === 'winnable',
  ).length;

  const draw = quickDraw(1);
  const asked = games.flatMap(({ positions }) =>
    Array.from({ length: TIMED_A_GAME }, () => positions[draw(positions.length)]!),
  );
  const [time, timeMargin] = ratioOf(asked.map(hintTimes));

  printTable(`Locks in ${games.length} games, of which ${inVain.length} went on when dead`, [
    [
      `of ${deadMoves} moves in dead positions, named as locked`,
      `${percent(share, 1)} ± ${percent(shareMargin, 1)}`,
      'target 90%',
    ],
    [
      `of ${named.length} locked positions, winnable`,
      `${wrong} (at most ${percent(interval(wrong, named.length)[1], 1)})`,
      'target 0',
    ],
    [
      `time of ${asked.length} hints, to that without the proof`,
      `${time.toFixed(2)} ± ${timeMargin.toFixed(2)}`,
      'target 1',
    ],
  ]);
}
