/** Half figures stand on y = 101, the middle of the card, with their shoulders near y = 68. */
import { along, both, oval, place, repeat } from '../geometry.ts';
import { band, flat, inked, line, type Layer } from '../layer.ts';
import { BEAD, ERMINE, LOZENGE, ROSE, SPARK, TOOTH } from '../motifs.ts';
import { BRONZE, FOAM, INK, OCHRE } from '../palette.ts';

/** The dyes and the woven motif that the three courts of a suit share. */
export interface Livery {
  readonly suit: string;
  readonly accent: string;
  readonly motif: string;
}

export type Robe = (livery: Livery) => Layer[];

function torso(neckline: string, colour: string): Layer {
  return inked(
    `M-68 101.3C-68 88 -63 76 -52 71C-40 66 -26 67 -13 63${neckline}C26 67 40 66 52 71C63 76 68 88 68 101.3`,
    colour,
  );
}

const HIGH_NECK: string = 'Q0 76 13 63';
const LOW_NECK: string = 'L-16 66C-15 84 15 84 16 66L13 63';
const ARMHOLE: string = 'M-47 73C-52 80 -54 90 -54 99';
const SLEEVE: string = 'M-55 77C-60 82 -62 90 -62 98';

function sleeves({ suit, accent, motif }: Livery): Layer[] {
  return [
    ...band(both(ARMHOLE), OCHRE, 5.6),
    flat(both(along(ARMHOLE, 4, motif, 0.75)), suit),
    flat(both(along(SLEEVE, 4, BEAD, 1.3)), accent),
  ];
}

export const ermineMantle: Robe = (livery) => {
  const lapel: string = 'M-24 69C-25 80 -20 90 -17 99';
  return [
    torso(HIGH_NECK, livery.suit),
    ...sleeves(livery),
    flat(
      both(
        place(ROSE, -39.5, 77, 0.52) +
          place(ROSE, -42, 90, 0.52) +
          place(SPARK, -33, 86, 0.7) +
          place(SPARK, -31, 94, 0.7),
      ),
      livery.accent,
    ),
    line(
      repeat(3, (i) => place('M-14 0L0 7L14 0', 0, 77 + i * 6)),
      OCHRE,
      2,
    ),
    inked(both('M-13 62L-31 65C-33 78 -27 90 -24 100L-10 100C-12 88 -17 76 -13 62Z'), FOAM),
    flat(both(along(lapel, 3, ERMINE, 1.1)), INK),
  ];
};

export const furCloak: Robe = (livery) => {
  const chain: string = 'M-30 82C-18 97 18 97 30 82';
  const fur: string =
    'M-12 61C-24 62 -38 63 -47 68Q-50 73 -44 73Q-45 79 -38 77Q-37 83 -31 80Q-28 86 -23 82Q-18 87 -15 82Q-8 84 -7 78Z';
  return [
    torso(HIGH_NECK, livery.suit),
    ...sleeves(livery),
    line(
      both(
        repeat(12, (i) =>
          place(
            'M-3 0Q0 5 3 0',
            -45 + (i % 4) * 6 + (Math.floor(i / 4) % 2) * 3,
            83 + Math.floor(i / 4) * 4.4,
          ),
        ),
      ),
      livery.accent,
      0.9,
    ),
    inked(along(chain, 9, BEAD, 3.2), OCHRE, 0.6),
    flat(along(chain, 9, BEAD, 1.2), livery.suit),
    inked(both(fur), '#f1e4c8'),
    line(
      both(
        along('M-17 68C-26 67 -34 68 -43 69', 5, 'M0 2Q1.6 0 1.4 -2.6') +
          along('M-14 78C-22 77 -30 75 -37 73', 5, 'M0 2Q1.6 0 1.4 -2.6'),
      ),
      BRONZE,
      0.6,
    ),
  ];
};

function puffs({ accent }: Livery): Layer {
  return flat(
    both(
      'M-43 72C-50 78 -52 88 -51 96C-47 88 -45 80 -43 72ZM-53 76C-60 81 -62 89 -61.6 96C-58 90 -55 83 -53 76Z',
    ),
    accent,
  );
}

export const lacedBodice: Robe = (livery) => {
  const seam: string = 'M-35 71C-36 82 -30 91 -27 99';
  return [
    torso(LOW_NECK, livery.suit),
    puffs(livery),
    ...band(both(seam), OCHRE, 5),
    flat(both(along(seam, 4, livery.motif, 0.7)), livery.suit),
    inked('M-13 78Q0 86 13 78L8 100L-8 100Z', livery.accent),
    line('M-11 84L10 89L-9 94M11 84L-10 89L9 94', livery.suit, 1.1),
    inked(along('M-17 64C-17 86 17 86 17 64', 11, BEAD, 2.7), FOAM, 0.55),
    inked(along('M-8 67C-6 74 6 74 8 67', 7, BEAD, 1.25) + place(LOZENGE, 0, 75.6, 0.85, 90), OCHRE, 0.45),
  ];
};

export const broochedGown: Robe = (livery) => [
  torso(LOW_NECK, livery.suit),
  puffs(livery),
  ...band('M-16 66C-15 84 15 84 16 66', OCHRE, 3.4),
  flat(along('M-16 66C-15 84 15 84 16 66', 9, TOOTH, 0.6), livery.suit),
  inked(along('M-31 80C-18 90 18 90 31 80', 17, BEAD, 1.8), FOAM, 0.4),
  inked(along('M-32 83C-20 97 20 97 32 83', 15, BEAD, 2.2), livery.accent, 0.4),
  inked(both(oval(33, 80, 5.6, 8)), OCHRE),
  flat(both(place(ROSE, 33, 80, 0.42) + oval(33, 74, 0.9) + oval(33, 86, 0.9)), livery.suit),
];

export const knittedYoke: Robe = ({ suit, accent }) => {
  const ring = (x: number, y: number, drop: number): string =>
    `M${-x} ${y}C${-x * 0.7} ${drop} ${x * 0.7} ${drop} ${x} ${y}`;
  return [
    torso(HIGH_NECK, suit),
    line(ring(22, 67, 84) + ring(43, 70, 103), accent, 1.5),
    flat(along(ring(33, 68, 93), 7, ROSE, 0.52) + along(ring(48, 73, 109), 22, TOOTH, 0.8), FOAM),
    flat(
      both(repeat(3, (i) => place(SPARK, -53 - i * 3, 81 + i * 6, 0.7)) + place(SPARK, -50, 92, 0.7)),
      accent,
    ),
    inked('M-10 62Q0 71 10 62L15 65Q0 82 -15 65Z', FOAM),
    line(along('M-12.4 64C-6 73 6 73 12.4 64', 9, 'M0 -1.8L0 1.8'), suit, 0.9),
  ];
};

export const sashedDoublet: Robe = (livery) => {
  return [
    torso(HIGH_NECK, livery.suit),
    ...sleeves(livery),
    flat(
      both(
        repeat(9, (i) =>
          place(
            LOZENGE,
            16 + (i % 3) * 11 + (Math.floor(i / 3) % 2) * 5,
            77 + Math.floor(i / 3) * 7.4,
            0.85,
            90,
          ),
        ),
      ),
      OCHRE,
    ),
    inked('M-44 68L-30 66C-20 76 -6 89 6 100L-8 100C-20 89 -33 78 -44 68Z', livery.accent),
    flat(along('M-35 70C-25 79 -13 90 -2 99', 5, livery.motif), livery.suit),
    inked(oval(0, 80, 1.7) + oval(0, 86, 1.7), OCHRE, 0.5),
    inked(both('M0 72L9 61.6L20 65C19 72 14 77 9 79Z'), FOAM),
  ];
};
