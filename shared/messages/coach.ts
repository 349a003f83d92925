/** The reasons that go with a hint. */
export const coach = {
  'hint.turnsUp': 'turns up a card in column {column}',
} as const;
