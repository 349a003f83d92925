/** Heads are drawn with the eyes on y = 0, the chin at y = 21 and the hat's brim near y = -12. */
import { both, oval, place, symmetric } from '../geometry.ts';
import { flat, inked, line, type Layer } from '../layer.ts';
import { FOAM, INK } from '../palette.ts';

export type Pose = 'front' | 'turned' | 'profile';

export const SKIN: string = '#fbdfc6';
const SHADE: string = '#e8977c';
const FINE: string = '#6b3a2c';

const WHITE: string = 'M-3.5 .6C-2.2 -2.2 2 -2.4 3.8 .1C2 2 -1.8 2 -3.5 .6Z';
const LID: string = 'M-3.8 .9C-2.4 -2.9 2.2 -3.1 4.5 .3C2 -1.7 -2 -1.7 -3.8 .9Z';
const LASHED_LID: string = 'M-3.8 .9C-2.4 -2.8 1.6 -3 3.7 -1L5.3 -1.5L4 .4C2 -1.7 -2 -1.7 -3.8 .9Z';
const CREASE: string = 'M-2.4 -2.5C-.6 -3.6 1.8 -3.5 3.2 -2.3M-1.6 1.6C0 2 1.8 1.7 3 .9';

const BROWS: Record<string, string> = {
  K: 'M-4.2 -4.8C-1 -6 2.6 -8.2 6 -4.2C2.6 -5.4 -1 -4 -4.4 -3Z',
  Q: 'M-3.8 -4.8C-1 -6.8 2.8 -7.2 5.4 -4.2C2.6 -6.2 -1 -5.8 -3.9 -4.1Z',
  J: 'M-4 -5.2C-1 -6.6 2.8 -7 5.4 -4.4C2.6 -5.4 -1 -5 -4.1 -3.9Z',
};

const JAW: string = 'M0 -17L-14 -17L-14.2 1C-14 8 -12.4 13 -9 16.6C-6 19.6 -3.6 21.4 0 21.4';
const FINE_JAW: string = 'M0 -17L-13.6 -17L-13.8 0C-13.6 7 -11.6 12 -8 16C-5.4 18.8 -3 20.4 0 20.4';
const PROFILE: string =
  'M-10 -17C-12 -12 -13.6 -7 -13.2 -3.6C-12.4 -1.4 -13 0 -17.2 6.4C-17.6 8.2 -15.4 8.6 -13.4 9L-14.2 11.8L-13 13L-13.6 14.6L-12.2 16.2C-13.4 20 -11.6 21.8 -8.6 21.6C-2 21 8 17 11 7L12 -17Z';

export function neck(pose: Pose): Layer[] {
  const x: number = pose === 'front' ? 0 : 1;
  return [
    inked(place('M-6.6 12L-6.6 22Q-8 26 -16 28L-14 42L14 42L16 28Q8 26 6.6 22L6.6 12Z', x, 0), SKIN, 0.7),
    flat(place('M-6.3 14L-6.3 21.4Q0 27 6.3 20L6.3 14Z', x, 0), SHADE, 0.55),
  ];
}

export function frontFace(rank: string, pose: Pose, browColour: string): Layer[] {
  const eyes = (d: string): string => both(place(d, 6.5, 0, 0.95));
  const queen: boolean = rank === 'Q';
  const nose: string =
    pose === 'front'
      ? 'M-2.3 -2.6C-1.3 0 -1.5 3.6 -2.3 6M-2.6 7.4Q-1.6 7.4 -1.2 8Q0 8.8 1.2 8Q1.6 7.4 2.6 7.4'
      : 'M-2 -3.2C-.6 0 -2.2 3.6 -3.8 6.6C-3.6 8.2 -1.4 8.6 -.2 8.1Q.8 7.4 2 7.7';
  const lips: string = queen
    ? symmetric('M0 12L-1.3 11.3Q-2.8 12.4 -4.3 12.6C-3 14.6 -1.8 15.4 0 15.4')
    : symmetric('M0 12.6L-1.3 12.2L-4.2 13C-3 14.6 -1.6 15.1 0 15.1');
  return [
    inked(symmetric(queen ? FINE_JAW : JAW), SKIN, 0.75),
    flat(both(oval(8.2, 7, 3.4, 2.6)) + 'M-13.4 -14L13.4 -14L13.4 -8Q0 -11 -13.4 -8Z', SHADE, 0.35),
    flat(eyes(WHITE), FOAM),
    flat(eyes(oval(0, -0.2, 1.65)), '#1f3a4a'),
    flat(eyes(queen ? LASHED_LID : LID), INK),
    flat(eyes(BROWS[rank] ?? ''), browColour),
    flat(lips, queen ? '#c4303a' : '#d4806c'),
    line(`${nose}${eyes(CREASE)}M-4.5 12.5Q-2 13.5 0 13.3Q2 13.5 4.5 12.5`, FINE, 0.5),
  ];
}

export function profileFace(rank: string, browColour: string): Layer[] {
  return [
    inked(PROFILE, SKIN, 0.75),
    flat(oval(-4, 7.4, 4, 3) + 'M-11 -14L11 -14L11 -8Q0 -10.6 -12.4 -9Z', SHADE, 0.35),
    flat('M-10 -1.4C-7.6 -2.6 -5 -1.8 -3.4 .2C-5.4 1.6 -7.6 1.8 -9.6 1.2Z', FOAM),
    flat(oval(-8.2, -0.2, 1.3, 1.7), '#1f3a4a'),
    flat('M-10.8 -1.6C-7.6 -3.2 -4.6 -2.4 -2.6 .4C-5 -1.4 -7.6 -1.9 -10.2 -.9Z', INK),
    flat(place(BROWS[rank] ?? '', -7.4, 0), browColour),
    flat('M-13.9 11.6L-9 12.8Q-11 15.2 -13.2 14.7L-12.7 13Z', rank === 'Q' ? '#c4303a' : '#d4806c'),
    line(
      'M-13 13Q-10.4 13.4 -8.4 12.3M-14 7.3Q-12.4 6.8 -11.4 7.6Q-10.2 6.4 -11.4 5.2M-9 1.6Q-6.4 2 -4.4 .9',
      FINE,
      0.5,
    ),
  ];
}
