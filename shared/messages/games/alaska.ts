/** Lists have one item a line. The lesson has a line for each of its moves, and a last word. */
export const alaska = {
  'alaska.name': 'Alaska',
  'alaska.summary': 'Build up or down in suit, moving groups in any order, to dig out 21 face-down cards.',
  'alaska.credit': 'A traditional game of the Yukon family.',
  'alaska.any': 'A plain shuffle. About one in seven cannot be won.',
  'alaska.dealHelp': 'A number, such as 32001. Numbers give the same cards as in PySolFC.',
  'alaska.pile': 'column {number}',
  'alaska.setup':
    'Deal seven columns. The first has one card, face up. The others have one to six cards face down, with five face up on top. There is no stock.',
  'alaska.goal': 'Build the four foundations by suit, from Ace up to King.',
  'alaska.rules': `Any face-up card can move, however deeply it is buried. The cards lying on it go too, in whatever order they are.
It goes on the last card of another column, if that is of the same suit and one rank higher or lower. A column may change direction. Ace and King are not neighbours.
Only a King, or a group led by one, fills an empty column.
A face-down card turns up as soon as nothing lies on it.
Only the last card of a column can go to a foundation, and it stays there.`,
  'alaska.strategy': `Turn cards up, starting on the columns that hide the most, but look first at what the move will cover.
Beware of locks. Put a 3 on its 2 while the 4 lies under them, and the 3 has nowhere else to go: none of the three may ever get out. Before you put a card on a lower one, find its other neighbour.
Look at the last card of each column: only its two neighbours in suit can come to it. Then find them.
To turn a run over card by card, drag its deepest card to where its last card fits. A row of cards goes home in the same way.
Before moving a group, see which card it leaves behind and which it brings to the end of a column.
Do not hurry cards to the foundations. Even an Ace may be the only landing place for its 2.
Empty a column when a King is ready to leave face-down cards for it.`,
  'alaska.example.either': 'One rank up or down, in the same suit.',
  'alaska.example.group': 'Only the lead card has to fit.',
  'alaska.example.suit': 'The same colour is not enough.',
  'alaska.lesson': `Cards build on their own suit. Drag the 3 of hearts onto the 2 of hearts, or just click it.
They build down as well as up. Put the 6 of hearts on the 7 of hearts.
Now the surprise: a buried card can move too, and takes everything on it along, in any order. Move the 3 of clubs onto the 4 of clubs.
That turned up a card, which is how you make progress. Now move the 2 of hearts, with its 3, onto the Ace. That empties a column.
Only a King fills an empty column. Move the King of hearts there, group and all.
The 6 of hearts fits on the 5, and then the 7 on the 6. Turn that whole run over at once: drag the 7 of hearts onto the 5, or click it.
Aces start the foundations. Drag the Ace of diamonds to its own, or double-click it.
Last, a mistake on purpose. The 3 of diamonds fits on the 2, and moving it turns up a card. Try it.
That locked the game: the 2 must go home before the 3, which can only move to the 4 beneath them. So look at what you cover, even to turn a card. That is all of Alaska.`,
} as const;
