/** The reasons that go with a hint. Each follows the name of the move, so it starts in lower case. */
export const coach = {
  'hint.wins': 'wins the game',
  'hint.turnsUp': 'turns up a card in column {column}',
  'hint.beforeTwin': 'goes before its twin, the {twin}, which would lose',
  'hint.keepsBack': 'keeps the {card} back: the {rank} needs it',
  'hint.freesToTurn': 'frees the {card}, to turn up a card in column {column}',
  'hint.freesForHome': 'frees the {card} for the foundation',
  'hint.freesForCard': 'frees the {card} to take the {other}',
  'hint.makesSpace': 'makes a space for the {card}',
  'hint.uncovers': 'uncovers the {card}',
  'hint.uncoversTwo': 'uncovers the {card} and the {other}',
  'hint.opensFoundation': 'lets the {card} follow it to the foundation',
  'hint.opensMove': 'lets the {card} move to the {other}',
  'hint.leadsToTurn': 'is a step towards turning up a card in column {column}',
  'hint.goesHome': 'builds up a foundation',
  'hint.clears': 'clears its place',
  'hint.exposes': 'exposes the {card}',
} as const;
