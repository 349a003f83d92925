export const loveADuck = { 'love-a-duck.name': 'Love a Duck' } as const;
