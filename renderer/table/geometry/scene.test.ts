import { expect, test } from 'vitest';
import { LOOKS } from '../../games/index.ts';
import { Scene } from './scene.ts';
import { placeLabel } from '../feedback/speech.ts';

test('a foundation never asks for a card that is already home', () => {
  const aces = ['AC', 'AD', 'AH', 'AS'];
  const view = {
    game: 'love-a-duck',
    piles: LOOKS['love-a-duck'].places.map(() => ({ faceDown: 0, cards: [], coveredBy: [] })),
    foundations: [
      { cards: ['AH', '2C'], wants: ['3D', '3H'] },
      { cards: ['AD'], wants: ['2C', '2S'] },
      { cards: [], wants: aces },
      { cards: [], wants: aces },
    ],
  };
  const scene = new Scene(view, { width: 1200, height: 700, zoom: 1 });
  expect(['f0', 'f1', 'f2', '0'].map((pile) => scene.wantsOf(pile))).toEqual([
    ['3D', '3H'],
    ['2S'],
    ['AC', 'AS'],
    [],
  ]);
  expect(placeLabel(scene, 'f1')).toMatch(/2 of spades/);
  expect(placeLabel(scene, 'f1')).not.toMatch(/clubs/);
});

test('a line is shown as the longest row that plays its first moves and no other', () => {
  const columns = [['3C', '2C', 'AC'], ['AH'], [], [], [], [], []];
  const view = {
    game: 'alaska',
    piles: columns.map((cards) => ({ faceDown: 0, cards, coveredBy: [] })),
    foundations: [...'CDHS'].map((suit) => ({ cards: [], wants: [`A${suit}`] })),
    targets: {},
    turnOvers: [],
    rowsHome: ['2C>f0', '3C>f0'],
  };
  const scene = new Scene(view, { width: 1200, height: 700, zoom: 1 });
  expect(scene.gestureFor(['AC>f', '2C>f', '3C>f', 'AH>f'])).toBe('3C>f');
  expect(scene.gestureFor(['AC>f', '2C>f', 'AH>f', '3C>f'])).toBe('2C>f');
  expect(scene.gestureFor(['AH>f', 'AC>f', '2C>f'])).toBe('AH>f');
});
