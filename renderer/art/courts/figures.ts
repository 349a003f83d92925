import { along, mirror, oval, place, turn } from '../geometry.ts';
import { flat, inked, reshape, resize, type Layer } from '../layer.ts';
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
  QD: ['turned', 'left', hair.CHESTNUT, hair.flowing, hats.sunCrown, robes.broochedGown, regalia.torch],
  QC: ['turned', 'left', hair.COPPER, hair.plaited, hats.leafCrown, robes.broochedGown, regalia.rowan],
  JS: ['profile', 'right', hair.FLAXEN, hair.sideBob, hats.helmet, robes.sashedDoublet, regalia.spear],
  JH: ['profile', 'left', hair.CHESTNUT, hair.sideBob, hats.featherCap, robes.sashedDoublet, regalia.horn],
  JD: ['turned', 'right', hair.FLAXEN, hair.bobbed, hats.stockingCap, robes.knittedYoke, regalia.oar],
  JC: ['turned', 'left', hair.RAVEN, hair.bobbed, hats.furCap, robes.knittedYoke, regalia.bow],
};

const LIVERIES: Record<Suit, robes.Livery> = {
  S: { suit: SUIT_COLOURS.S, accent: '#7cc4c8', motif: WAVE },
  H: { suit: SUIT_COLOURS.H, accent: BUFF, motif: TOOTH },
  D: { suit: SUIT_COLOURS.D, accent: '#fbdc8a', motif: LOZENGE },
  C: { suit: SUIT_COLOURS.C, accent: PISTACHIO, motif: LEAVES },
};

/** Washes laid thinly over the paper, so that they follow its colour. */
export const WASHES: Record<Suit, string> = { S: '#4aa0b4', H: '#ea7f78', D: '#f0a93c', C: '#7fae62' };

/** The upper half of a court card, 176 wide about x = 0 and 101 high. */
export function figure(rank: CourtRank, suit: Suit): Layer[] {
  const [pose, looks, tone, cut, hat, robe, holds] = SITTERS[`${rank}${suit}`];
  const livery: robes.Livery = LIVERIES[suit];
  const { behind, over } = cut(tone);
  const posed = (layers: readonly Layer[]): Layer[] => {
    const turned: readonly Layer[] = pose === 'turned' ? reshape(layers, turn) : layers;
    return resize(looks === 'right' ? reshape(turned, mirror) : turned, 0, 42, 1.1);
  };
  const face: Layer[] = pose === 'profile' ? profileFace(rank, tone.brow) : frontFace(rank, pose, tone.brow);
  return [
    flat(oval(0, 47, 43), PAPER),
    flat(place(SUIT_PATHS[suit], -66, 23, 0.31), livery.suit),
    ...posed([...behind, ...neck(pose)]),
    ...robe(livery),
    ...posed([...face, ...over, ...hat(livery.suit)]),
    ...resize([...holds(livery.suit), ...regalia.hand(FOAM)], 64, 0, 1),
  ];
}

/** The belt that hides the join between the halves, centred on the origin. */
export function belt(suit: Suit): Layer[] {
  const { suit: colour, motif } = LIVERIES[suit];
  const motifs: string = along('M12 0C30 0 50 0 68 0', 7, motif, 0.85);
  return [
    inked('M-69 -4.4L69 -4.4Q71 0 69 4.4L-69 4.4Q-71 0 -69 -4.4Z', OCHRE),
    flat(motifs + place(motifs, 0, 0, 1, 180), colour),
    inked(oval(0, 0, 9.4), OCHRE),
    flat(oval(0, 0, 7.2), colour),
    flat(place(ROSE, 0, 0, 0.56), FOAM),
  ];
}
