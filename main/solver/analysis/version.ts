// Apart from the solver, so that the main thread can read these without loading the weights.

/**
 * Goes up with any change to the coach's chances, lines or costs. Those decide which deals are fair, so ready and
 * shipped deals must then be found again, which takes hours.
 */
export const ODDS_VERSION = 2;

/** Goes up with any other change that moves a game's figures, such as to a constant of accuracy. */
const SCORING_CHANGES = 1;

/** Stored figures of a lower version are out of date, and their games are analysed again. */
export const EVALUATION_VERSION = ODDS_VERSION + SCORING_CHANGES;
