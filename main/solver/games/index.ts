import type { GameId } from '../../../shared/games.ts';
import { alaska } from './alaska/index.ts';
import type { Knowledge } from './knowledge.ts';
import { loveADuckClassic } from './love-a-duck-classic/index.ts';
import { loveADuck } from './love-a-duck.ts';

export const KNOWLEDGE: Record<GameId, Knowledge> = {
  alaska,
  'love-a-duck': loveADuck,
  'love-a-duck-classic': loveADuckClassic,
};
