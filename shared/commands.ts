// Every command and its keys, for the menus, the key handler and the shortcut sheet alike.

/** Electron accelerators; the first is the one that menus show. */
const KEYS = {
  newGame: ['CmdOrCtrl+N', 'F2'],
  chooseGame: ['CmdOrCtrl+L'],
  restart: ['CmdOrCtrl+R'],
  enterDeal: ['CmdOrCtrl+G'],
  daily: ['CmdOrCtrl+D'],
  copyDeal: ['Shift+CmdOrCtrl+C'],
  copyLink: ['Shift+CmdOrCtrl+L'],
  star: ['CmdOrCtrl+S'],
  pause: ['P'],
  giveUp: [],
  undo: ['CmdOrCtrl+Z'],
  redo: ['Shift+CmdOrCtrl+Z', 'Ctrl+Y'],
  playSafe: ['S'],
  finish: ['F'],
  setBookmark: ['CmdOrCtrl+B'],
  toBookmark: ['Shift+CmdOrCtrl+B'],
  moveList: ['M'],
  hint: ['H'],
  check: ['W'],
  rewind: ['Shift+CmdOrCtrl+W'],
  review: ['R'],
  home: ['CmdOrCtrl+1'],
  table: ['CmdOrCtrl+2'],
  statistics: ['CmdOrCtrl+3'],
  practice: ['CmdOrCtrl+4'],
  data: [],
  settings: ['CmdOrCtrl+,'],
  mute: ['Shift+CmdOrCtrl+M'],
  zoomIn: ['CmdOrCtrl+=', 'CmdOrCtrl+Plus'],
  zoomOut: ['CmdOrCtrl+-'],
  zoomReset: ['CmdOrCtrl+0'],
  rules: ['F1'],
  lesson: [],
  shortcuts: ['?'],
  about: [],
} as const;

export type Command = keyof typeof KEYS;
export const COMMANDS = Object.keys(KEYS) as Command[];

export function keysOf(command: Command): readonly string[] {
  return KEYS[command];
}
