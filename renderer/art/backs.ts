import { DRAKE } from './eider.ts';
import { oval, place, radial, repeat, star } from './geometry.ts';
import { flat, line, resize, type Layer } from './layer.ts';
import { ROSE } from './motifs.ts';
import { BUFF, FOAM, ICE, NAVY, OCHRE, PISTACHIO, SEA } from './palette.ts';

export type BackName = 'eider' | 'waves' | 'aurora' | 'compass';

/** A repeating ground, which is what a fanned stack shows, under an emblem centred on the origin. */
export interface BackDesign {
  readonly ground: string;
  readonly trim: string;
  readonly tileSize: readonly [width: number, height: number];
  readonly tile: readonly Layer[];
  readonly emblem: readonly Layer[];
}

const RIB: string = 'M0 0L-6.8 -42C-6 -49 6 -49 6.8 -42Z';
const twice = (d: string): string => d + place(d, 0, 0, 1, 180);

function scaleRow(y: number, x: number): Layer[] {
  const rings = (r: number): string => oval(x, y, r) + oval(x + 44, y, r);
  return [
    { d: rings(22), fill: '#17507c', stroke: '#e2f1f2', width: 1.4 },
    line(rings(16.5) + rings(11) + rings(5.5), '#6fb1cf', 1.3),
  ];
}

function curtain(y: number, height: number, phase: number): string {
  return repeat(41, (i) => {
    const foot: number = y + 15 * Math.sin(i / 5.5 + phase) - i * 0.6;
    const tip: number = Math.max(-121, foot - height * (1 + 0.28 * Math.sin(i * 1.7)));
    return place(`M0 ${foot.toFixed(1)}L0 ${tip.toFixed(1)}`, i * 4 - 80, 0);
  });
}

export const BACKS: Record<BackName, BackDesign> = {
  eider: {
    ground: SEA,
    trim: OCHRE,
    tileSize: [28, 28],
    tile: [
      flat(place(ROSE, 14, 14), '#5fb0ac'),
      flat(
        repeat(4, (i) => place(star(4, 5, 2.4), (i % 2) * 28, (i >> 1) * 28)),
        PISTACHIO,
      ),
    ],
    emblem: [
      { d: oval(0, 0, 63), fill: NAVY, stroke: OCHRE, width: 2 },
      flat(radial(oval(0, -57.5, 1.5), 40), FOAM),
      { d: oval(0, 0, 52), fill: '#6fbab8', stroke: OCHRE, width: 1.5 },
      ...resize(DRAKE, -45, -50, 0.74),
      flat(
        'M-48 18Q-40 23 -32 18Q-24 23 -16 18Q-8 23 0 18Q8 23 16 18Q24 23 32 18Q40 23 48 18C41 38 22 51.300 0 51.300C-22 51.300 -41 38 -48 18Z',
        SEA,
      ),
      line(
        repeat(4, (i) => place('M0 0Q8 5 16 0', i * 16 - 32, 28)) +
          repeat(2, (i) => place('M0 0Q8 5 16 0', i * 16 - 16, 38)),
        ICE,
        1.5,
      ),
    ],
  },
  waves: {
    ground: '#17507c',
    trim: FOAM,
    tileSize: [44, 24],
    tile: [...scaleRow(0, 0), ...scaleRow(12, 22), ...scaleRow(24, 0), ...scaleRow(36, 22)],
    emblem: [
      { d: oval(0, 0, 40), fill: NAVY, stroke: FOAM, width: 2 },
      line(oval(0, 0, 35), '#6fb1cf', 1),
      flat('M-13 11L13 11L11 23L-11 23Z', ICE),
      {
        d: repeat(7, (i) => place(RIB, 0, 21, 1 - Math.abs(i - 3) ** 1.5 * 0.055, (i - 3) * 17.5)),
        fill: FOAM,
        stroke: NAVY,
        width: 1.2,
      },
    ],
  },
  aurora: {
    ground: '#1b1f4b',
    trim: '#7fe0bb',
    tileSize: [56, 46],
    tile: [
      flat(
        place(star(4, 3.6, 1), 14, 22) +
          oval(36, 8, 0.9) +
          oval(45, 33, 1.1) +
          oval(25, 40, 0.7) +
          oval(4, 5, 0.7),
        '#dfe6ff',
      ),
    ],
    emblem: [
      line(curtain(-76, 26, 3.4) + curtain(-10, 52, 0.4), '#9a6be0', 2.6, 0.5),
      line(curtain(-72, 15, 3.4) + curtain(0, 34, 0.4), '#35c4b0', 2.6, 0.8),
      line(curtain(-70, 6, 3.4) + curtain(3, 13, 0.4), '#b9f5c0', 2.6),
      flat('M-84 84L-84 62L-60 38L-44 52L-14 16L12 48L26 38L38 48L58 28L84 58L84 84Z', '#3a4a86'),
      flat(
        'M-14 16L-32 38L-22 35L-19 45L-12 34L-5 40L-6 26ZM58 28L45 41L53 40L56 47L62 37ZM-60 38L-73 51L-64 49L-59 53L-56 42Z',
        '#dfe6ff',
      ),
      flat(
        'M-14 16L12 48L30 84L-2 84L-8 56L-5 40L-6 26ZM58 28L84 58L84 84L66 84L60 56L62 37ZM-60 38L-44 52L-34 84L-54 84L-56 42Z',
        '#2a3568',
      ),
      flat('M-84 84L84 84L84 120Q84 124 80 124L-80 124Q-84 124 -84 120Z', '#10173a'),
      line(
        'M-60 92L10 92M24 92L56 92M-36 100L38 100M-52 108L-26 108M-12 108L20 108M-18 116L4 116',
        '#35c4b0',
        2,
      ),
    ],
  },
  compass: {
    ground: '#7d2a33',
    trim: OCHRE,
    tileSize: [20, 28],
    tile: [
      line('M0 0L20 28M20 0L0 28', '#b9615c', 1.1),
      flat(
        repeat(2, (i) => place(star(4, 4, 1.5), 10, i * 28)),
        '#e5a583',
      ),
    ],
    emblem: [
      { d: oval(0, 0, 62) + twice(place(star(4, 14, 5), 0, -96)), fill: '#561a25', stroke: OCHRE, width: 2 },
      line(oval(0, 0, 55) + oval(0, 0, 48) + radial('M0 -55L0 -48', 48) + oval(0, 0, 30), BUFF, 0.9),
      flat(radial('M0 0L-8 -16L0 -47L8 -16Z', 4, 45), '#c77d55'),
      flat(radial('M0 0L0 -47L8 -16Z', 4, 45), BUFF),
      flat(radial('M0 0L-12 -12L0 -76Z', 4), OCHRE),
      flat(radial('M0 0L12 -12L0 -76Z', 4), FOAM),
      { d: oval(0, 0, 5.5), fill: '#561a25', stroke: OCHRE, width: 2 },
    ],
  },
};
