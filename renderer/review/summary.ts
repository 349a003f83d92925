import { t } from '../../shared/messages/index.ts';
import type { View } from '../../shared/view.ts';
import { moveWords } from '../table/speech.ts';

/** Whether the deal or the play was to blame. */
export function summaryOf({ analysis, game }: View): string {
  if (!analysis) return t('review.working');
  const { verdicts, turningPoint, won } = analysis;
  if (turningPoint) {
    const [played, better] = [turningPoint.move, turningPoint.better].map((move) =>
      t('review.move', moveWords(game, move)),
    );
    const blame = t(turningPoint.foreseeable ? 'review.foreseeable' : 'review.badLuck');
    return `${t('review.turningPoint', { number: turningPoint.index + 1, played: played!, better: better! })} ${blame}`;
  }
  if (verdicts[0] === 'lost') return t('review.neverWinnable');
  if (verdicts.at(-1) === 'winnable') return t(won ? 'review.won' : 'review.stillWinnable');
  return t('review.undecided');
}
