export const loveADuckClassic = {
  'love-a-duck-classic.name': 'Love a Duck Classic',
  'love-a-duck-classic.summary':
    'Jan Wolter’s original: build on the table, drop piles down, and go up by suit.',
  'love-a-duck-classic.credit':
    'Invented by Jan Wolter. Unlike our Love a Duck, it has building on the table, and foundations by suit.',
  'love-a-duck-classic.any': 'A plain shuffle. About one in five cannot be won.',
  'love-a-duck-classic.dealHelp': 'A number, such as 32001. Numbers give the same cards as in PySolFC.',
  'love-a-duck-classic.pile': '{row, select, 1 {back} 2 {middle} other {front}} pile {number}',
  'love-a-duck-classic.setup':
    'Deal three interlocking rows, all face up: nine single cards at the back, ten in the middle, and eleven piles of three in front.',
  'love-a-duck-classic.goal': 'Build the four foundations by suit, from Ace up to King.',
  'love-a-duck-classic.rules': `A pile is covered, and shaded, while either pile in front of it holds a card. It gives up nothing, and takes nothing but a drop-down.
Any card of an uncovered pile can move, with everything on it in whatever order, onto the last card of another uncovered pile that is one rank higher and of the other colour.
A drop-down: when only one pile still covers a card, and is itself uncovered, that whole pile can move onto the card if its lead card builds on it.
An empty place in the back row takes a King, or a group led by one. The other places are never filled again.
The last card of an uncovered pile can go to its foundation, and stays there.`,
  'love-a-duck-classic.strategy': `Clear neighbouring front piles, so that the cards behind them come free.
A front or middle place that you empty is gone for good, and with it somewhere to build. Gain a card for it.
A King leaves its place only for the back row or a foundation, so open a back place early.
Keep a card on the table while a lower one of the other colour may still need it.
Beware of locks. Before you bury a low card, check that the cards on top of it will still have somewhere to go.`,
  'love-a-duck-classic.example.colour': 'One rank down, in the other colour.',
  'love-a-duck-classic.example.group': 'Only the lead card has to fit.',
  'love-a-duck-classic.example.up': 'Building never goes up.',
  'love-a-duck-classic.lesson': `The front piles are free; the shaded cards behind are covered. Foundations go by suit: click the Ace of clubs.
On the table, build down in alternating colours. Put the 9 of spades on the 10 of hearts.
A buried card can move too, and takes everything on it along, in any order. Move the 10 of spades onto the Jack of diamonds.
Now the surprise: only one pile still covers the 8 of hearts, and its lead card fits. Drop it down by moving the 7 of spades onto the 8.
That is all of Love a Duck Classic. Work through to the back row, where an empty place takes a King.`,
} as const;
