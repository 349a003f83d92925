// A round of practice in words.
import { wordIdea } from '../../shared/ideas.ts';
import { joinSentences, t } from '../../shared/messages/index.ts';
import type { Clue, PracticeView } from '../../shared/practice.ts';
import type { View } from '../../shared/view.ts';
import { formatDay } from '../ui/format.ts';

export function wordClue(clue: Clue): string {
  return 'card' in clue ? t('round.clueCard', { card: { card: clue.card } }) : wordIdea(clue);
}

/** Empty for a position that is neither a puzzle nor the player's own. */
export function wordOrigin({ puzzleRating, ownDay }: PracticeView): string {
  if (puzzleRating) return t('round.rated', { rating: String(puzzleRating) });
  return ownDay ? t('round.own', { date: formatDay(ownDay) }) : '';
}

export function wordPlace({ place, length }: PracticeView): string {
  return t('round.place', { number: place + 1, length });
}

export function wordTally({ results }: PracticeView): string {
  const answered = results.filter(({ outcome }) => outcome !== 'skipped' && outcome !== 'unsure');
  const right = answered.filter(({ outcome }) => outcome === 'right');
  return t('round.tally', { right: right.length, answered: answered.length });
}

/** What a screen reader says as the cards are laid. An answer and a round's end are read from their bar. */
export function describePractice({ game, practice }: View<'practice'>): string {
  if (practice.answer || practice.place === practice.length) return '';
  const parts = [
    t(`${game}.name`),
    wordPlace(practice),
    wordOrigin(practice),
    t(`round.goal.${practice.goal}`),
  ];
  return joinSentences(parts.filter(Boolean).map((text) => t('read.sentence', { text })));
}
