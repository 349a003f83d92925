// The solver and coach: pure and synchronous. See docs/solver.md.
export { judgeMove } from './analysis/judge-move.ts';
export { analysePlay, type AnalysedPlay } from './analysis/analyse-play.ts';
export { unaidedGame, type PlayedGame } from './analysis/played-game.ts';
export { RecentAnalyses } from './analysis/partial-analysis.ts';
export { reviewPlay, type ReviewedPlay } from './analysis/review-play.ts';
export { warningOf } from './analysis/warning.ts';
export type { Budget } from './budget.ts';
export { advise, type Advice } from './coach/advise.ts';
export { hintFor, type Counsel } from './coach/hint.ts';
export { isCircling } from './coach/circling.ts';
export { timelineOf, type Timeline, type TurningPoint } from './analysis/timeline.ts';
export { dailyDateOf } from './levels/daily-date.ts';
export { dailyDeal, gradeDeal, pickDeal, type DealGrade } from './levels/deals.ts';
export { FairnessTest } from './levels/fairness.ts';
export { findLock, firstLockOf } from './locks/lock.ts';
export { explainMistake } from './mistakes/explain.ts';
export { solve, type Solution } from './solve.ts';
