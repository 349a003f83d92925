import { along, both, oval, place, repeat, symmetric } from '../geometry.ts';
import { band, flat, inked, line, type Layer } from '../layer.ts';
import { BEAD, LEAVES, LOZENGE, ROSE, SPARK } from '../motifs.ts';
import { BRONZE, FOAM, ICE, OCHRE, PISTACHIO, TEAL } from '../palette.ts';

/** Every hat is given the suit's colour. */
export type Hat = (suit: string) => Layer[];

const BROW: string = 'M-16 -12.6C-8 -15 8 -15 16 -12.6';
const RIM: string = 'M-16.6 -9.8C-8 -12.4 8 -12.4 16.6 -9.8L17.4 -15.2C8 -17.8 -8 -17.8 -17.4 -15.2Z';

function rim(jewel: string, colour: string = OCHRE): Layer[] {
  return [inked(RIM, colour, 0.75), flat(along(BROW, 5, LOZENGE, 0.8), jewel)];
}

export const seaCrown: Hat = (suit) => [
  inked('M-16 -15C-17 -31 17 -31 16 -15Z', suit, 0.75),
  inked(
    symmetric('M0 -33Q-2 -24 -5.6 -20.6Q-9.6 -23 -11.4 -30Q-12 -23 -14.6 -20Q-19 -22 -22 -28L-17 -14L0 -15'),
    OCHRE,
    0.75,
  ),
  inked(
    both(oval(11.4, -30.4, 1.7) + oval(22, -28.4, 1.7)) +
      oval(0, -32.4, 1.9) +
      place(LOZENGE, 0, -21.6, 0.9, 90),
    FOAM,
    0.55,
  ),
  ...rim(suit),
];

export const archedCrown: Hat = (suit) => [
  inked(symmetric('M0 -27C-8 -33 -25 -31 -17 -15L0 -15'), suit, 0.75),
  ...band(both('M0 -27C-8 -33 -25 -31 -17 -16') + 'M0 -28L0 -17', OCHRE, 2.4),
  inked(
    repeat(4, (i) =>
      place('M-4 0L-1.6 -3L-2.6 -5L0 -8L2.6 -5L1.6 -3L4 0Z', [-13, -6, 6, 13][i] ?? 0, -15.6, 0.85),
    ) + oval(0, -31.6, 2.8),
    OCHRE,
    0.6,
  ),
  ...rim(suit),
];

export const towerCrown: Hat = (suit) => [
  inked(
    symmetric(
      'M0 -34L-4.6 -28L-2.4 -24L-6.6 -21L-9.4 -24.6L-7.6 -28L-12 -32.6L-15 -27L-12.6 -24L-15 -21.4L-21 -29L-17 -14L0 -15',
    ),
    OCHRE,
    0.75,
  ),
  flat(
    place(LOZENGE, 0, -28.4, 0.9, 90) +
      both(place(LOZENGE, 11.5, -27.6, 0.8, 90)) +
      along('M-15 -18C-8 -20 8 -20 15 -18', 9, BEAD, 0.7),
    suit,
  ),
  ...rim(OCHRE, suit),
];

export const antlerCrown: Hat = (suit) => [
  inked('M-16 -15C-15 -30 15 -30 16 -15Z', suit, 0.75),
  ...band(
    both('M13 -16C21 -19 26 -24 25 -33M21.6 -21.6Q27 -21 30 -26M18.6 -19Q19.6 -25 17 -30'),
    '#f4e6c4',
    1.9,
  ),
  inked(
    repeat(3, (i) =>
      place('M-5 0C-7 -6 -2 -10 0 -15C2 -10 7 -6 5 0Z', i * 10 - 10, -15, i === 1 ? 1.2 : 0.8, i * 10 - 10),
    ),
    OCHRE,
    0.7,
  ),
  line('M0 -17L0 -27M0 -20L-2.6 -23M0 -20L2.6 -23M-10.2 -17L-11.2 -22.6M10.2 -17L11.2 -22.6', BRONZE, 0.7),
  ...rim(suit),
];

export const frostCrown: Hat = (suit) => [
  inked(symmetric('M0 -35C-6 -29 -26 -30 -20 -8C-13 -15 -7 -15 0 -15'), suit, 0.75),
  flat(
    place(ROSE, 0, -23.6, 0.6) + both(place(SPARK, 10, -21.4, 0.9) + place(SPARK, 16.4, -17.6, 0.65)),
    ICE,
  ),
  inked(both(along('M0 -35C-6 -29 -26 -30 -20 -8', 10, BEAD, 1.5)), FOAM, 0.5),
  ...band('M-18 -9C-10 -16.6 10 -16.6 18 -9', OCHRE, 2),
];

export const bridalCrown: Hat = (suit) => [
  inked(
    symmetric(
      'M0 -30Q-1 -23 -4.6 -22Q-8.4 -23 -9.4 -29Q-10 -22 -13 -21Q-16.6 -22 -19 -26.6L-14 -13.6Q-7 -15.4 0 -15.4',
    ),
    OCHRE,
    0.75,
  ),
  inked(oval(0, -31.4, 2.4) + both(oval(9.5, -29.8, 2.1) + oval(19.2, -27.4, 2.1)), suit, 0.55),
  flat(along('M-14 -17C-7 -19.6 7 -19.6 14 -17', 5, LOZENGE, 0.8), suit),
  inked(along('M-15.6 -13C-7 -16 7 -16 15.6 -13', 11, BEAD, 1.4), FOAM, 0.45),
];

export const sunCrown: Hat = (suit) => [
  inked(along('M-20 -10C-16 -28 16 -28 20 -10', 7, 'M-3.4 3L-2.6 -4L0 -11L2.6 -4L3.4 3Z'), OCHRE, 0.65),
  ...band('M-17.4 -9C-13 -23 13 -23 17.4 -9', suit, 4.6),
  flat(along('M-17.4 -9C-13 -23 13 -23 17.4 -9', 9, BEAD, 1.1), FOAM),
];

export const leafCrown: Hat = (suit) => [
  inked(along('M-13 -17C-6 -21 8 -22 17 -16', 4, 'M-4.4 2C-5 -4 -1 -7 0 -11C1 -7 5 -4 4.4 2Z'), OCHRE, 0.7),
  flat(along('M-13.6 -19.6C-6 -23.6 8 -24.6 18 -18.6', 4, BEAD, 1.3), suit),
  inked(along('M19 -12C10 -18 -4 -18 -14 -13', 6, LEAVES, 1.2), PISTACHIO, 0.55),
];

export const helmet: Hat = (suit) => [
  inked(
    'M8 -20C12 -30 22 -34 35 -33C34 -30 31 -29 29 -28L33 -27C31 -24 28 -23 26 -23L29 -21C25 -17 18 -15 12 -15Z',
    FOAM,
    0.7,
  ),
  inked('M-14.6 -13C-14 -24 -5 -29 2 -32C10 -28 18 -23 18.4 -12Z', '#a9c6cf', 0.75),
  line('M29 -28L17 -23M26 -23L18 -20M-9 -19Q-7 -24 -3 -26', TEAL, 0.7),
  inked('M2 -32.6L-.8 -15L4.8 -15Z', OCHRE, 0.6),
  inked(place(RIM, 1.6, 0), OCHRE, 0.75),
  flat(along(place(BROW, 1.6, 0), 7, BEAD, 1.1), suit),
];

export const featherCap: Hat = (suit) => [
  inked('M-17 -13C-29 -17 -22 -28 -4 -29C12 -30 25 -22 17 -13Z', suit, 0.75),
  inked('M7 -17C9 -30 22 -36 36 -30C31 -29 30 -27 30 -25L26 -26L25 -22L21 -23L19 -19L15 -20Z', FOAM, 0.7),
  line(
    'M8 -17C14 -28 22 -32 32 -30.4M-17 -19Q-14 -24 -8 -26M-9 -19Q-7 -23 -2 -26M-1 -19Q0 -23 4 -26',
    OCHRE,
    0.9,
  ),
  ...rim(suit),
];

export const souwester: Hat = (suit) => [
  inked('M-15 -15C-16 -36 16 -36 15 -15Z', OCHRE, 0.75),
  inked('M-15.2 -15L-14.6 -21C-7 -24 7 -24 14.6 -21L15.2 -15Z', suit, 0.6),
  inked('M-23 -9C-18 -21 12 -21 19 -13C23 -9 27 -3 28 4C22 2 17 -3 14 -8C4 -13 -12 -13 -23 -9Z', OCHRE, 0.75),
  line(
    'M-18 -12.4C-8 -17 10 -16.6 17 -9.6Q22 -5 24.6 0M0 -30Q-6 -28 -7 -23.4M0 -30Q6 -28 7 -23.4',
    BRONZE,
    0.6,
  ),
];

export const furCap: Hat = (suit) => [
  inked('M-13 -17C-12 -30 2 -34 10 -31C16 -28 18 -22 18 -16Z', suit, 0.75),
  inked('M10 -19C14 -29 22 -34 31 -34C29 -26 22 -20 10 -19Z', PISTACHIO, 0.65),
  flat(along('M-9 -23C-4 -27 4 -28 12 -26', 4, LOZENGE, 0.8), OCHRE),
  inked(
    `M-15 -19${repeat(6, (i) => place('Q2.8 -3 5.6 0', i * 5.6 - 15, -19))}Q23 -15 19.6 -10${repeat(6, (i) => place('Q-2.8 2.6 -5.7 0', 19.6 - i * 5.7, -10))}Q-19 -14 -15 -19Z`,
    '#ead9b8',
    0.7,
  ),
  line(
    repeat(8, (i) => place('M0 0Q1.4 1.6 .6 3.6', i * 4.2 - 13, -17.4 + (i % 2) * 2)) + 'M16 -22L27 -31',
    BRONZE,
    0.55,
  ),
];
