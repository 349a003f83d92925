import type { GameId } from '../../shared/games.ts';
import { alaska } from './alaska.ts';
import type { GameLook } from './look.ts';
import { loveADuckClassic } from './love-a-duck-classic.ts';
import { loveADuck } from './love-a-duck.ts';

export const LOOKS: Record<GameId, GameLook> = {
  alaska,
  'love-a-duck': loveADuck,
  'love-a-duck-classic': loveADuckClassic,
};
