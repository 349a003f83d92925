import { roundChance, type MoveAnalysis, type MoveJudgement } from '../../../shared/analysis.ts';
import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { Move } from '../../../shared/moves.ts';
import { stakeOf } from '../../../shared/skill.ts';
import { RULES } from '../../engine/games/index.ts';
import type { Position } from '../../engine/rules.ts';
import { MOST_MOVES } from '../board/codes.ts';
import { countFaceDown, hasSecrets } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { costOfKeeping } from '../coach/cost.ts';
import { Planner } from '../coach/planner.ts';
import { steadyLine } from '../coach/steady-line.ts';
import { KNOWLEDGE } from '../games/index.ts';
import { playedMove, turnsUp } from '../mistakes/traits.ts';
import { RunningVerdict, type KnownVerdicts } from './verdicts.ts';

const NOT_JUDGED: MoveJudgement = {
  chance: null,
  playedChance: null,
  cost: null,
  best: null,
  stake: 0,
};

/** Whether the move cannot be taken back, and was neither forced nor plainly safe. */
function isDecision(planner: Planner, position: Position, move: Move): boolean {
  const board = planner.boardOf(position);
  const played = board.read(move);
  const hasChoice = board.listMoves(new Int32Array(MOST_MOVES), 0) > 1;
  return hasChoice && !board.isReversible(played) && board.safeMove() !== played;
}

/** Whether the move is the first of the line, or differs from it only in which empty pile it uses. */
function starts(planner: Planner, position: Position, move: Move, [first]: readonly Move[]): boolean {
  const effectOf = (each: Move): string => {
    const board = planner.boardOf(position);
    board.play(board.read(each));
    return `${board.hashLow} ${board.hashHigh}`;
  };
  return !!first && effectOf(first) === effectOf(move);
}

function judgement(chance: number, cost: number, best: Move[], stake: number): MoveJudgement {
  return { chance, playedChance: roundChance(chance - cost), cost, best: cost > 0 ? best : null, stake };
}

export function judgeWithSecrets(planner: Planner, position: Position, move: Move): MoveJudgement {
  const hint = steadyLine(planner, position);
  const chance = roundChance(hint.chance ?? 0);
  if (!isDecision(planner, position, move)) return judgement(chance, 0, [], 0);
  const next = planner.after(position, move);
  const turns = countFaceDown(next) < countFaceDown(position);
  const kept = starts(planner, position, move, hint.line)
    ? chance
    : turns
      ? planner.odds.chanceOfTurn(position, move)
      : (steadyLine(planner, next).chance ?? 0);
  const playedChance = Math.min(chance, roundChance(kept));
  const cost = costOfKeeping(position, chance, playedChance);
  return { ...judgement(chance, cost, hint.line, stakeOf(chance)), playedChance };
}

/** `verdict` is that of the position, and is moved on to the next. */
function judgeOpenly(
  planner: Planner,
  position: Position,
  move: Move,
  verdict: RunningVerdict,
): MoveJudgement {
  const { chance, win } = verdict;
  verdict.play(move);
  const decides = isDecision(planner, position, move);
  if (chance === null) return { ...NOT_JUDGED, cost: !decides || verdict.chance === 1 ? 0 : null };
  // Playing out an ending that was once face down is routine, and must not make a lucky game look accurate.
  if (chance === verdict.chance || !decides) return judgement(chance, 0, [], 0);
  if (verdict.chance === null) return { ...NOT_JUDGED, chance };
  const hint = steadyLine(planner, position);
  // A hint can lose only where its own search was not sure. The player is not to blame for that.
  if (starts(planner, position, move, hint.line)) return { ...NOT_JUDGED, chance };
  const best = hint.chance === 1 ? hint.line : planner.upToTurn(position, win);
  return judgement(chance, 1, best, KNOWLEDGE[planner.game].oddsmaker ? stakeOf(1) : 0);
}

/** Null if the solver is not sure, or was cancelled. `known` is what earlier searches of the same game have shown. */
export function chanceOf(planner: Planner, position: Position, known?: KnownVerdicts): number | null {
  if (planner.isCancelled()) return null;
  const chance = hasSecrets(position)
    ? roundChance(steadyLine(planner, position).chance!)
    : new RunningVerdict(planner, position, known).chance;
  return planner.isCancelled() ? null : chance;
}

function judgeWith(planner: Planner, position: Position, move: Move, known?: KnownVerdicts): MoveJudgement {
  if (planner.isCancelled()) return NOT_JUDGED;
  const judged = hasSecrets(position)
    ? judgeWithSecrets(planner, position, move)
    : judgeOpenly(planner, position, move, new RunningVerdict(planner, position, known));
  return planner.isCancelled() ? NOT_JUDGED : judged;
}

/** The cost of a legal move, and the better line, from the visible cards. Nothing is known if cancelled. */
export function judgeMove(
  game: GameId,
  position: Position,
  move: Move,
  cancelled?: Cancelled,
): MoveJudgement {
  return judgeWith(new Planner(game, cancelled), position, move);
}

/** The judgement of a move, with the card that it turned up and the luck of that. */
export function analyseMove(
  planner: Planner,
  position: Position,
  move: Move,
  known: KnownVerdicts,
): MoveAnalysis {
  const judged = judgeWith(planner, position, move, known);
  const played = playedMove(RULES[planner.game], position, move);
  const turned = turnsUp(played) ? (played.after.piles[played.pile]!.at(-1) as Card) : null;
  const isChance = turned && hasSecrets(position) && !planner.isCancelled();
  const luck = isChance ? roundChance(planner.odds.luckOfTurn(position, move, turned)) : 0;
  return { move, ...judged, turned, luck: planner.isCancelled() ? null : luck };
}
