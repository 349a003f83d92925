import { along, both, oval, place, radial, repeat, star } from './geometry.ts';
import { DRAKE } from './eider.ts';
import { flat, line, resize, type Layer } from './layer.ts';
import { ROSE } from './motifs.ts';
import { FOAM, ICE, OCHRE, PAPER, TEAL } from './palette.ts';
import { SUIT_COLOURS, SUIT_PATHS, type Suit } from './suits.ts';

const LEAF: string = 'M0 0Q3 -7 11 -7Q8 0 0 0ZM0 0Q8 0 11 7Q3 7 0 0Z';

const WREATHS: Record<Exclude<Suit, 'S'>, string> = {
  C: radial(place(LEAF, -5, -76), 36),
  D: radial('M0 -88L4 -75L0 -70L-4 -75Z', 16) + radial('M0 -81L2.500 -74L0 -70L-2.500 -74Z', 16, 11.25),
  H: radial('M0 -70C-8 -76 -5 -82 0 -86C5 -82 8 -76 0 -70Z', 20) + radial(oval(0, -75, 2.2), 20, 9),
};

const LOBES: string = place(ROSE, 0, -30, 1.05) + both(place(ROSE, 26, 5, 1.05));

function spade(): Layer[] {
  const spray: string = 'M20 80C52 86 80 70 84 30';
  return [
    flat(both(along(spray, 9, LEAF, 0.85)) + place(star(4, 9, 2.5), 0, -91), OCHRE),
    flat(place(SUIT_PATHS.S, 0, 3, 1.66), SUIT_COLOURS.S),
    line(both('M0 -68C-20 -42 -67 -12 -67 23C-67 41 -55 52 -40 52C-22 52 -12 42 0 28'), OCHRE, 1.3),
    flat(oval(0, -2, 38), TEAL),
    ...resize(DRAKE, -37, -44, 0.62),
    line(
      repeat(3, (i) =>
        place(
          repeat(5 - i, (j) => place('M0 0Q6 5 12 0', j * 12, 0)),
          -30 + i * 6,
          16 + i * 6,
        ),
      ),
      ICE,
      1.5,
    ),
    line(oval(0, -2, 38), FOAM, 1.2),
  ];
}

/** The ornament of an ace, centred on the origin. */
export function ace(suit: Suit): Layer[] {
  if (suit === 'S') return spade();
  const y: number = suit === 'H' ? 5 : suit === 'C' ? -4 : 0;
  return [
    flat(WREATHS[suit], OCHRE),
    flat(oval(0, 0, 65), SUIT_COLOURS[suit], 0.07),
    line(oval(0, 0, 65) + radial('M0 -61L0 -61.100', 72), SUIT_COLOURS[suit], 1.1),
    flat(place(SUIT_PATHS[suit], 0, y, suit === 'D' ? 1.08 : 0.92), SUIT_COLOURS[suit]),
    flat(suit === 'C' ? LOBES : place(ROSE, 0, suit === 'H' ? 5 : 0, 1.5), PAPER),
  ];
}
