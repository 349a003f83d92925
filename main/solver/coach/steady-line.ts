// Turns plans into hints that cannot go in circles, though each position is planned afresh.
//
// A move that cannot be taken back is progress, so a circle is made of reversible moves. A position is settled if
// following each plan's first move leads from it to progress. There the hint is that first move. Anywhere else it
// is a step along the shortest way to a settled position.
import { leadOf, targetOf, type Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { legalMoves, locate } from '../../engine/moves.ts';
import type { Position } from '../../engine/rules.ts';
import { countFaceDown, hasSecrets, keyOf } from '../board/guesses.ts';
import type { Outlook, Planner } from './planner.ts';

/** Some reversible moves, and where they lead. */
interface Way {
  readonly moves: Move[];
  readonly end: Position;
}

/** The way that the plans lead, up to one that starts with progress. Nothing if they never do. */
function followPlans(planner: Planner, start: Position): Way | undefined {
  const moves: Move[] = [];
  const seen = new Set<string>();
  for (let end = start; !seen.has(keyOf(end));) {
    seen.add(keyOf(end));
    const [move] = planner.plan(end).line;
    if (!move) return undefined;
    if (!planner.isReversible(end, move)) return { moves, end };
    moves.push(move);
    end = planner.after(end, move);
  }
  return undefined;
}

/** The shortest way to each position that reversible moves lead to, the nearest first. */
function* waysFrom(planner: Planner, start: Position): Generator<Way> {
  const ways = new Map<string, Way>([[keyOf(start), { moves: [], end: start }]]);
  for (const way of ways.values()) {
    if (planner.isCancelled()) return;
    yield way;
    for (const move of legalMoves(RULES[planner.game], way.end)) {
      const swapsPiles =
        locate(way.end, leadOf(move))!.index === 0 && way.end.piles[Number(targetOf(move))]?.length === 0;
      if (swapsPiles || !planner.isReversible(way.end, move)) continue;
      const end = planner.after(way.end, move);
      if (!ways.has(keyOf(end))) ways.set(keyOf(end), { moves: [...way.moves, move], end });
    }
  }
}

/** Where none of the positions that reversible moves join is settled, each heads for the one that sorts first. */
function agreedPlan(planner: Planner, ways: readonly Way[]): Outlook {
  const byKey = new Map(ways.map((way) => [keyOf(way.end), way]));
  const planned = [...byKey.keys()].sort().find((key) => planner.plan(byKey.get(key)!.end).line.length > 0);
  if (!planned) return { line: [], chance: null };
  let { end } = byKey.get(planned)!;
  const { line, chance } = planner.plan(end);
  let taken = 0;
  while (planner.isReversible(end, line[taken]!)) end = planner.after(end, line[taken++]!);
  const way = byKey.get(keyOf(end));
  return way ? { line: [...way.moves, ...line.slice(taken)], chance } : planner.plan(ways[0]!.end);
}

/** A plan whose moves, up to the first that is progress, are each the hint of their position. */
function steadyPlan(planner: Planner, start: Position): Outlook {
  if (planner.plan(start).line.length === 0) return planner.plan(start);
  const tried: Way[] = [];
  for (const way of waysFrom(planner, start)) {
    tried.push(way);
    const onward = followPlans(planner, way.end);
    if (!onward) continue;
    const { line, chance } = planner.plan(onward.end);
    return { line: [...way.moves, ...onward.moves, ...line], chance };
  }
  return agreedPlan(planner, tried);
}

/**
 * What the coach does from a position. While any card is unknown, the line is the hint of each position on the
 * way to the next card turned, so its chance holds all along it. With all known, any winning line is as good.
 */
export function steadyLine(planner: Planner, start: Position): Outlook {
  if (!hasSecrets(start)) return steadyPlan(planner, start);
  const line: Move[] = [];
  let at = start;
  for (let [move] = steadyPlan(planner, at).line; move; [move] = steadyPlan(planner, at).line) {
    line.push(move);
    const next = planner.after(at, move);
    if (countFaceDown(next) < countFaceDown(start)) {
      return {
        line,
        // A getter, since this doubles the work and a hint does not need it.
        get chance() {
          return planner.odds.chanceOfTurn(at, move);
        },
      };
    }
    at = next;
  }
  return { line, chance: 0 };
}
