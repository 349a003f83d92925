import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMANDS } from '../../shared/commands.ts';
import { GAME_IDS } from '../../shared/games.ts';
import { currentTranslation, setTranslation } from '../../shared/messages/index.ts';
import { fitBounds, isCramped, smallestSize, withoutRounding } from './window/bounds.ts';
import { parseFlags } from './opening/flags.ts';
import { dockTemplate, menuTemplate } from './window/menu.ts';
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
      'are never below the smallest page',
      { x: 9, y: 40, width: 5, height: 5 },
      [main],
      { x: 9, y: 40, width: 680, height: 380 },
    ],
    ['are centred the first time', null, [main, left], { x: 320, y: 145, width: 1280, height: 820 }],
    ['leave a margin on a small display', null, [left], { x: -1216, y: 40, width: 1152, height: 720 }],
  ])('%s', (_, saved, areas, fitted) => expect(fitBounds(saved, areas)).toEqual(fitted));

  test.each([
    ['1920x1080 at 200%', 960, 492],
    ['1366x768 at 125%', 1093, 566],
    ['1280x800 at 200%', 640, 352],
  ])('fit %s, where the first window is maximised', (_, width, height) => {
    const area = { x: 0, y: 0, width, height };
    for (const saved of [null, main, onLeft]) {
      const fitted = fitBounds(saved, [area]);
      for (const size of [fitted, smallestSize({ width: 16, height: 59 }, area)]) {
        expect(fitted.x + size.width).toBeLessThanOrEqual(width);
        expect(fitted.y + size.height).toBeLessThanOrEqual(height);
      }
      expect(Math.min(fitted.x, fitted.y)).toBeGreaterThanOrEqual(0);
    }
    expect([area, left].map(isCramped)).toEqual([true, false]);
  });

  test('the smallest window is the smallest page and its bars', () => {
    expect(smallestSize({ width: 0, height: 64 }, main)).toEqual({ width: 680, height: 444 });
  });

  test('keep their size when a window at 125% is only moved', () => {
    const moved = { x: -900, y: 49, width: 1003, height: 704 };
    expect(withoutRounding(moved, onLeft)).toEqual({ ...onLeft, x: -900 });
  });
});

describe('menus', () => {
  const menusOf = (platform) =>
    menuTemplate(habitsOf(platform), { command() {}, openGame() {}, openFolder() {} });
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

  test('on macOS the window closes without quitting, and access keys are left whole for Electron to remove', () => {
    const english = currentTranslation();
    onTestFinished(() => setTranslation(english));
    setTranslation({ ...english, messages: { 'menu.game': 'ゲーム(&G)' } });
    expect(menuWith('darwin', 'close')).toBe('ゲーム(&G)');
  });

  test.each([
    ['darwin', 'Quit Eider Solitaire'],
    ['win32', 'Exit'],
    ['linux', 'Quit'],
  ])('on %s no label is left to Electron, which has only English', (platform, quit) => {
    const items = [...menusOf(platform), ...itemsOf(platform)];
    expect(items.filter(({ label, type }) => !label && type !== 'separator')).toEqual([]);
    expect(items.find(({ role }) => role === 'quit').label).toBe(quit);
  });

  test('the Dock opens each game, and the daily deal', () => {
    const asked = [];
    const ask = (what) => asked.push(what);
    for (const item of dockTemplate({ command: ask, openGame: ask, openFolder: ask })) item.click?.();
    expect(asked).toEqual([...GAME_IDS, 'daily']);
  });

  test('on macOS no bare letter is taken from text fields, and there is a Window menu', () => {
    expect(itemsOf('darwin').filter(({ accelerator }) => accelerator?.length === 1)).toEqual([]);
    expect(menusOf('darwin').map(({ role }) => role)).toContain('windowMenu');
  });
});

test('each platform’s life cycle', () => {
  expect(habitsOf('darwin')).toMatchObject({
    quitsWithLastWindow: false,
    appUserModelId: undefined,
    setsWindowIcon: false,
  });
  expect(habitsOf('win32')).toMatchObject({
    quitsWithLastWindow: true,
    appUserModelId: expect.stringMatching(/eider/),
  });
  expect(habitsOf('linux')).toMatchObject({
    quitsWithLastWindow: true,
    appUserModelId: undefined,
    setsWindowIcon: true,
  });
});

test('flags', () => {
  expect(parseFlags(['.', '--no-sandbox', '--game=Alaska', '--deal', '12'])).toEqual({
    game: 'alaska',
    deal: '12',
    opened: [],
  });
  expect(parseFlags(['--user-data-dir=x'])).toEqual({ opened: [] });
  expect(parseFlags(['--deal=easy-7'])).toMatchObject({ game: 'love-a-duck', deal: 'easy-7' });
  expect(parseFlags(['--deal=Classic 617'])).toMatchObject({ game: 'love-a-duck-classic', deal: '617' });
  expect(parseFlags(['--player=--me', '--deal', '7'])).toMatchObject({ player: '--me', deal: '7' });
  expect(() => parseFlags(['--game=golf'])).toThrow(/Unknown game “golf”/);
  expect(() => parseFlags(['--deal'])).toThrow(/--deal flag needs a value/);
  expect(() => parseFlags(['--deal', '--game=alaska'])).toThrow(/--deal flag needs a value/);
});

test.each([
  [['.', 'eider://deal/alaska/12'], ['eider://deal/alaska/12']],
  [
    ['--lang', 'fr', 'My Games.EIDER', 'a.jsonl'],
    ['My Games.EIDER', 'a.jsonl'],
  ],
  [
    ['/opt/eider', '--', 'backup', '--deal=12'],
    ['backup', '--deal=12'],
  ],
  [['file:///home/a%20b'], ['file:///home/a%20b']],
  [['--'], []],
  [['-psn_0_123'], []],
])('the arguments %j open %j', (args, opened) => expect(parseFlags(args)).toEqual({ opened }));
