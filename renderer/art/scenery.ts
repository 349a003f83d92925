import { DRAKE, HEN } from './eider.ts';
import { oval, place, repeat } from './geometry.ts';
import { flat, line, resize, type Layer } from './layer.ts';

export type Mood = 'day' | 'dusk' | 'fog';

export interface Light {
  readonly sky: readonly [top: string, horizon: string];
  readonly sea: readonly [far: string, middle: string, near: string];
  readonly land: readonly [far: string, lit: string, shade: string, skerry: string];
  readonly snow: string;
  readonly sun: string;
  readonly ripple: string;
}

export const LIGHTS: Record<Mood, Light> = {
  day: {
    sky: ['#b9e0e4', '#fbf3df'],
    sea: ['#8cc9c8', '#6ab6b8', '#4aa0a6'],
    land: ['#b3d3d5', '#6c9eab', '#4d8195', '#2b5669'],
    snow: '#fffdf7',
    sun: '#f9d88b',
    ripple: '#eaf7f3',
  },
  dusk: {
    sky: ['#0a1730', '#1b4c60'],
    sea: ['#164a5a', '#123f50', '#0e3344'],
    land: ['#1b4058', '#1d3854', '#132841', '#0a192b'],
    snow: '#9dbfcf',
    sun: '#f6efd6',
    ripple: '#58c7ae',
  },
  fog: {
    sky: ['#d5dfe0', '#eef1ed'],
    sea: ['#cad9d8', '#b9cecd', '#a5c0c0'],
    land: ['#d8e1e0', '#bbcbce', '#abbec4', '#7f989f'],
    snow: '#f1f4f1',
    sun: '#faf8ec',
    ripple: '#eef4f1',
  },
};

/** A fixed scatter in 0..1, so that the picture is the same on every launch. */
const scatter = (i: number): number => Math.abs(Math.sin(i * 12.9898 + 1) * 43758.5453) % 1;

function swell(y: number, shift: number): string {
  return `M${shift} 300L${shift} ${y}${repeat(6, (i) => place('C60 -7 70 -5 120 0C170 5 190 6 240 0', shift + i * 240, y))}L${shift + 1440} 300Z`;
}

function sky(mood: Mood, light: Light): Layer[] {
  if (mood === 'dusk') {
    const stars: string = repeat(70, (i) =>
      oval(scatter(i) * 1200, scatter(i + 99) * 160, 0.5 + scatter(i + 7) * 0.7),
    );
    return [
      flat(stars, light.snow, 0.8),
      flat('M1112 62C1094 62 1086 82 1096 94C1104 103 1118 101 1124 92C1106 95 1098 74 1112 62Z', light.sun),
    ];
  }
  const cloud: string =
    'M0 0C4 -10 18 -13 28 -9C34 -25 62 -27 72 -11C84 -16 100 -11 104 -4C114 -6 124 -4 128 0Z';
  return [
    flat(oval(742, 116, 52), light.sun, 0.3),
    flat(oval(742, 116, 34), light.sun),
    flat(
      place(cloud, 590, 96, 0.8) + place(cloud, 1040, 62, 1) + place(cloud, 210, 58, 0.6),
      light.snow,
      0.7,
    ),
    line(
      repeat(4, (i) =>
        place('M-7 -2Q-3 -4 0 1Q3 -4 7 -2', 800 + i * 19, 78 - i * 8 + (i % 2) * 9, 1 - i * 0.1),
      ),
      light.land[2],
      1.4,
    ),
  ];
}

function land({ land: [far, lit, shade, skerry], snow, sun }: Light): Layer[] {
  return [
    flat(
      'M380 191L480 182L540 170L580 175L640 148L668 158L704 134L750 160L810 128L900 150L1010 108L1130 100L1200 122L1200 191Z',
      far,
    ),
    flat(
      'M690 191L760 164L802 120L826 132L850 124L904 62L940 100L956 94L994 136L1046 88L1076 114L1098 108L1150 148L1200 132L1200 191Z',
      lit,
    ),
    flat(
      'M904 62L940 100L956 94L994 136L1024 191L930 191L908 146L916 112ZM1046 88L1076 114L1098 108L1150 148L1176 191L1076 191L1052 150L1056 124ZM802 120L826 132L856 191L818 191L800 158Z',
      shade,
    ),
    flat(
      'M904 62L868 103L886 96L884 116L902 100L916 112L920 96L936 110L932 92ZM1046 88L1019 113L1036 109L1036 123L1048 113L1056 124L1060 111L1074 118L1064 104ZM802 120L784 139L797 135L801 145L808 133L818 136L814 126Z',
      snow,
    ),
    flat('M1060 206L1082 194L1100 192L1112 182L1150 180L1170 190L1200 188L1200 208Z', skerry),
    flat('M1122 182L1126 142L1138 142L1142 182Z', snow),
    flat(
      'M1124.600 156L1139.400 156L1140.400 166L1123.600 166ZM1124 133L1132 125L1140 133ZM1123 140L1141 140L1141 143L1123 143Z',
      '#b5524a',
    ),
    flat('M1127 133L1137 133L1137 140L1127 140Z', sun),
  ];
}

function swimmer(bird: readonly Layer[], x: number, y: number, scale: number, light: Light): Layer[] {
  return [
    flat(oval(x - 52 * scale, y + 2 * scale, 50 * scale, 7 * scale), light.land[3], 0.25),
    ...resize(bird, x, y - 94 * scale, scale, true),
    line(
      place('M-104 0Q-92 3 -80 0Q-66 3 -52 0Q-38 3 -24 0Q-8 3 8 0M-4 8L26 8M-96 11L-60 11', x, y, scale),
      light.ripple,
      2.6 * scale,
    ),
  ];
}

/** Everything in front of the sky and the aurora. */
export function scenery(mood: Mood): Layer[] {
  const light: Light = LIGHTS[mood];
  const ripples: string = repeat(34, (i) => {
    const depth: number = scatter(i + 40);
    return place('M0 0L30 0', 1180 - scatter(i + 300) ** 1.6 * 1150, 197 + depth * 96, 0.5 + depth);
  });
  const mist: string =
    'M520 168C640 140 760 160 880 148C1000 136 1100 150 1200 140L1200 172C1000 186 760 172 520 168ZM700 112C820 94 1000 112 1200 92L1200 116C1000 132 860 112 700 112Z';
  return [
    ...sky(mood, light),
    flat('M0 190L1200 190L1200 300L0 300Z', light.sea[0]),
    ...land(light),
    ...(mood === 'fog' ? [flat(mist, light.snow, 0.6)] : []),
    flat(swell(222, -60), light.sea[1]),
    flat(swell(264, -170), light.sea[2]),
    line(ripples, light.ripple, 1.4, 0.45),
    ...swimmer(DRAKE, 1040, 217, 0.36, light),
    ...swimmer(HEN, 950, 234, 0.6, light),
    ...swimmer(DRAKE, 850, 244, 0.8, light),
  ];
}

/** Curtains of light, each painted with a gradient that fades upwards. */
export const AURORA: readonly string[] = [
  'M440 128C560 150 640 70 760 92C880 114 960 40 1200 58L1200 -30C980 -50 880 30 760 10C640 -6 560 110 440 128Z',
  'M600 150C720 160 780 112 880 122C1000 134 1080 84 1200 104L1200 40C1080 20 1000 70 880 56C780 48 720 130 600 150Z',
  'M520 70C620 84 700 30 800 44C880 56 940 30 1020 10C940 -20 880 -10 800 -20C700 -30 620 50 520 70Z',
];
