import type { Position, Rules } from './rules.ts';

/** The whole numbers from `first` to `last`. */
export function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}

/** The piles that still hold cards and lie directly over this one. */
export function coveringPiles(
  { coverers }: Pick<Rules, 'coverers'>,
  position: Position,
  pile: number,
): number[] {
  return coverers[pile]!.filter((coverer) => position.piles[coverer]!.length > 0);
}

export function isCovered({ coverers }: Pick<Rules, 'coverers'>, position: Position, pile: number): boolean {
  return coverers[pile]!.some((coverer) => position.piles[coverer]!.length > 0);
}
