// Which of the player's own mistakes are waiting to be practised.
import type { Day } from '../../../../shared/dates.ts';
import type { PracticeTopic } from '../../../../shared/practice.ts';
import { RULES } from '../../../engine/games/index.ts';
import { replay, writeCards } from '../../../engine/notation.ts';
import { lineTo } from '../../../engine/trail.ts';
import type { Attempts } from '../../../store/attempts/attempts.ts';
import { mistakeTries, ownMistakes, type Exercise, type OwnMistake } from '../../../store/practice.ts';
import type { Profile } from '../../../store/profile/profile.ts';
import type { GamesInProgress } from '../game/games-in-progress.ts';
import { playIn } from '../game/played.ts';
import { whyBack } from './schedule.ts';

interface Sources {
  profile: Profile;
  attempts: Attempts;
  games: GamesInProgress;
}

export interface Waiting {
  /** Missed, and come back. */
  due: Exercise[];
  /** Never answered. Each has to be played up to, so ask for no more than are needed. */
  untried(most: number): Exercise[];
}

function exerciseAt(attempts: Attempts, { attempt, step, kind }: OwnMistake): Exercise {
  const { game, start, trail } = playIn(attempts.get(attempt));
  const moves = lineTo(trail, step);
  const cards = writeCards(RULES[game], replay(RULES[game], start, moves.slice(0, -1)));
  return { game, cards, trap: moves.at(-1)!, kind, rating: null, attempt, step };
}

export function waitingMistakes(
  { profile, attempts, games }: Sources,
  { game, kind }: PracticeTopic,
  today: Day,
): Waiting {
  // To see where a game went wrong would be help with it.
  const inPlay = games.all().flatMap(({ session }) => (session.final ? [] : session.state.facts));
  const isOffered = (mistake: Pick<OwnMistake, 'kind'> & { deal: string | null }): boolean =>
    mistake.kind === (kind ?? mistake.kind) &&
    !inPlay.some((facts) => facts.game === game && facts.deal === mistake.deal);

  const tries = mistakeTries(profile.db, game);
  const byCards = Map.groupBy(tries, ({ cards }) => cards);
  const back = Map.groupBy(byCards.values(), (ofOne) => whyBack(ofOne, today));
  const comeBack = (why: 'missed' | 'skipped'): Exercise[] =>
    (back.get(why) ?? []).map((ofOne) => ofOne.at(-1)!).filter(isOffered);

  function untried(most: number): Exercise[] {
    const triedMoves = new Set(tries.map(({ attempt, step }) => `${attempt} ${step}`));
    const found = new Map<string, Exercise>();
    for (const mistake of ownMistakes(profile.db, game).filter(isOffered)) {
      if (found.size === most) break;
      if (triedMoves.has(`${mistake.attempt} ${mistake.step}`)) continue;
      // Another game of the same deal may have come to the same position.
      const exercise = exerciseAt(attempts, mistake);
      if (!byCards.has(exercise.cards) && !found.has(exercise.cards)) found.set(exercise.cards, exercise);
    }
    return [...found.values(), ...comeBack('skipped')].slice(0, most);
  }
  return { due: comeBack('missed'), untried };
}
