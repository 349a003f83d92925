/** What each figure holds, drawn about x = 0 from y = 4 down to the hand at y = 82. */
import { along, both, oval, place, radial, repeat, star, symmetric } from '../geometry.ts';
import { band, flat, inked, line, resize, type Layer } from '../layer.ts';
import { DRAKE } from '../eider.ts';
import { LOZENGE, ROSE } from '../motifs.ts';
import { BRONZE, FOAM, ICE, INK, OCHRE, PISTACHIO, SEA } from '../palette.ts';
import { SKIN } from './faces.ts';

export type Regalia = (suit: string) => Layer[];

const STEEL: string = '#cfdfe3';
const WOOD: string = '#c08a4a';
const GREEN: string = '#5f9450';
const LEAF: string = 'M0 0C-5 -4 -4 -11 0 -15C4 -11 5 -4 0 0Z';

function shaft(top: number, colour: string): Layer {
  return inked(`M-1.8 ${top}L1.8 ${top}L1.8 98L-1.8 98Z`, colour);
}

export function hand(cuff: string): Layer[] {
  return [
    inked(
      'M-9 77C-6 74 -3 74 1 74.6C5 74 6.600 77 5.400 78.400C7 79.400 6.800 81.400 5.400 82C6.800 83 6.400 85 5 85.400C6 87.600 3.600 89 1 88.800C-3 89 -6 89 -8 88Z',
      SKIN,
      0.7,
    ),
    line(
      'M5.400 78.400L-.6 78.600M5.400 82L-.6 82M5 85.400L0 85.400M-5 78.600Q-2.400 78.600 -.6 76.600',
      '#6b3a2c',
      0.55,
    ),
    inked('M-8 75C-6 80 -5.600 86 -6.400 91L-13 94C-12 88 -13 81 -15 76Z', cuff),
  ];
}

export const trident: Regalia = (suit) => [
  shaft(36, OCHRE),
  inked(
    symmetric(
      'M0 5L-4.400 16L-1.700 15L-1.700 33C-6 33 -9 30 -9 22L-6.400 22.600L-11.600 11L-14.600 23L-12.400 22C-12.400 33 -8 37 -2 38L-4.400 42L0 46',
    ),
    OCHRE,
  ),
  flat(place(LOZENGE, 0, 41, 0.9, 90), suit),
];

export const sword: Regalia = (suit) => [
  shaft(70, suit),
  inked(symmetric('M0 5L-4.400 14L-4.400 67L0 67'), STEEL),
  flat('M0 7L3.900 14.200L3.900 66L0 66Z', '#93b0ba'),
  inked(
    symmetric('M0 65L-9 66Q-12 65.600 -13 62.600C-17 65 -14 71 -9 70.600L0 72') + oval(0, 92, 3.6),
    OCHRE,
  ),
  flat(oval(0, 68.4, 1.8), suit),
];

export const axe: Regalia = (suit) => [
  shaft(8, WOOD),
  inked('M-6 16L3 16C8 16 12 13 15 9C21 19 20 34 12 43C11 34 9 27 3 26L-6 25Z', STEEL),
  line('M14.600 14C17.600 22 17 30 13.600 37', '#7f9ca8', 0.8),
  inked(
    'M-3 14L3 14L3 28L-3 28ZM-2.600 48L2.600 48L2.600 52L-2.600 52ZM-2.600 56L2.600 56L2.600 60L-2.600 60Z',
    OCHRE,
    0.7,
  ),
  flat(place(LOZENGE, 0, 21, 1, 90) + place(ROSE, 10, 22, 0.4), suit),
];

export const eiderStaff: Regalia = (suit) => [
  shaft(34, OCHRE),
  inked('M-11 31L12 31Q9 36 3 37L2 40L-2 40L-3 37Q-8 36 -11 31Z' + oval(0, 45, 4.6), OCHRE),
  flat(oval(0, 45, 2.2), suit),
  ...resize(
    DRAKE.filter((layer) => layer.fill !== 'none' || layer.stroke === INK),
    -15,
    3,
    0.3,
  ),
];

export const poleStar: Regalia = (suit) => [
  shaft(32, STEEL),
  inked(place(radial('M0 0L-3 -5L0 -12L3 -5Z', 4, 45), 0, 24), ICE, 0.7),
  inked(place(star(4, 17, 5), 0, 24) + oval(0, 50, 3.4), OCHRE),
  flat(oval(0, 24, 2.6), suit),
];

export const rose: Regalia = (suit) => [
  ...band('M0 94C-1 70 3 56 0 36', GREEN, 1.8),
  inked(place(LEAF, 1, 60, 1, 50) + place(LEAF, 1, 53, 0.9, -55), GREEN, 0.7),
  inked(place(radial(LEAF, 5, 36), 0, 27, 1.08), GREEN, 0.7),
  inked(place(radial('M0 0L-6.400 -8C-9 -14 -3 -16 0 -13.400C3 -16 9 -14 6.400 -8Z', 5), 0, 27), suit, 0.7),
  inked(place(radial('M0 0L-3.600 -4.600C-4 -9 4 -9 3.600 -4.600Z', 5, 36), 0, 27), FOAM, 0.55),
  inked(oval(0, 27, 3), OCHRE, 0.55),
];

export const torch: Regalia = (suit) => [
  shaft(48, OCHRE),
  inked(
    'M0 41C-13 38 -12 27 -7 20C-7 24 -5 25 -4 25C-6 17 -1 11 3 7C2 15 11 20 11 30C11 37 6 40 0 41Z',
    suit,
  ),
  flat('M0 40C-7 38 -6 32 -3 29C-1 31 0 26 1 21C4 27 7 30 6 35C5 38 3 40 0 40Z', '#fbdc8a'),
  inked(symmetric('M0 39L-10 39Q-9 47 -2.600 50L-4.400 54L0 58'), OCHRE),
  flat(along('M-8 43C-3 43 3 43 8 43', 3, LOZENGE, 0.8), suit),
];

export const rowan: Regalia = () => [
  ...band('M0 94C-1 70 2 50 0 22', WOOD, 1.5),
  inked(
    place(LEAF, 0, 22) + repeat(4, (i) => both(place(LEAF, 0.6, 27 + i * 11, 0.9 + i * 0.04, 52))),
    PISTACHIO,
    0.7,
  ),
  line(repeat(4, (i) => both(place('M0 0L0 -10', 0.6, 27 + i * 11, 1, 52))) + 'M0 22L0 12', GREEN, 0.7),
  inked(place(radial(oval(0, -3.8, 2.2), 5) + oval(0, 0, 2), 0, 42), OCHRE, 0.55),
];

export const spear: Regalia = (suit) => [
  shaft(28, WOOD),
  inked('M2 35C8 33 13 38 20 36L14 43L20 49C13 51 8 46 2 48Z', suit, 0.7),
  inked(symmetric('M0 4C-2 12 -6.400 18 -6 23L-2 29L-2.600 33L0 33'), STEEL),
  flat('M0 7C2 13 5.600 18 5.400 23L0 30Z' + place(ROSE, 8.4, 41.4, 0.4), '#93b0ba'),
];

export const horn: Regalia = (suit) => [
  inked('M-4 39C-7 34 -2 30 1 32C3 27 11 28 12 33C17 32 20 37 16 41Z', FOAM, 0.7),
  inked('M-4 39L17 42C14 58 5 68 4 80C3 88 -1 95 -9 97C-4 90 -4 84 -4 76C-4 62 -1 54 -4 39Z', '#f1e4c8'),
  inked(
    'M-5 38L18 41L16.400 48L-3.400 45.400ZM-2.800 58L10.600 61.400L8.600 65.600L-3.200 62.600Z',
    OCHRE,
    0.7,
  ),
  flat(along('M-3 42C3 43 10 44 16 44.600', 3, LOZENGE), suit),
];

export const oar: Regalia = (suit) => [
  shaft(44, WOOD),
  inked(symmetric('M0 6C-5 6 -8 8 -8 14C-8 28 -7 40 -1.800 50L0 50'), '#e8c48c'),
  flat(place(ROSE, 0, 22, 0.62), suit),
  line('M-6 13L0 10.600L6 13M-5.400 31L0 34L5.400 31M-4.400 36L0 39L4.400 36', suit, 1.4),
];

export const bow: Regalia = () => [
  line('M17 9L17 98', INK, 0.6),
  ...band('M19 6C17 16 0 30 0 62L0 97', WOOD, 2.8),
  ...band('M-10 68L-10 24', BRONZE, 0.9),
  inked('M-10 40L-14 35L-14 21L-10 26L-6 21L-6 35Z', PISTACHIO, 0.7),
  line('M-10 26L-10 40M-1 52L2 52.400M-1.200 56L1.600 56.200M-1.400 60L1.400 60', SEA, 0.9),
];
