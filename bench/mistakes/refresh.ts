// Writes the ready positions that practice ships.
// node scripts/node.mjs bench/mistakes/refresh.ts [game...]
import fs from 'node:fs';
import { parseGame } from '../../main/engine/games/index.ts';
import { foundationMoves, legalMoves, locate } from '../../main/engine/moves.ts';
import { writePiles } from '../../main/engine/notation.ts';
import { anyGuess, hasSecrets } from '../../main/solver/board/guesses.ts';
import { KNOWLEDGE } from '../../main/solver/games/index.ts';
import type { PlayedMove } from '../../main/solver/mistakes/traits.ts';
import { GAME_IDS, type GameId } from '../../shared/games.ts';
import { leadOf, type Move } from '../../shared/moves.ts';
import { MOST_STEPS } from '../../shared/plans.ts';
import { explained, provesLoss, trials, type ExplainedTrial } from './self-play.ts';

const READY: Record<GameId, { deals: number; ofEachKind: number }> = {
  alaska: { deals: 400, ofEachKind: 24 },
  'love-a-duck': { deals: 200, ofEachKind: 80 },
  'love-a-duck-classic': { deals: 600, ofEachKind: 20 },
};
/** Well clear of the line between right and wrong. */
const LEAST_COST = 0.15;
const LONGEST_ANSWER = 5;

function suitsPractice({ play: { rules, before }, cost, best, reason, better }: ExplainedTrial): boolean {
  if (!reason || cost! < LEAST_COST || better.steps.length > MOST_STEPS) return false;
  if (hasSecrets(before)) return best!.length <= LONGEST_ANSWER;
  const hasSafeMove = foundationMoves(rules, before).some((move) =>
    rules.isSafe(before, locate(before, leadOf(move))!),
  );
  return !hasSafeMove && provesLoss(reason);
}

/** How much a player by rule of thumb prefers the move to any other. */
function temptation({ rules, before, move }: PlayedMove): number {
  const { grader, open } = KNOWLEDGE[rules.id];
  const { board } = open(anyGuess(before));
  const appeal = (legal: Move): number => grader?.appeal(board, board.read(legal)) ?? 0;
  const others = legalMoves(rules, before).filter((legal) => legal !== move);
  return appeal(move) - Math.max(...others.map(appeal));
}

/** The most tempting of each kind, one from a deal, with the kinds in turn. */
function readyPositionsOf(game: GameId): string[] {
  const { deals, ofEachKind } = READY[game];
  const found = explained(trials(game, 1, deals)).filter(suitsPractice);
  const tempting = found.sort((a, b) => temptation(b.play) - temptation(a.play));
  const lines = [...Map.groupBy(tempting, ({ reason }) => reason!.kind)].flatMap(([kind, ofKind]) =>
    [...Map.groupBy(ofKind, ({ deal }) => deal).values()].slice(0, ofEachKind).map(([first], turn) => {
      const { deal, play } = first!;
      return { turn, line: [kind, deal, play.move, ...writePiles(anyGuess(play.before))].join() };
    }),
  );
  return lines.sort((a, b) => a.turn - b.turn).map(({ line }) => line);
}

const games = process.argv.length > 2 ? process.argv.slice(2).map(parseGame) : GAME_IDS;

function write(path: string, valueOf: (game: GameId) => unknown): void {
  const file = new URL(`../../${path}`, import.meta.url);
  const fresh = Object.fromEntries(games.map((game) => [game, valueOf(game)]));
  const kept = JSON.parse(fs.readFileSync(file, 'utf8'));
  fs.writeFileSync(file, `${JSON.stringify({ ...kept, ...fresh }, null, 2)}\n`);
}

write('main/play/activities/practice/ready-positions.json', readyPositionsOf);
