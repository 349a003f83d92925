/** What the coach says in place of a move: an idea, or why the game is lost. A `place` is where the blocker could have landed. */
export const locks = {
  'idea.twins': 'Think about the {card} and the {twin}. Which of them has to go home first?',
  'lock.waits': 'The {blocker} blocks the {card} for good, and cannot go home before it.',
  'lock.holds': 'The {card} can never go home: the {blocker} blocks it, and can never move.',
  'lock.onePlace': 'It could only move onto {one}.',
  'lock.twoPlaces': 'It could only move onto {one}, or {other}.',
  'lock.place.home': 'the {card}, which has gone home',
  'lock.place.above': 'the {card}, which is stuck on top of it',
  'lock.place.faceDown': 'the {card}, which is face down and out of reach',
  'lock.place.held': 'the {card}, which is stuck under the {holder}',
  'lock.sealed': 'No more cards can be turned up: those that lie on the face-down ones can never move.',
  'lock.everyLine': 'Every order of moves from here leaves some card with nowhere to go.',
} as const;
