import { both, oval, radial, star } from './geometry.ts';

/** Small ornaments, each centred on the origin and, where it has a direction, running along x. */
export const BEAD: string = oval(0, 0, 1);
export const LOZENGE: string = 'M-3 0L0 -2.2L3 0L0 2.2Z';
export const TOOTH: string = 'M-2.6 2L0 -2L2.6 2Z';
export const SPARK: string = star(4, 3.4, 1.1);
export const LEAVES: string = 'M-3 0Q-2 -3.5 3 -3.5Q2 0 -3 0ZM-3 0Q2 0 3 3.5Q-2 3.5 -3 0Z';
export const WAVE: string =
  'M-4 2C-2 2 -2 -2.4 1.2 -2.4C2.6 -2.4 3.2 -1.4 3 -.6C.6 -1.4 .4 2 4 2L4 2.6L-4 2.6Z';
export const ERMINE: string =
  'M-2 0Q1 -2 3.4 0Q1 2 -2 0Z' + oval(-3, 0, 0.55) + oval(-2.2, -1.3, 0.55) + oval(-2.2, 1.3, 0.55);

/** The eight-petalled rose of northern knitting. */
export const ROSE: string = radial(both('M.6 -1.5L.6 -6L4.2 -9.6L4.2 -5.1Z'), 4);
