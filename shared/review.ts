// What a review tells the page of a finished game. See docs/review.md.
import type { TrailMove } from './analysis.ts';
import type { Verdict } from './games.ts';
import { COSTLY, type FaultyMove, type MistakeReason } from './mistakes.ts';
import type { NamedMoves } from './plans.ts';
import type { AttemptSummary, Result, SkillFigures } from './statistics.ts';

/** In moves, those taken back included. A long real game has a few hundred. */
export const LONGEST_REVIEW = 3000;

/** A smaller cost is within the error of the evaluation. */
export const SLIP = 0.02;

/** The least cost of each, the worst first. */
const GRADES = { blunder: 0.25, mistake: COSTLY, slip: SLIP } as const;
export type Grade = keyof typeof GRADES;

/** Less luck than this, either way, is not worth a word. */
const EVEN_LUCK = 0.1;

/** A move that would have lost, and that the one played does away with. */
export interface Trap extends NamedMoves {
  /** Whether its card is the next to be played, so that only the order mattered. */
  isNext: boolean;
  reason: MistakeReason | null;
}

export interface ReviewedMove extends Pick<
  TrailMove,
  'move' | 'turned' | 'chance' | 'playedChance' | 'reached' | 'cost' | 'unjudged' | 'fault'
> {
  /** How many moves come before it. A player counts from 1. */
  step: number;
  onto: NamedMoves['onto'];
  trap: Trap | null;
}

export interface TakenBackMove extends ReviewedMove {
  /** How many of the moves before it still stood at the end. */
  parting: number;
}

/** A position of the game as it stood at the end, or the one before a mistake that was taken back. */
export type ReviewPlace = { step: number } | { takenBack: number };

export type StoryKind =
  | 'won'
  | 'wonDespite'
  | 'wonAfterUndo'
  | 'wonPastTrap'
  | 'wonWithSlip'
  | 'seen'
  | 'risked'
  | 'unseen'
  | 'unfair'
  | 'lostAt'
  | 'neverWinnable'
  | 'stopped'
  | 'undecided';

/** The sentence that a review opens with. */
export interface Story {
  kind: StoryKind;
  /** The move that it speaks of, or else an end of the game. */
  place: ReviewPlace;
  /** The worst mistake of a game that was not lost by one. */
  worthALook: ReviewPlace | null;
}

/** The game as a solver judges it that sees every card. */
export interface Hindsight {
  /** One for the deal, then one after each move. */
  verdicts: Verdict[];
  /** The move that took a position that could be won to one that could not, and one that would have kept the win. */
  turningPoint: { step: number; better: NamedMoves } | null;
}

export interface Findings {
  figures: SkillFigures;
  moves: ReviewedMove[];
  takenBack: TakenBackMove[];
  hindsight: Hindsight;
}

export interface Report extends Findings {
  story: Story;
}

export interface ReviewView {
  attemptId: string;
  result: Result;
  endedAt: number;
  hasFaceDown: boolean;
  /** Whether the game can still be played on. If it is, this review counts as help. */
  canPlayOn: boolean;
  /** The moves of the game, whatever is on the table. */
  length: number;
  /** Set while the table shows something other than the game as it stood. */
  detour: { place: ReviewPlace; better: boolean } | null;
  showsFaceDown: boolean;
  /** It comes when the solver has been through the game. */
  report?: Report;
}

export function gradeOf(cost: number | null): Grade | undefined {
  return (Object.keys(GRADES) as Grade[]).find((grade) => (cost ?? 0) >= GRADES[grade]);
}

export function moveAt({ moves, takenBack }: Findings, place: ReviewPlace): ReviewedMove | undefined {
  return 'step' in place ? moves[place.step] : takenBack[place.takenBack];
}

/** Where on the game as it stood a place lies, or leaves it. */
export function stepOf(findings: Findings | undefined, place: ReviewPlace): number {
  return 'step' in place ? place.step : findings!.takenBack[place.takenBack]!.parting;
}

export function chanceAt({ figures, moves }: Findings, step: number): number | null {
  return step > 0 ? moves[step - 1]!.reached : figures.par;
}

export interface Mistake {
  place: ReviewPlace;
  move: ReviewedMove & { fault: FaultyMove };
}

/** Every move that gave something away, slips too. The worst come first, and of equals one that stood. */
export function faultsOf({ moves, takenBack }: Findings): Mistake[] {
  return [
    ...moves.map((move, step) => ({ move, place: { step } as ReviewPlace })),
    ...takenBack.map((move, index) => ({ move, place: { takenBack: index } as ReviewPlace })),
  ]
    .filter((each): each is Mistake => each.move.fault !== null)
    .sort((a, b) => b.move.cost! - a.move.cost!);
}

export function mistakesOf(findings: Findings): Mistake[] {
  return faultsOf(findings).filter(({ move }) => move.cost! >= COSTLY);
}

/** The one word on luck that a game gets, if any. A loss is never put down to the cards beside a mistake. */
export function luckOf(attempt: AttemptSummary): 'lucky' | 'unlucky' | 'unfair' | 'unwinnable' | undefined {
  const { result, reason, luck, cost, par, undos, help, fair } = attempt;
  if (result === 'won') return undos === 0 && (luck ?? 0) >= EVEN_LUCK ? 'lucky' : undefined;
  if (par === 0) return 'unwinnable';
  // With an undo or help, there may be a mistake among the moves that are not judged.
  const isBlameless = undos + help === 0 && cost !== null && cost < COSTLY;
  if (!isBlameless || result !== 'lost' || reason === 'gave-up') return undefined;
  if (fair === false) return 'unfair';
  return (luck ?? 0) <= -EVEN_LUCK ? 'unlucky' : undefined;
}
