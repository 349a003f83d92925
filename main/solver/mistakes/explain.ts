import type { MoveJudgement } from '../../../shared/analysis.ts';
import type { Card } from '../../../shared/cards.ts';
import type { GameId } from '../../../shared/games.ts';
import type { MistakeReason } from '../../../shared/mistakes.ts';
import type { Move } from '../../../shared/moves.ts';
import { RULES } from '../../engine/games/index.ts';
import { hasFaceDown } from '../../engine/moves.ts';
import { withhold } from '../../engine/notation.ts';
import type { Position } from '../../engine/rules.ts';
import { hasSecrets } from '../board/guesses.ts';
import type { Cancelled } from '../budget.ts';
import { chainAfter } from '../twins/chain.ts';
import { causeOf } from './causes.ts';
import { deadlockAfter } from './deadlock.ts';
import { movableEver, movableNow } from './reach.ts';
import { straightFor } from './straight-line.ts';
import { placeSpent, playedLine, playedMove, type PlayedMove } from './traits.ts';

type Grounds = Pick<MistakeReason, 'kind' | 'claims'> & {
  /** The card that is the worse for the move. */
  victim: Card | undefined;
};

function groundsOf(
  played: PlayedMove,
  better: readonly PlayedMove[],
  cancelled?: Cancelled,
): Grounds | undefined {
  const { rules, before, after, card } = played;
  const chain = chainAfter(rules, after, card);
  if (chain) return { kind: 'wrongTwin', claims: chain, victim: chain[0]!.cards.twin };

  const ever = movableEver(rules, after, cancelled);
  const movable = hasSecrets(before) ? movableNow(rules, after) : ever;
  const cause = causeOf({ played, better, isStranded: (other) => !movable.has(other) });
  const { other, base } = cause?.claim.cards ?? {};
  const deadlock = deadlockAfter(played, ever, [other ?? card, card]);
  if (!cause && !deadlock) return undefined;
  return {
    kind: cause?.kind ?? 'buried',
    claims: [cause?.claim ?? { id: 'why.deadEnd', cards: { card } }, ...(deadlock ? [deadlock] : [])],
    victim: other ?? base ?? deadlock?.cards.blocker,
  };
}

/** Why a move had a cost, from the visible cards. Null where no reason is known, or if cancelled. */
export function explainMistake(
  game: GameId,
  position: Position,
  move: Move,
  { cost, best }: Pick<MoveJudgement, 'cost' | 'best'>,
  cancelled?: Cancelled,
): MistakeReason | null {
  if (!cost || !best?.length) return null;
  const rules = RULES[game];
  const visible = withhold(position);
  const plays = playedLine(rules, visible, best);
  const played = playedMove(rules, visible, move);
  const grounds = groundsOf(played, plays, cancelled);
  if (!grounds || cancelled?.()) return null;

  const { kind, claims, victim } = grounds;
  const ofVictim = plays.filter(({ card }) => card === victim);
  const keyPlay = ofVictim.find(({ base }) => base && base === placeSpent(played)) ?? ofVictim[0];
  const better =
    keyPlay && !hasFaceDown(visible) ? straightFor(rules, visible, best, plays.indexOf(keyPlay)) : best;
  return { kind, claims, better, keyMove: keyPlay?.move ?? null };
}
