/** The ways in which a player can have had help with a deal. */
export const HELP_KINDS = [
  'hint',
  'check',
  'rewind',
  'lock',
  'warning',
  'alwaysCheck',
  'warningsOn',
  'review',
  'practice',
  'lesson',
  'earlier',
] as const;
export type HelpKind = (typeof HELP_KINDS)[number];

/** How often each kind was had. Those that were not are left out. */
export type HelpTally = Partial<Record<HelpKind, number>>;
