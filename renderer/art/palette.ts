export const INK: string = '#16212e';
export const NAVY: string = '#12344d';
export const SEA: string = '#0f5c66';
export const TEAL: string = '#2a8c91';
export const ICE: string = '#b5dcdd';
export const FOAM: string = '#fffdf7';
export const PISTACHIO: string = '#b3d28b';
export const BUFF: string = '#f5d3bd';
export const OCHRE: string = '#e9b13f';
export const BRONZE: string = '#a9701f';

export const PAPER: string = 'var(--card-paper, #fffdf7)';
export const EDGE: string = 'var(--card-edge, #a9aea9)';
