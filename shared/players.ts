/** The player whose data lies in the data folder itself, and who cannot be removed. */
export const FIRST_PLAYER = 1;
export const LONGEST_NAME = 40;
/** For how long a removal can be undone. */
export const KEPT_DAYS = 30;

export interface Player {
  id: number;
  name: string;
  /** Set while they are removed: when their data will be deleted. */
  keptUntil: number | null;
}
