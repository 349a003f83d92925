// What a review shows of the cards, and points out among them.
import { isFaceUp, turnUp, type Card, type PileCard } from '../../../../shared/cards.ts';
import { leadOf } from '../../../../shared/moves.ts';
import { moveAt, type ReviewView } from '../../../../shared/review.ts';
import type { TableMarks } from '../../../../shared/view.ts';
import type { Position } from '../../../engine/rules.ts';
import type { History } from '../../session/history.ts';

/** Face-down cards show only when asked for, so the better way leaves the card that it would turn as it lay. */
export function positionShown({ showsFaceDown, detour, report }: ReviewView, history: History): Position {
  const { position } = history;
  const redrawn = (draw: (card: PileCard) => PileCard): Position => ({
    ...position,
    piles: position.piles.map((pile) => pile.map(draw)),
  });
  if (showsFaceDown) return redrawn(turnUp);
  if (!detour?.better) return position;
  const lay = new Map(
    history
      .at(moveAt(report!, detour.place)!.step)
      .position.piles.flat()
      .map((card) => [turnUp(card), card]),
  );
  return redrawn((card) => lay.get(turnUp(card))!);
}

/** One arrow at a time, for the next move of whatever is on the table. */
export function reviewMarks({ report, detour, showsFaceDown }: ReviewView, history: History): TableMarks {
  const { step, steps, position } = history;
  const next = steps[step]?.[0];
  const { fault, trap } = (report && !detour?.better && moveAt(report, detour?.place ?? { step })) || {};
  const faceDown = showsFaceDown ? position.piles.flat().filter((card) => !isFaceUp(card)) : [];
  return {
    arrows: next ? [{ move: next, bad: !!fault }] : [],
    named: trap?.moves.map(leadOf) ?? [],
    revealed: faceDown.map(turnUp) as Card[],
  };
}
