// A deal's name with its game, as it is copied: `Love a Duck Classic 617`.
import { GAME_IDS, LEVELS, type GameId } from './games.ts';
import { catalogue } from './messages/index.ts';

/** In English, so that an Eider in any language can read it. */
export function fullDealName({ game, deal }: { game: GameId; deal: string }): string {
  return `${catalogue[`${game}.name`]} ${deal}`;
}

const NAME = new RegExp(`^(.*?)((?:(${LEVELS.join('|')})|ms)?[\\s#-]*\\d.*)$`, 'is');

/** PySolFC saves a game as `Love a Duck-617.pso` or `loveaduck-617.pso`, and its game of that name is the Classic. */
const PYSOL_DUCK = /^\s*love[ _]?a[ _]?duck-(?:ms)?\d/i;

const lettersOf = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');

/** A game goes by its whole name, or by its last word. */
const gameCalled = (name: string): GameId | undefined =>
  GAME_IDS.find((game) => [game, game.split('-').at(-1)!].map(lettersOf).includes(lettersOf(name)));

/**
 * The game that a typed deal belongs to, if its name tells, and the rest of the name, which has yet to be checked.
 * @param byLevel the games that have deals such as `easy-7`
 */
export function readDealName(text: string, byLevel: readonly GameId[]): { game?: GameId; deal: string } {
  const [, before = '', rest = '', level] = NAME.exec(text) ?? [];
  const named = PYSOL_DUCK.test(text) ? 'love-a-duck-classic' : gameCalled(before);
  if (named) return { game: named, deal: rest.trim().replace(/^-\s*|\.pso$/gi, '') };
  const isTelling = level && !lettersOf(before) && byLevel.length === 1;
  return { game: isTelling ? byLevel[0] : undefined, deal: text };
}
