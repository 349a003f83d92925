import { parseArgs } from 'node:util';
import { InputError } from '../../shared/errors.ts';
import type { GameId } from '../../shared/games.ts';
import { parseGame } from '../engine/games/index.ts';

export interface Flags {
  game?: GameId;
  deal?: string;
}

/** Reads `--game` and `--deal`. Every other flag is Electron's. */
export function parseFlags(args: readonly string[]): Flags {
  const { values } = parseArgs({
    args: [...args],
    strict: false,
    options: { game: { type: 'string' }, deal: { type: 'string' } },
  });
  const [game, deal] = (['game', 'deal'] as const).map((flag) => {
    const value = values[flag];
    if (typeof value === 'boolean' || value?.startsWith('--'))
      throw new InputError('error.flagValue', { flag });
    return value;
  });
  return { game: game === undefined ? undefined : parseGame(game), deal };
}
