import { along, both, oval, place, symmetric } from '../geometry.ts';
import { inked, line, type Layer } from '../layer.ts';
import { OCHRE } from '../palette.ts';
import { SKIN } from './faces.ts';

export interface Tone {
  readonly fill: string;
  readonly strand: string;
  readonly brow: string;
}

export const SILVER: Tone = { fill: '#eef1ef', strand: '#7f949e', brow: '#6d808a' };
export const FLAXEN: Tone = { fill: '#f3cf78', strand: '#a9701f', brow: '#8a5a1c' };
export const COPPER: Tone = { fill: '#d0702f', strand: '#7d3512', brow: '#7d3512' };
export const CHESTNUT: Tone = { fill: '#8a5532', strand: '#40230f', brow: '#40230f' };
export const RAVEN: Tone = { fill: '#2f3d50', strand: '#8ba3b8', brow: '#16212e' };

/** Hair is painted in two passes, behind the neck and over the face. */
export interface Hair {
  readonly behind: readonly Layer[];
  readonly over: readonly Layer[];
}

function locks(tone: Tone, shape: string, strands: string): Layer[] {
  return [inked(shape, tone.fill, 0.75), line(strands, tone.strand, 0.55)];
}

const MANE: string = symmetric('M0 -19C-12 -19 -18 -16 -19 -6C-20 2 -23 5 -22 11C-27 15 -25 24 -18 24L0 24');
const MANE_STRANDS: string = both(
  'M-16.4 -9C-16.4 0 -20.6 5 -19 12C-24 15 -22.6 21.6 -18.4 21C-16 20.4 -16.6 17 -19 17.6M-15.4 2C-17 7 -17 10 -16 14',
);
const CHEEK: string = 'M0 16.4C-3 16.4 -5 15.4 -6 12C-10 12 -12.6 7 -13 -2L-14.8 -2';
const MOUSTACHE: string = both(
  'M0 9.8C-3 8 -6 10 -8.4 11.8C-10 13 -12 12.6 -13 11.4C-12.4 16.6 -4.6 15.2 0 11.8Z',
);
const PLAIT: string =
  'M-3.4 -3.6C0 -4.6 3.4 -2.6 4.4 .6C1 1 -2 -.4 -3.4 -3.6ZM-.8 3.6C.4 .6 3.6 -.4 7 -.4C6 2.6 2.6 4.6 -.8 3.6Z';

const BEARDS = {
  long: [
    'C-18 8 -17 17 -13 24C-10 30 -9 35 -5 38C-3 40 -1 42 0 45',
    'M-14 11C-14 20 -8 26 -7 32M-10.4 17C-9 24 -4 30 -3.4 36M-6 18.4C-5 24 -1.6 28 -1.2 33M-2 19L-1.2 24',
  ],
  curled: [
    'C-17 4 -18 9 -16.4 13C-18 18 -15 22 -12.4 23C-12.4 28 -8 30 -5.4 29.4C-4 32 -2 32.6 0 32.6',
    'M-14.6 14C-15 19 -10.6 20.6 -10 17.6M-10.6 22C-10 27 -5.4 27 -5.6 23.6M-7 17.6C-7 21.6 -2.6 22.6 -2.6 19.4M-3.4 26Q-3 29.6 0 29.6',
  ],
  forked: [
    'C-17 8 -16.6 16 -14 23C-12 29 -11 35 -7 40C-3 37 -1 32 0 28',
    'M-13.6 13C-13 22 -9 28 -7.6 35M-9.4 17C-8.6 22 -5.6 27 -5.4 33M-5 18.4C-4.6 22 -3 24 -2.8 28M-1 19L-.8 23',
  ],
} as const;

function bearded(tone: Tone, cut: keyof typeof BEARDS): Hair {
  const [outline, strands] = BEARDS[cut];
  return {
    behind: locks(tone, MANE, MANE_STRANDS),
    over: [...locks(tone, symmetric(CHEEK + outline), both(strands)), inked(MOUSTACHE, tone.fill, 0.65)],
  };
}

export const longBeard = (tone: Tone): Hair => bearded(tone, 'long');
export const curledBeard = (tone: Tone): Hair => bearded(tone, 'curled');
export const forkedBeard = (tone: Tone): Hair => bearded(tone, 'forked');

const PARTING: string = both(
  'M0 -19C-10 -20 -17 -15 -17.4 -5C-17.6 1 -16.4 6 -14 9C-13.4 4 -12.6 0 -12.2 -4.6C-7 -6.6 -2 -9.6 0 -13Z',
);
const PARTING_STRANDS: string = both(
  'M-3 -13C-7 -9 -13 -9 -14.2 -4L-14.6 3M-9 -13C-13 -11.6 -15.6 -9 -16 -4',
);

export function flowing(tone: Tone): Hair {
  return {
    behind: locks(
      tone,
      symmetric(
        'M0 -19C-14 -20 -20 -12 -20 -2C-20 6 -25 9 -24 16C-23.4 21 -28 24 -26.4 30C-25 35 -19 37 -15 34C-12 30 -8 26 0 26',
      ),
      both(
        'M-18 2C-18 8 -22.4 11 -21 17C-20.4 22 -25 25 -23.4 30C-22 33.4 -18 33.4 -18 30.6M-15.4 10C-18.6 15 -16.6 20 -19.6 26M-12.4 14C-14.6 18 -12.6 22 -15.6 27M-9.4 18L-10.4 23',
      ),
    ),
    over: [...locks(tone, PARTING, PARTING_STRANDS), inked(both(oval(13.8, 12, 1.5, 2.2)), OCHRE, 0.5)],
  };
}

export function plaited(tone: Tone): Hair {
  const plaits: string = along('M-15 3C-17 14 -21 24 -19 38', 7, PLAIT);
  const tassel: string = 'M-21 39C-24 43 -21 47 -19.4 49C-17 46 -14.6 43 -17 39Z';
  return {
    behind: [inked(symmetric('M0 -19C-14 -20 -19 -12 -18 0C-17 10 -14 20 0 22'), tone.strand, 0.7)],
    over: [
      line(both('M-15 3C-17 14 -21 24 -19 38'), tone.fill, 6),
      inked(both(plaits + tassel), tone.fill, 0.6),
      ...locks(tone, PARTING, PARTING_STRANDS),
    ],
  };
}

function bobbed(tone: Tone): Hair {
  return {
    behind: locks(
      tone,
      symmetric('M0 -19C-14 -20 -19 -12 -19 -3C-19 3 -21 5 -21.6 9C-23 16 -17 19 -12 17L0 14'),
      both('M-16.4 -6C-16 2 -19 6 -19.2 10C-19.4 15 -14.6 15.6 -14.6 12.6C-14.6 11 -16.4 10.6 -17 11.6'),
    ),
    over: locks(
      tone,
      'M-15 -15L15 -15C16.6 -9 16 -3 14.2 3C12.6 -1 12 -5 11 -8.6C8 -7 4 -7.4 2 -9.6C-1 -7 -7 -7 -10.6 -9C-12 -5 -12.6 -1 -14.2 3C-16 -3 -16.6 -9 -15 -15Z',
      'M2 -9.6L4 -13M-4 -9.6L-1 -13M13.4 -10L14 -4M-13.4 -10L-14 -4',
    ),
  };
}

export function moustached(tone: Tone): Hair {
  const { behind, over } = bobbed(tone);
  const whiskers: string =
    both('M0 10C-3 8.6 -5 11.6 -9 10C-7 14 -2.6 12.6 0 11.4Z') + symmetric('M0 17L-3.4 16.6Q-4 22 0 26');
  return { behind, over: [...over, inked(whiskers, tone.fill, 0.55)] };
}

export function fringeBeard(tone: Tone): Hair {
  const beard: string = symmetric(
    'M0 17.4C-7 17.4 -12 13 -12.6 2L-11.6 -7L-9 -12L-15.6 -12C-15.6 0 -16.6 12 -12 19C-9 24 -4 26 0 26',
  );
  const strands: string = both(
    'M-13.6 -7L-14 2M-14.4 7L-13 13M-10.6 15.6L-9.4 19.6M-6.4 18.6L-5.6 22.6M-2 19.6L-1.8 24',
  );
  return {
    behind: [inked(both(oval(16.2, 1.6, 2.8, 4.6)), SKIN, 0.7)],
    over: [
      ...locks(tone, beard, strands),
      inked(both('M0 10C-4 8.6 -8 11 -9 16.4C-6 13 -3 12.4 0 11.6Z'), tone.fill, 0.55),
    ],
  };
}

const EAR: string = 'M3 0C4 -3.4 8.4 -3 8.2 1C8 4 6 7.4 3.6 6.6Z';

export function sideBob(tone: Tone): Hair {
  return {
    behind: [],
    over: locks(
      tone,
      'M-12.4 -15C-14.6 -11 -13.6 -8.6 -11 -8.6C-7 -8.4 -3 -9 -.6 -10C3 -4 2 4 3 10C2 17 8 21 14 19.6C22 19 24 12 20.4 7C19 0 20.6 -9 15 -17Z',
      'M3.4 -11C6.6 -3 5 4 6 10C5.6 16 11.6 17 11.6 13.4C11.6 11.4 9.4 11 8.8 12.4M8.4 -11C11 -4 9 2 11 8M13 -11C15.6 -4 13.6 2 16.6 8C20.6 12 18.6 17 15 16.6',
    ),
  };
}

export function sideBeard(tone: Tone): Hair {
  return {
    behind: [],
    over: [
      ...locks(
        tone,
        'M0 -14C2 -8 1.6 -2 1 3C0 9 -4 12 -7.6 12C-8 15 -10 16 -13 15.6C-17 21 -17 29 -20 35C-9 37 3 29 7 19C10 24 16 25 20 23C26 20 24 13 21 10C19 2 21 -8 15 -16Z',
        'M-12 19C-13 24 -13 28 -15.4 32.6M-7.4 18C-7 23 -8 28 -10.6 32M-2.6 15C-1.6 21 -3 26 -5.6 29.6M2.6 10C3.6 15 2.6 20 0 24.6M10 -10C13 -2 10 6 11 13C11 21 19 22 19 17.6C19 15 16 14.6 15.4 16.6M14.6 -10C17.6 -3 14.6 4 17.6 11',
      ),
      inked(
        'M-13.4 9.2C-9 8.4 -6 11 -3.6 13.4C-2.4 14.6 -.6 14.6 .4 14C-2 19 -9 14.6 -15 12.4Z',
        tone.fill,
        0.65,
      ),
      inked(EAR + place('M0 0Q2 -1.6 1.6 2', 4.6, 0.6), SKIN, 0.6),
    ],
  };
}
