import { along, oval, place, radial, symmetric, turn, warp } from '../geometry.ts';
import { flat, inked, line, reshape, resize, type Layer } from '../layer.ts';
import { LEAVES, LOZENGE, ROSE, TOOTH, WAVE } from '../motifs.ts';
import { BUFF, FOAM, OCHRE, PAPER, PISTACHIO } from '../palette.ts';
import { SUIT_COLOURS, SUIT_PATHS, type Suit } from '../suits.ts';
import { frontFace, neck, profileFace, type Pose } from './faces.ts';
import * as hair from './hair.ts';
import * as hats from './hats.ts';
import * as regalia from './regalia.ts';
import * as robes from './robes.ts';

export type CourtRank = 'J' | 'Q' | 'K';

type Sitter = readonly [
  pose: Pose,
  looks: 'left' | 'right',
  tone: hair.Tone,
  cut: (tone: hair.Tone) => hair.Hair,
  hat: hats.Hat,
  robe: robes.Robe,
  holds: regalia.Regalia,
];

const SITTERS: Record<`${CourtRank}${Suit}`, Sitter> = {
  KS: ['front', 'left', hair.SILVER, hair.longBeard, hats.seaCrown, robes.ermineMantle, regalia.trident],
  KH: ['turned', 'left', hair.FLAXEN, hair.curledBeard, hats.archedCrown, robes.ermineMantle, regalia.sword],
  KD: ['profile', 'left', hair.COPPER, hair.sideBeard, hats.towerCrown, robes.furCloak, regalia.axe],
  KC: [
    'turned',
    'right',
    hair.CHESTNUT,
    hair.forkedBeard,
    hats.antlerCrown,
    robes.furCloak,
    regalia.eiderStaff,
  ],
  QS: ['turned', 'right', hair.RAVEN, hair.flowing, hats.frostCrown, robes.lacedBodice, regalia.poleStar],
  QH: ['front', 'left', hair.FLAXEN, hair.plaited, hats.bridalCrown, robes.lacedBodice, regalia.rose],
  QD: ['turned', 'left', hair.CHESTNUT, hair.flowing, hats.sunCrown, robes.broochedGown, regalia.lantern],
  QC: ['turned', 'left', hair.COPPER, hair.plaited, hats.leafCrown, robes.broochedGown, regalia.rowan],
  JS: ['profile', 'right', hair.FLAXEN, hair.sideBob, hats.helmet, robes.sashedDoublet, regalia.spear],
  JH: ['profile', 'left', hair.RAVEN, hair.sideBob, hats.featherCap, robes.sashedDoublet, regalia.horn],
  JD: ['turned', 'left', hair.COPPER, hair.fringeBeard, hats.souwester, robes.knittedYoke, regalia.oar],
  JC: ['turned', 'right', hair.CHESTNUT, hair.moustached, hats.furCap, robes.knittedYoke, regalia.falcon],
};

const LIVERIES: Record<Suit, robes.Livery> = {
  S: { suit: SUIT_COLOURS.S, accent: '#7cc4c8', motif: WAVE },
  H: { suit: SUIT_COLOURS.H, accent: BUFF, motif: TOOTH },
  D: { suit: SUIT_COLOURS.D, accent: '#fbdc8a', motif: LOZENGE },
  C: { suit: SUIT_COLOURS.C, accent: PISTACHIO, motif: LEAVES },
};

/** Washes laid thinly over the paper, so that they follow its colour. */
export const WASHES: Record<Suit, string> = { S: '#4aa0b4', H: '#ea7f78', D: '#f0a93c', C: '#7fae62' };

const RAYS: string = place(radial('M0 -47L0 -52', 60), 0, 57);

/** Robes are cut square and as wide as a king's, then narrowed and sloped to fit the wearer. */
const BUILDS: Record<CourtRank, readonly [breadth: number, slope: number]> = {
  K: [1, 0.12],
  Q: [0.9, 0.27],
  J: [0.93, 0.22],
};

function tailor(d: string, rank: CourtRank): string {
  const [breadth, slope] = BUILDS[rank];
  return warp(d, (x, y) => {
    const out: number = Math.max(0, Math.abs(x) - 14);
    return [x - Math.sign(x) * out * (1 - breadth), y + (out * slope * (101 - y)) / 32];
  });
}

/** The upper half of a court card, 176 wide about x = 0 and 101 high. */
function draw(rank: CourtRank, suit: Suit): Layer[] {
  const [pose, looks, tone, cut, hat, robe, holds] = SITTERS[`${rank}${suit}`];
  const livery: robes.Livery = LIVERIES[suit];
  const { behind, over } = cut(tone);
  const posed = (layers: readonly Layer[]): Layer[] => {
    const turned: readonly Layer[] = pose === 'turned' ? reshape(layers, turn) : layers;
    return resize(turned, 0, 42, 1.1, looks === 'right');
  };
  const face: Layer[] = pose === 'profile' ? profileFace(rank, tone.brow) : frontFace(rank, pose, tone.brow);
  return [
    line(RAYS, WASHES[suit], 0.9, 0.7),
    { d: oval(0, 57, 44), fill: PAPER, stroke: OCHRE, width: 0.9 },
    flat(place(SUIT_PATHS[suit], -66, 23, 0.31), livery.suit),
    ...posed([...behind, ...neck(pose)]),
    ...reshape(robe(livery), (d) => tailor(d, rank)),
    ...posed([...face, ...over, ...hat(livery.suit)]),
    ...resize([...holds(livery.suit), ...regalia.hand(livery.suit)], 65, 0, 1),
  ];
}

const drawn: Map<string, readonly Layer[]> = new Map();

export function figure(rank: CourtRank, suit: Suit): readonly Layer[] {
  const layers: readonly Layer[] = drawn.get(rank + suit) ?? draw(rank, suit);
  drawn.set(rank + suit, layers);
  return layers;
}

/** The belt that hides the join between the halves, centred on the origin. */
export function belt(rank: CourtRank, suit: Suit): Layer[] {
  const { suit: colour, motif } = LIVERIES[suit];
  const end: number = 15 + 54 * BUILDS[rank][0];
  const motifs: string = along(`M11 0C30 0 50 0 ${end - 1} 0`, 7, motif, 0.85);
  return [
    inked(symmetric(`M0 -4L${end} -4Q${end + 2} 0 ${end} 4L0 4`), OCHRE),
    flat(motifs + place(motifs, 0, 0, 1, 180), colour),
    inked(oval(0, 0, 9.4), OCHRE),
    flat(oval(0, 0, 7.2), colour),
    flat(place(ROSE, 0, 0, 0.56), FOAM),
  ];
}
