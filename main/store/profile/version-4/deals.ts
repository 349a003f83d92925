/** The deals that New Game may give belong to the computer, and are kept beside the profile. */
export const DEALS_STEPS = ['DROP TABLE ready_deals; DROP TABLE used_deals;'];
