import { parseArgs } from 'node:util';
import { isDealLink } from '../../../shared/deal-link.ts';
import { readDealName } from '../../../shared/deal-name.ts';
import { InputError } from '../../../shared/errors.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import { parseGame, RULES } from '../../engine/games/index.ts';

export interface Flags {
  game?: GameId;
  deal?: string;
  player?: string;
  /** Links and files, as the system or the player gave them. */
  opened: string[];
}

/** Other bare words may be Electron's: the app's own folder, or a flag's value. */
const looksOpenable = (word: string): boolean =>
  isDealLink(word) || /^file:|\.(eider|jsonl?|csv)$/i.test(word);

/** Reads `--game`, `--deal`, `--player` and what to open. Every other flag is Electron's. */
export function parseFlags(args: readonly string[]): Flags {
  const { values, tokens } = parseArgs({
    args: [...args],
    strict: false,
    tokens: true,
    options: { game: { type: 'string' }, deal: { type: 'string' }, player: { type: 'string' } },
  });
  const [game, deal, player] = (['game', 'deal', 'player'] as const).map((flag) => {
    const value = values[flag];
    if (typeof value === 'boolean' || (value?.startsWith('--') && !args.includes(`--${flag}=${value}`)))
      throw new InputError('error.flagValue', { flag });
    return value;
  });
  const flagsEnd = tokens.find(({ kind }) => kind === 'option-terminator')?.index ?? Infinity;
  const opened = tokens.flatMap((token) =>
    token.kind === 'positional' && (token.index > flagsEnd || looksOpenable(token.value))
      ? [token.value]
      : [],
  );
  if (game !== undefined) return { game: parseGame(game), deal, player, opened };
  const byLevel = GAME_IDS.filter((id) => RULES[id].buildDeck);
  return deal === undefined ? { player, opened } : { ...readDealName(deal, byLevel), player, opened };
}
