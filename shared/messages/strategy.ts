/** A page for each kind of mistake in each game: its advice, a line for each point. */
export const strategy = {
  'strategy.alaska.homeTooSoon': `A card on a foundation can no longer be landed on. Even an Ace may be the only place for its 2.
Before you send a card home, find the next card of its suit. If that lies on a card that it does not fit, bring it over first, or wait.`,
  'strategy.alaska.takenPlace': `The last card of a column can take either of its two neighbours in suit, but only one of them.
Find both before you move one. Prefer the one whose move leads to turning up a card.`,
  'strategy.alaska.buried': `A group covers the card that it lands on, and that card then waits until the group moves again.
If that card could go home, see first what lies under it. Sending it up may free more than building on it does.
The worst case is a lock: a card covers a lower one of its suit, and its only other place lies beneath them both.`,
  'strategy.alaska.emptyColumn': `An empty column takes only a King, and only one.
Keep it for a King that lies on a face-down card, or for one whose move starts a chain that turns a card up.`,
  'strategy.alaska.weakTurn': `A card that lies alone on face-down cards is one move from turning one up, so see whether it can move before you build on it.
Where two neighbours can each go onto the other, look at both ways round.`,

  'strategy.love-a-duck.wrongTwin': `When only one foundation wants a card, playing it makes its twin wait until a second foundation gets that far.
So look at what lies behind the twin. If a lower card is there, that second foundation may be waiting for it, and then neither can move.
A card is always safe if its twin is home, or if two foundations want it.`,

  'strategy.love-a-duck-classic.homeTooSoon': `A card on a foundation can no longer be landed on.
Before you send a card home, find the two cards that build on it: one rank lower, in the other colour. While either still needs a place, keep it on the table.`,
  'strategy.love-a-duck-classic.takenPlace': `Two cards of one rank and colour share the same two landing places.
Before one of them takes a place, look for the second place. If it lies behind the other card, leave the first place to that card.`,
  'strategy.love-a-duck-classic.buried': `A pile keeps the cards behind it covered until its last card has gone.
Where you have a choice, build on a pile with nothing behind it.`,
  'strategy.love-a-duck-classic.emptyColumn': `A King leaves its place only for the back row or a foundation, and spaces in the back row are few.
Before you fill one, find the other Kings. Give it to the King that blocks the cards you need.`,
} as const;
