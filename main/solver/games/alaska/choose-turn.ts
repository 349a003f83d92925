import type { Move, Position } from '../../../engine/rules.ts';
import type { Board } from '../../board/board.ts';
import { anyGuess, guesses } from '../../board/guesses.ts';
import type { Meter } from '../../budget.ts';
import { assessReach } from '../../reach/reach.ts';
import { Turns } from '../../search/turns.ts';
import { DEAD } from '../knowledge.ts';
import { AlaskaBoard } from './board.ts';
import { outlook } from './outlook.ts';
import { spread } from './spread.ts';

export const P = {
  detours: 1,
  shortlist: 4,
  depth: 1,
  guesses: 20,
  penalty: 0.002,
  prior: 0,
  inner: 0,
  dead: 0,
};

interface Candidate {
  readonly line: number[];
  readonly outlook: number;
  /** The sum of its trials. */
  total: number;
}

/** Plays on by outlook alone for some more cards, and returns the chance of winning from there. */
function playOn(board: Board, turns: Turns): number {
  let chance = 1;
  for (let turned = 0; turned < P.depth && board.cardsFaceDown > 0; turned++) {
    const first = board.played;
    let best: number[] = [];
    chance = 0;
    turns.visitAll(P.inner, (card) => {
      const value = outlook(board, card);
      if (value > chance) [chance, best] = [value, board.line(first)];
    });
    if (chance === 0) return 0;
    for (const move of best) board.play(move);
  }
  if (board.cardsFaceDown > 0 && !P.dead) return chance;
  return assessReach(board, () => spread(board)) === DEAD ? 0 : chance;
}

export function chooseTurn(visible: Position, meter: Meter): Move[] {
  const board = new AlaskaBoard().load(anyGuess(visible));
  const turns = new Turns(board, meter);
  let candidates: Candidate[] = [];
  turns.visitAll(P.detours, (card) => {
    candidates.push({
      line: board.line(),
      outlook: outlook(board, card) - P.penalty * board.played,
      total: 0,
    });
  });
  if (candidates.length === 0) return board.playAndWrite(turns.lastResort());
  candidates = candidates.sort((a, b) => b.outlook - a.outlook).slice(0, P.shortlist);

  const guessed = guesses(visible);
  const unseen = board.cardsFaceDown;
  const perRound = Math.ceil(P.guesses / unseen) * unseen;
  for (let trials = perRound; candidates.length > 1 && !meter.stopped; trials += perRound) {
    for (let trial = 0; trial < perRound; trial++) {
      board.load(guessed.next().value);
      for (const candidate of candidates) {
        for (const move of candidate.line) board.play(move);
        candidate.total += playOn(board, turns);
        board.undoTo(0);
      }
    }
    const merit = (c: Candidate): number =>
      c.total / trials + P.prior * c.outlook - P.penalty * c.line.length;
    candidates = candidates.sort((a, b) => merit(b) - merit(a)).slice(0, Math.ceil(candidates.length / 2));
  }
  return board.playAndWrite(candidates[0]!.line);
}
