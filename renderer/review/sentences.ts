// A review in sentences.
import { explainClaims } from '../../shared/claims.ts';
import { t, type MessageId } from '../../shared/messages/index.ts';
import { wordMoves } from '../../shared/plans.ts';
import { moveAt, type Report, type ReviewedMove, type ReviewPlace } from '../../shared/review.ts';
import type { Why } from '../../shared/why.ts';
import { formatChance, wordCost } from '../advice/words.ts';
import { formatAccuracy } from '../ui/format.ts';

export function wordStory(report: Report): string {
  const { kind, place, worthALook } = report.story;
  const numberAt = (at: ReviewPlace): number => (moveAt(report, at)?.step ?? 0) + 1;
  return t(`story.${kind}`, {
    number: numberAt(place),
    look: worthALook ? numberAt(worthALook) : 0,
  });
}

function remarkOn({ chance, playedChance, cost }: ReviewedMove): MessageId {
  if (cost === null) return 'review.unsure';
  if (chance === 0) return 'review.hopeless';
  return formatChance(chance) === formatChance(playedChance ?? chance) ? 'review.sound' : 'review.nearlyBest';
}

/** What the choice was worth. */
export function wordChoice(played: ReviewedMove): string {
  const { fault, trap } = played;
  if (fault) return wordCost(fault, 'played');
  if (!trap) return t(remarkOn(played));
  return t(trap.isNext ? 'review.rightOrder' : 'review.trap', { move: wordMoves(trap) });
}

/** What was wrong with the move, or with the trap that it avoided. */
export function explainChoice({ fault, trap }: ReviewedMove): Why | undefined {
  const reason = (fault ?? trap)?.reason;
  return reason ? explainClaims(reason.claims, fault ? 'played' : 'unplayed') : undefined;
}

/** What came of the card that it turned up, if that changed anything. */
export function wordTurn({ turned, playedChance, reached }: ReviewedMove): string | undefined {
  const [before, after] = [formatChance(playedChance), formatChance(reached)];
  if (!turned || playedChance === null || reached === null || before === after) return undefined;
  return t('review.turned', { card: { card: turned }, before, after });
}

export function wordAccuracy({ figures: { accuracy, judged, cost } }: Report): string {
  if (accuracy !== null) return t('review.accuracy', { accuracy: formatAccuracy(accuracy), count: judged! });
  return t(judged && cost === null ? 'review.unsettled' : 'review.noAccuracy', { count: judged ?? 0 });
}

/** Only where the cards in view had no better move to offer, so that one move is recommended at a time. */
export function wordHindsight({ hindsight: { turningPoint }, moves }: Report): string | undefined {
  if (!turningPoint || moves[turningPoint.step]!.fault) return undefined;
  return t('review.turningPoint', { number: turningPoint.step + 1, move: wordMoves(turningPoint.better) });
}
