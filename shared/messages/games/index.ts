import { alaska } from './alaska.ts';
import { loveADuckClassic } from './love-a-duck-classic.ts';
import { loveADuck } from './love-a-duck.ts';

export const games = { ...alaska, ...loveADuck, ...loveADuckClassic };
