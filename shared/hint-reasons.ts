import type { Card } from './cards.ts';
import type { Claim } from './claims.ts';
import { t, type MessageId } from './messages/index.ts';

/** Why a move is advised, as a code that the page puts into words. */
export interface HintReason {
  id: Extract<MessageId, `hint.${string}`>;
  values: { card?: Card; other?: Card };
  /** At a decision between twins, why the other order would lose. */
  chain?: Claim[];
}

export function wordHintReason({ id, values: { card, other } }: HintReason): string {
  return t(id, { ...(card && { card: { card } }), ...(other && { other: { card: other } }) });
}
