export const alaska = { 'alaska.name': 'Alaska' } as const;
