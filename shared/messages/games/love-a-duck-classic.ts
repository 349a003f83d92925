export const loveADuckClassic = { 'love-a-duck-classic.name': 'Love a Duck Classic' } as const;
