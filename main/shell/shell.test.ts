import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../shared/commands.ts';
import { fitBounds } from './bounds.ts';
import { parseFlags } from './flags.ts';
import { menuTemplate } from './menu.ts';
import { habitsOf } from './platform.ts';

describe('saved bounds', () => {
  const main = { x: 0, y: 30, width: 1920, height: 1050 };
  const left = { x: -1280, y: 0, width: 1280, height: 800 };
  const onLeft = { x: -1200, y: 50, width: 1000, height: 700 };

  test.each([
    ['stay on a display that exists', onLeft, [main, left], onLeft],
    ['come back from one that was unplugged', onLeft, [main], { ...onLeft, x: 460, y: 205 }],
    ['are pulled in from an edge', { ...onLeft, x: 1900, y: -20 }, [main], { ...onLeft, x: 920, y: 30 }],
    ['shrink to a smaller display', { x: -1280, y: 0, width: 3000, height: 2000 }, [left], left],
    [
      'are never below the smallest window',
      { x: 9, y: 40, width: 5, height: 5 },
      [main],
      { x: 9, y: 40, width: 900, height: 600 },
    ],
    ['are centred the first time', null, [main, left], { x: 320, y: 145, width: 1280, height: 820 }],
  ])('%s', (_, saved, areas, fitted) => expect(fitBounds(saved, areas)).toEqual(fitted));
});

describe('menus', () => {
  const menusOf = (platform) => menuTemplate(platform, { command() {}, openGame() {}, openFolder() {} });
  const itemsOf = (platform) => menusOf(platform).flatMap((menu) => menu.submenu ?? []);
  const menuWith = (platform, name) =>
    menusOf(platform).find((menu) => menu.submenu?.some(({ id, role }) => (id ?? role) === name)).label;

  test.each(['linux', 'win32', 'darwin'])(
    'on %s every command appears once, and text can be pasted',
    (platform) => {
      const ids = itemsOf(platform).map(({ id }) => id);
      for (const command of COMMANDS)
        expect(
          ids.filter((id) => id === command),
          command,
        ).toHaveLength(1);
      expect(menuWith(platform, 'paste')).toMatch(/Edit/);
    },
  );

  test.each([
    ['darwin', ['Eider Solitaire', 'Eider Solitaire', 'Eider Solitaire'], 'Shift+CmdOrCtrl+Z'],
    ['win32', ['&Help', '&Edit', '&Game'], 'Ctrl+Y'],
    ['linux', ['&Help', '&Edit', '&Game'], 'Shift+CmdOrCtrl+Z'],
  ])('on %s About, Settings, Quit and Redo follow its habits', (platform, menus, redo) => {
    expect(['about', 'settings', 'quit'].map((name) => menuWith(platform, name))).toEqual(menus);
    expect(itemsOf(platform).find(({ id }) => id === 'redo').accelerator).toBe(redo);
  });

  test('on macOS no bare letter is taken from text fields, and there is a Window menu', () => {
    expect(itemsOf('darwin').filter(({ accelerator }) => accelerator?.length === 1)).toEqual([]);
    expect(menusOf('darwin').map(({ role }) => role)).toContain('windowMenu');
  });
});

test('each platform’s life cycle', () => {
  expect(habitsOf('darwin')).toEqual({
    quitsWithLastWindow: false,
    appUserModelId: undefined,
    setsWindowIcon: false,
  });
  expect(habitsOf('win32')).toMatchObject({
    quitsWithLastWindow: true,
    appUserModelId: expect.stringMatching(/eider/),
  });
  expect(habitsOf('linux')).toEqual({
    quitsWithLastWindow: true,
    appUserModelId: undefined,
    setsWindowIcon: true,
  });
});

test('flags', () => {
  expect(parseFlags(['.', '--no-sandbox', '--game=Alaska', '--deal', '12'])).toEqual({
    game: 'alaska',
    deal: '12',
  });
  expect(parseFlags(['--user-data-dir=x'])).toEqual({});
  expect(() => parseFlags(['--game=golf'])).toThrow(/Unknown game “golf”/);
  expect(() => parseFlags(['--deal'])).toThrow(/--deal flag needs a value/);
  expect(() => parseFlags(['--deal', '--game=alaska'])).toThrow(/--deal flag needs a value/);
});
