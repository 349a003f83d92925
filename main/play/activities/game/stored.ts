// A game as the store keeps it: what lies in its slot, and its copy of the attempt.
import { splitMoves, type Move } from '../../../../shared/moves.ts';
import { RULES } from '../../../engine/games/index.ts';
import { parseMoves, parsePosition, replay, writePiles } from '../../../engine/notation.ts';
import type { Copy } from '../../../store/attempts/facts.ts';
import { linesOf } from '../../../store/attempts/play-log.ts';
import type { Attempt } from '../../../store/attempts/rows.ts';
import type { SavedGame } from '../../../store/saved-games.ts';
import type { Dealt } from '../../dealt.ts';
import { History, type Step } from '../../session/history.ts';
import type { Game, GameStart } from './game.ts';

const writeSteps = (steps: readonly Step[]): string[] => steps.map((step) => step.join(' '));

export function toSaved({ session, state }: Game): SavedGame {
  const { facts, history, bookmark } = session.state;
  return {
    ...state,
    facts,
    piles: writePiles(history.start),
    steps: writeSteps(history.steps),
    step: history.step,
    bookmark: bookmark && writeSteps(bookmark),
    attempt: state.attempt?.id ?? null,
  };
}

export function fromSaved({ piles, steps, step, ...saved }: SavedGame, copy: Copy | undefined): GameStart {
  const rules = RULES[saved.facts.game];
  const start = parsePosition(rules, piles);
  const readSteps = (texts: readonly string[]): Step[] => {
    const read = texts.map(parseMoves);
    replay(rules, start, read.flat());
    return read;
  };
  const bookmark = saved.bookmark && readSteps(saved.bookmark);
  const lying = History.from(rules, start, readSteps(steps)).at(Math.min(step, steps.length));
  if (!copy) return { ...saved, history: lying, bookmark, attempt: null };

  const { id, startedAt, startDay, follows, play, ending } = copy;
  const { moves } = linesOf(play);
  // After damage, one of the two may have come from a backup.
  const history =
    lying.moves.join(' ') === moves ? lying : History.from(rules, start, readSteps(splitMoves(moves)));
  const endedBy = ending && history.legal.length > 0 ? ending.reason : null;
  const attempt = { id, startedAt, startDay, follows, play, ending };
  return { ...saved, history, bookmark, attempt, endedBy, activeMs: copy.activeMs ?? 0 };
}

export function gameOf({
  game,
  deal,
  level,
  daily,
  winnable,
  fair,
  piles,
  moves,
}: Attempt): Dealt & { moves: Move[] } {
  return {
    facts: { game, deal, level, daily, winnable, fair },
    start: parsePosition(RULES[game], piles),
    moves: splitMoves(moves),
  };
}
