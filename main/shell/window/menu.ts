import type { MenuItemConstructorOptions as Item } from 'electron';
import { keysOf, type Command } from '../../../shared/commands.ts';
import { GAME_IDS, type GameId } from '../../../shared/games.ts';
import { t, type MessageId } from '../../../shared/messages/index.ts';
import type { Habits } from '../platform.ts';

export interface MenuActions {
  command(command: Command): void;
  openGame(game: GameId): void;
  openFolder(folder: 'data' | 'logs'): void;
}

/** What Electron carries out by itself. It would label these in English only. */
type Role<Id = MessageId> = Id extends `role.${infer Name}` ? Name : never;

const separator: Item = { type: 'separator' };

function gameItems(actions: MenuActions): Item[] {
  return GAME_IDS.map((game) => ({
    id: game,
    label: t(`${game}.name`),
    click: () => actions.openGame(game),
  }));
}

/** The menu of macOS's Dock icon. */
export function dockTemplate(actions: MenuActions): Item[] {
  const daily: Item = { label: t('command.daily'), click: () => actions.command('daily') };
  return [...gameItems(actions), separator, daily];
}

export function menuTemplate(habits: Habits, actions: MenuActions): Item[] {
  const mac = habits.sharesMenuBar;
  const only = (shown: boolean, ...items: Item[]): Item[] => (shown ? items : []);

  // The page handles the keys itself, since it knows when a text field or a drag should have them.
  // macOS registers every accelerator that it shows, so there a bare letter is left out.
  function item(command: Command): Item {
    const shown = command === 'redo' ? habits.redoKey : keysOf(command)[0];
    return {
      id: command,
      label: t(`command.${command}`),
      accelerator: mac && shown?.length === 1 ? undefined : shown,
      registerAccelerator: false,
      click: () => actions.command(command),
    };
  }
  const role = (role: Role): Item => ({ role, label: t(`role.${role}`, { system: habits.system }) });
  const items = (...commands: Command[]): Item[] => [...commands.map(item), separator];
  // On macOS Electron takes the access key out of a label, whether it is written `&Game` or `ゲーム(&G)`.
  const menu = (label: string, submenu: Item[]): Item => ({
    label,
    submenu: submenu.at(-1) === separator ? submenu.slice(0, -1) : submenu,
  });

  const appMenu = menu(t('app.name'), [
    ...items('about'),
    ...items('settings'),
    role('services'),
    separator,
    role('hide'),
    role('hideOthers'),
    role('unhide'),
    separator,
    role('quit'),
  ]);
  const help = menu(t('menu.help'), [
    ...items('rules', 'lesson', 'shortcuts'),
    { id: 'dataFolder', label: t('menu.dataFolder'), click: () => actions.openFolder('data') },
    { id: 'logFolder', label: t('menu.logFolder'), click: () => actions.openFolder('logs') },
    ...only(!mac, separator, item('about')),
  ]);
  const windows = menu(t('menu.window'), [role('minimize'), role('zoom'), separator, role('front')]);

  return [
    ...only(mac, appMenu),
    menu(t('menu.game'), [
      ...items('newGame', 'chooseGame', 'restart', 'daily', 'enterDeal', 'copyDeal', 'copyLink', 'star'),
      ...gameItems(actions),
      separator,
      ...items('pause', 'giveUp'),
      ...items('data'),
      role(mac ? 'close' : 'quit'),
    ]),
    menu(t('menu.edit'), [
      ...items('undo', 'redo'),
      role('cut'),
      role('copy'),
      role('paste'),
      role('selectAll'),
      separator,
      ...items('setBookmark', 'toBookmark', 'playSafe', 'finish'),
      ...only(!mac, item('settings')),
    ]),
    menu(t('menu.coach'), items('hint', 'check', 'rewind', 'review')),
    menu(t('menu.view'), [
      ...items('home', 'table', 'statistics', 'practice', 'moveList'),
      ...items('zoomIn', 'zoomOut', 'zoomReset'),
      ...items('mute'),
      role('togglefullscreen'),
    ]),
    ...only(mac, { ...windows, role: 'windowMenu' }),
    { ...help, role: 'help' },
  ];
}
