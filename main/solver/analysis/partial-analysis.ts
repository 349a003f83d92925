// How far the analysis of a game has got, so that one which is interrupted goes on from there.
import type { TrailMove } from '../../../shared/analysis.ts';
import type { PlayedGame } from './played-game.ts';
import { KnownTraps } from './traps.ts';
import { KnownVerdicts } from './verdicts.ts';

/** It holds only finished work, so the figures are the same however often they were interrupted. */
export class PartialAnalysis {
  par: number | null = null;
  readonly moves: TrailMove[] = [];
  readonly verdicts = new KnownVerdicts();
  readonly traps = new KnownTraps();
}

/** Three can be under way at once: an old game, interrupted by one that has just ended, interrupted by a review. */
const MOST_KEPT = 3;

/** The analyses of the games that were last asked about. */
export class RecentAnalyses {
  private readonly byGame = new Map<string, PartialAnalysis>();

  of(played: PlayedGame): PartialAnalysis {
    const key = JSON.stringify(played);
    const partial = this.byGame.get(key) ?? new PartialAnalysis();
    this.byGame.delete(key);
    this.byGame.set(key, partial);
    if (this.byGame.size > MOST_KEPT) this.byGame.delete(this.byGame.keys().next().value!);
    return partial;
  }
}
