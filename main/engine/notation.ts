// Positions and moves as text. See docs/formats.md.
import {
  DECK,
  isCard,
  isFaceUp,
  readPileCard,
  turnUp,
  WITHHELD,
  type Card,
  type TopCard,
} from '../../shared/cards.ts';
import { excerpt, InputError } from '../../shared/errors.ts';
import { leadOf, readMove, targetOf, type Move } from '../../shared/moves.ts';
import { canRestOn, cardsHome, stackUp, topsOf } from './foundations.ts';
import { applyFrom, explainRefusal, locate, refuseFrom } from './moves.ts';
import type { Pile, Position, Rules } from './rules.ts';

function words(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

export function writePiles({ piles }: Position): string[] {
  return piles.map((pile) => pile.join(' '));
}

/** The position as a player sees it. */
export function withhold({ piles, foundations }: Position): Position {
  return { piles: piles.map((pile) => pile.map((card) => (isFaceUp(card) ? card : WITHHELD))), foundations };
}

export function parseMoves(text: string): Move[] {
  return words(/\s>|>\s/.test(text) ? text.replace(/\s+/g, ' ').replace(/ ?> ?/g, '>') : text).map(
    (word, index) => {
      const move = readMove(word);
      if (!move) throw new InputError('error.moveMalformed', { number: index + 1, text: excerpt(word) });
      return move;
    },
  );
}

/** Plays moves that nobody has checked yet. */
export function replay(rules: Rules, start: Position, moves: readonly Move[]): Position {
  const withholds = start.piles.some((pile) => pile.includes(WITHHELD));
  return moves.reduce((position, move, index) => {
    const number = index + 1;
    const lead = locate(position, readPileCard(leadOf(move)) as Card);
    const refusal = lead ? refuseFrom(rules, position, lead, targetOf(move)) : 'refusal.notOnTable';
    if (refusal)
      throw new InputError('error.moveIllegal', { number, move, reason: explainRefusal(refusal, move) });
    const next = applyFrom(rules, position, lead!, targetOf(move));
    if (withholds && next.piles.some((pile) => pile.at(-1) === WITHHELD)) {
      throw new InputError('error.moveTurnsWithheld', { number, move });
    }
    return next;
  }, start);
}

function parsePile(rules: Rules, text: string, pile: number): Pile {
  const cards = words(text).map((word) => {
    const card = readPileCard(word);
    if (!card) throw new InputError('error.cardMalformed', { text: excerpt(word) });
    return card;
  });
  if (cards.length > rules.pileLimit)
    throw new InputError('error.pileTooLong', { pile, found: cards.length });

  const faceDown = cards.findLastIndex((card) => !isFaceUp(card)) + 1;
  const possible =
    rules.faceDownCount > 0 && faceDown < cards.length && cards.findIndex(isFaceUp) === faceDown;
  if (faceDown > 0 && !possible) throw new InputError('error.faceDown', { pile });
  return cards;
}

/** Foundations may be left out where no card is withheld: they hold whatever the piles lack. */
export function parsePosition(
  rules: Rules,
  pileTexts: readonly string[],
  topTexts?: readonly string[],
): Position {
  const expected = rules.coverers.length;
  if (pileTexts.length !== expected) {
    throw new InputError('error.pileCount', {
      game: { id: `${rules.id}.name` },
      expected,
      found: pileTexts.length,
    });
  }
  const piles = pileTexts.map((text, pile) => parsePile(rules, text, pile));
  const cards = ([] as Pile).concat(...piles);
  const missing = new Set(DECK);
  for (const card of cards.map(turnUp)) {
    if (card !== WITHHELD && !missing.delete(card)) throw new InputError('error.cardRepeated', { card });
  }

  if (!topTexts) {
    if (cards.includes(WITHHELD)) throw new InputError('error.foundationsNeeded');
    const stacks = stackUp(rules.foundation, [...missing]);
    if (!stacks) throw new InputError('error.foundationsImpossible');
    return { piles, foundations: topsOf(stacks) };
  }

  if (topTexts.length !== 4) throw new InputError('error.foundationCount', { found: topTexts.length });
  const foundations = topTexts.map((text) => text.trim().toUpperCase() as TopCard);
  const malformed = foundations.find((top) => top && !isCard(top));
  if (malformed) throw new InputError('error.cardMalformed', { text: excerpt(malformed) });
  const found = cards.length + cardsHome(foundations);
  if (found !== DECK.length) throw new InputError('error.cardCount', { found });
  if (!canRestOn(rules.foundation, foundations, [...missing]))
    throw new InputError('error.foundationsDisagree');
  return { piles, foundations };
}

/** All that a player sees of a position, as one text: its piles, and then its foundations. */
export function writeCards(rules: Rules, position: Position): string {
  // Where foundations have no suit, the same cards can be home in several orders.
  const { foundations } = rules.faceDownCount > 0 ? position : parsePosition(rules, writePiles(position));
  return [...writePiles(withhold(position)), ...foundations].join();
}

export function parseCards(rules: Rules, text: string): Position {
  const places = text.split(',');
  return parsePosition(rules, places.slice(0, -4), places.slice(-4));
}
