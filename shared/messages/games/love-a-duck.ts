export const loveADuck = {
  'love-a-duck.name': 'Love a Duck',
  'love-a-duck.summary':
    'No building, only foundations in alternating colours. Pick the right twin every time.',
  'love-a-duck.credit':
    'A simpler take on Jan Wolter’s game: unlike Love a Duck Classic, it has no building on the table.',
  'love-a-duck.any': 'A plain shuffle, which is almost never winnable.',
  'love-a-duck.dealHelp':
    'A level and a number, such as hard-12. A number alone is a plain shuffle, almost never winnable.',
  'love-a-duck.pile': 'row {row}, place {number}',
  'love-a-duck.setup':
    'Deal all 52 cards face up, in five centred rows of 9, 10, 11, 12 and 10, each overlapping the one before. Twelve cards start free.',
  'love-a-duck.goal': 'Build four foundations from Ace up to King, in alternating colours.',
  'love-a-duck.rules': `A card is free when no card lies on it. Covered cards are shaded.
The only move is one free card to a foundation, where it stays. An empty place is never filled.
Any Ace starts any empty foundation.
Each next card is one rank higher and of the other colour. Suits do not matter.`,
  'love-a-duck.strategy': `Every card has a twin of the same rank and colour. When only one foundation wants them, the choice between the two is the whole game.
Play the twin that frees the cards you need next, even if that means waiting while it is dug out.
A card is always safe if its twin is home or cannot go before it, or if two foundations want it. “Safe cards” plays all such cards for you.
Find the low cards in the back rows, and work out what has to go before them.`,
  'love-a-duck.example.colour': 'A black 2 follows a red Ace.',
  'love-a-duck.example.twin': 'So would its twin: you choose.',
  'love-a-duck.example.suit': 'Its own suit is the wrong colour.',
  'love-a-duck.lesson': `The bright cards are free; shaded ones are still covered. Any Ace starts a foundation: click the Ace of hearts.
Now the surprise: foundations alternate colours, whatever the suit. A red Ace wants a black 2, so play the 2 of clubs.
The tag under each foundation shows what it needs next. Play the 3 of diamonds.
Both black 4s are free, but one must wait for another foundation. That needs the 2 of spades first, and the 4 of clubs blocks it. So play the 4 of clubs: choosing between such twins is the whole game.
That is all of Love a Duck. Point at any card to see its twin, and the cards that block it.`,
} as const;
