// The graph of a game's odds, in moves across and chance up, and the same in sentences.
import { joinSentences, t } from '../../shared/messages/index.ts';
import { chanceAt, gradeOf, type Findings, type Grade } from '../../shared/review.ts';
import { formatChance, wordCost } from '../advice/words.ts';
import { wordTurn } from './sentences.ts';

export type CurvePoint = [step: number, chance: number];

export interface Swing {
  /** What a choice gave away, or what a turned card gave or took. */
  cause: 'cost' | 'gain' | 'loss';
  at: number;
  from: number;
  to: number;
  grade?: Grade | undefined;
}

/** Within one move, the choice comes first and the card is turned after it. */
const CHOICE_AT = 0.3;
const TURN_AT = 0.7;

/** One run of points for each stretch in which the odds are known. */
export function curveOf(findings: Findings): CurvePoint[][] {
  const runs: CurvePoint[][] = [[]];
  const add = (step: number, chance: number | null): unknown =>
    chance === null ? runs.push([]) : runs.at(-1)!.push([step, chance]);
  add(0, chanceAt(findings, 0));
  for (const { step, turned, playedChance, reached } of findings.moves) {
    add(step + CHOICE_AT, chanceAt(findings, step));
    add(step + CHOICE_AT, playedChance);
    // Estimates a safe move apart can differ by a point or two. That has no cause to mark, so it is a slope.
    if (turned) for (const chance of [playedChance, reached]) add(step + TURN_AT, chance);
    add(step + 1, reached);
  }
  if (findings.moves.length === 0) add(1, chanceAt(findings, 0));
  return runs.filter((run) => run.length > 1);
}

/** Every drop of the curve, and every rise that a card brought. */
export function swingsOf(findings: Findings): Swing[] {
  return findings.moves.flatMap(({ step, turned, playedChance: chosen, reached, cost }): Swing[] => {
    const chance = chanceAt(findings, step);
    const swings: Swing[] = [];
    if (chance !== null && chosen !== null && chosen < chance)
      swings.push({ cause: 'cost', at: step + CHOICE_AT, from: chance, to: chosen, grade: gradeOf(cost) });
    if (turned && chosen !== null && reached !== null && reached !== chosen)
      swings.push({
        cause: reached > chosen ? 'gain' : 'loss',
        at: step + TURN_AT,
        from: chosen,
        to: reached,
      });
    return swings;
  });
}

export function curveInWords(findings: Findings): string[] {
  const changes = findings.moves.flatMap((move) => {
    const words = [move.fault && wordCost(move.fault, 'played'), wordTurn(move)].flatMap(
      (each) => each ?? [],
    );
    return words.length > 0
      ? t('review.spokenChange', { number: move.step + 1, change: joinSentences(words) })
      : [];
  });
  return [
    t('review.spokenStart', { chance: formatChance(chanceAt(findings, 0)) }),
    ...changes,
    t('review.spokenEnd', { chance: formatChance(chanceAt(findings, findings.moves.length)) }),
  ];
}
