// Each system's habits, as plain values, so that all three can be tested on any one.

/** Must equal `appId` in electron-builder.yml, or Windows shows the pinned and the running app apart. */
export const APP_ID = 'io.github.eider-solitaire';
/** Must equal `id` in the Flatpak's manifest, after which Flatpak names the desktop file. */
export const FLATPAK_ID = 'io.github.eider_solitaire';

export interface Habits {
  /** For wording that differs. */
  system: NodeJS.Platform;
  /** On macOS an app stays in the dock, and a click there opens its window again. */
  quitsWithLastWindow: boolean;
  appUserModelId: string | undefined;
  /** Elsewhere the icon comes from the executable or the bundle. */
  setsWindowIcon: boolean;
  /** Chromium knows when the computer is on battery, except on Linux. */
  reportsBattery: boolean;
  /** macOS has one menu bar for the whole app, with its own order of menus. */
  sharesMenuBar: boolean;
  /** Which of its keys the menu shows for Redo. */
  redoKey: 'Ctrl+Y' | 'Shift+CmdOrCtrl+Z';
}

export function habitsOf(platform: NodeJS.Platform): Habits {
  return {
    system: platform,
    quitsWithLastWindow: platform !== 'darwin',
    appUserModelId: platform === 'win32' ? APP_ID : undefined,
    setsWindowIcon: platform === 'linux',
    reportsBattery: platform !== 'linux',
    sharesMenuBar: platform === 'darwin',
    redoKey: platform === 'win32' ? 'Ctrl+Y' : 'Shift+CmdOrCtrl+Z',
  };
}

export const HABITS: Habits = habitsOf(process.platform);
