import { span } from '../covering.ts';

export const PLACES = 52;

/** For each place of the five rows, the places that lie over it. */
export const COVERERS: readonly (readonly number[])[] = span(0, PLACES - 1).map((place) => {
  if (place <= 8) return [place + 9, place + 10];
  if (place <= 18) return [place + 10, place + 11];
  if (place <= 29) return [place + 11, place + 12];
  return place >= 31 && place <= 40 ? [place + 11] : [];
});
