import { place } from './geometry.ts';

/** The centre line of a rank, 100 high, to be stroked with square ends. */
export interface Glyph {
  readonly d: string;
  readonly width: number;
}

export const GLYPH_STROKE: number = 22;

// The open hook keeps 6 and 9 from closing up into an 8 at small sizes.
const SIX: string =
  'M54 2C22 2 2 30 2 66C2 88 15 100 34 100C53 100 66 88 66 70C66 52 53 41 36 41C20 41 7 51 3 64';

const ACE: Glyph = { d: 'M13 98L41 0L47 0L75 98M26 68L62 68M2 100L24 100M64 100L86 100', width: 88 };

const GLYPHS: Record<string, Glyph> = {
  A: ACE,
  2: { d: 'M3 23C6 8 18 0 34 0C52 0 64 10 64 27C64 56 6 62 3 100L65 100L65 88', width: 67 },
  3: { d: 'M5 10L5 0L62 0L31 41C53 39 66 51 66 70C66 89 52 100 33 100C19 100 8 94 3 84', width: 67 },
  4: { d: 'M54 100L54 0L48 0L0 70L72 70', width: 72 },
  5: {
    d: 'M58 0L11 0L7 47C15 41 24 38 35 38C54 38 66 51 66 69C66 88 52 100 33 100C19 100 9 95 3 86',
    width: 67,
  },
  6: { d: SIX, width: 68 },
  7: { d: 'M2 13L2 0L66 0C44 30 30 60 28 100', width: 66 },
  8: {
    d: 'M34 46C17 46 6 37 6 23C6 9 18 0 34 0C50 0 62 9 62 23C62 37 51 46 34 46C14 46 1 57 1 73C1 90 15 100 34 100C53 100 67 90 67 73C67 57 54 46 34 46Z',
    width: 68,
  },
  9: { d: place(SIX, 68, 100, 1, 180), width: 68 },
  T: {
    d: 'M1 9L14 0L16 0L16 100M79 0C60 0 52 18 52 50C52 82 60 100 79 100C98 100 106 82 106 50C106 18 98 0 79 0Z',
    width: 106,
  },
  J: { d: 'M30 0L68 0M50 0L50 72C50 91 41 100 26 100C11 100 2 91 2 76', width: 66 },
  Q: {
    d: 'M39 0C14 0 1 19 1 48C1 77 14 96 39 96C64 96 77 77 77 48C77 19 64 0 39 0ZM44 67C56 76 60 102 84 102',
    width: 84,
  },
  K: {
    d: 'M10 0L10 100M1 0L19 0M1 100L19 100M66 0L82 0M68 100L86 100M70 5L18 57M42 42L73 95',
    width: 86,
  },
};

export function glyph(rank: string): Glyph {
  return GLYPHS[rank] ?? ACE;
}
