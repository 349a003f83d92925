/** What each figure holds, drawn about x = 0 from y = 4 down to the hand at y = 82. */
import { along, both, oval, place, radial, repeat, star, symmetric } from '../geometry.ts';
import { band, flat, inked, line, resize, type Layer } from '../layer.ts';
import { DRAKE } from '../eider.ts';
import { LOZENGE, ROSE } from '../motifs.ts';
import { BRONZE, BUFF, FOAM, ICE, INK, OCHRE, PISTACHIO } from '../palette.ts';
import { SKIN } from './faces.ts';

export type Regalia = (suit: string) => Layer[];

const STEEL: string = '#cfdfe3';
const WOOD: string = '#c08a4a';
const GREEN: string = '#5f9450';
const LEAF: string = 'M0 0C-5 -4 -4 -11 0 -15C4 -11 5 -4 0 0Z';

function shaft(top: number, colour: string): Layer {
  return inked(`M-1.8 ${top}L1.8 ${top}L1.8 93Q0 96 -1.8 93Z`, colour);
}

export function hand(sleeve: string): Layer[] {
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
    inked('M-11 78C-19 83 -26 91 -30 99L-6 99L-7 90Z', sleeve),
    line('M-19 83Q-14 88 -13 97M-23 88Q-19 92 -18.4 98M-26.6 93L-24 98', OCHRE, 1.5),
    inked('M-8.6 75C-5.4 79 -4 85 -4.4 91L-9.6 96C-9.6 90 -12 84 -16 79.6Z', FOAM),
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

export const eiderStaff: Regalia = () => [
  inked(symmetric('M0 31L-11.6 31Q-9 36 -3 37L-2 41Q-8 45 -1.8 50L-1.8 93L0 95'), OCHRE),
  ...resize(
    DRAKE.filter((layer) => layer.fill !== 'none' || layer.stroke === INK).filter(
      (layer) => layer.fill !== BUFF,
    ),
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

export const lantern: Regalia = (suit) => [
  shaft(48, OCHRE),
  line(place(radial('M0 -14.6L0 -18.6', 12, 15), 0, 31), BRONZE, 0.8),
  inked('M-9 24L9 24L6.6 42L-6.6 42Z', '#fff3c4'),
  flat('M0 40C-6 38 -3 32 0 27C3 32 6 38 0 40Z', suit),
  line('M-5.4 24L-4.2 42M5.4 24L4.2 42' + oval(0, 10, 3), INK, 0.9),
  inked(
    symmetric('M0 12Q-2 19 -11 22L-11 24.6L0 24.6') + symmetric('M0 41L-8.6 41Q-8 47 -2.4 49L-4 53L0 57'),
    OCHRE,
  ),
  flat(place(LOZENGE, 0, 20.6) + place(LOZENGE, 0, 44.8), suit),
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
  inked('M-18 40C-22 35 -17 30 -13 32C-13 26 -4 24 -2 28C3 25 7 30 4 34Z', FOAM, 0.7),
  inked('M-17 41L3 33C6 48 3 62 4 74C4 86 10 91 16 85C14 98 -2 98 -5 80C-7 66 -10 54 -17 41Z', '#f1e4c8'),
  inked('M-18.6 40L4 31.6L5 39L-15 46.6ZM-9.4 59L4.8 56L4.6 61L-8 63.6Z' + oval(16, 85, 2.2), OCHRE, 0.7),
  flat(along('M-15.6 43C-9 40.4 -3 38 3.6 35.6', 3, LOZENGE) + place(ROSE, -3.8, 50, 0.48), suit),
];

export const oar: Regalia = (suit) => [
  shaft(44, WOOD),
  inked(symmetric('M0 6C-5 6 -8 8 -8 14C-8 28 -7 40 -1.800 50L0 50'), '#e8c48c'),
  flat(place(ROSE, 0, 22, 0.62), suit),
  line('M-6 13L0 10.600L6 13M-5.400 31L0 34L5.400 31M-4.400 36L0 39L4.400 36', suit, 1.4),
];

export const falcon: Regalia = (suit) => [
  inked('M7 64L14 68L17 88L10 89Z', STEEL),
  ...band('M-2 66L-2 74M3 66L3 74', OCHRE, 1.4),
  inked(
    'M-8 30C-6 24 3 23 6 29C8 33 8 36 11 40C17 49 16 62 13 71C6 70 -1 70 -4 66C-11 56 -12 46 -7 37Z',
    FOAM,
  ),
  inked('M5 39C13 40 18 52 17 64L18 78C8 70 -1 58 0 47C0 43 2 40 5 39Z', STEEL),
  inked('M-7.6 29.6C-12 30 -13 34 -11.4 37Q-10 34.6 -6 34.6Z', OCHRE, 0.7),
  flat(oval(-3, 30.4, 1.5) + 'M-3.4 32Q-3 37 0 39Q.4 34 -1 31Z', INK),
  line(
    [
      [-6, 45],
      [-3, 49],
      [-6, 53],
      [-2, 57],
      [0, 63],
      [6, 45],
      [10, 49],
      [5, 51],
      [8, 56],
      [13, 56],
    ]
      .map(([x = 0, y = 0]) => place('M-1.3 0L0 1.8L1.3 0', x, y))
      .join('') + 'M9 62L15 72M13 62L16 68M11 81L14.6 80.4M11.6 85L15.2 84.4',
    suit,
    0.8,
  ),
];
