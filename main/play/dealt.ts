import type { DealFacts } from '../../shared/statistics.ts';
import { writePiles } from '../engine/notation.ts';
import type { Position } from '../engine/rules.ts';
import { digestOf } from '../store/attempts/facts.ts';

export interface Dealt {
  facts: DealFacts;
  start: Position;
}

export function dealDigest({ facts, start }: Dealt): string {
  return digestOf(facts.game, writePiles(start));
}
