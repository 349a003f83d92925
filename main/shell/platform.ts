// Each system's habits, as plain values, so that all three can be tested on any one.

/** Must equal `appId` in electron-builder.yml, or Windows shows the pinned and the running app apart. */
export const APP_ID = 'io.github.eider-solitaire';

export interface Habits {
  /** On macOS an app stays in the dock, and a click there opens its window again. */
  quitsWithLastWindow: boolean;
  appUserModelId: string | undefined;
  /** Elsewhere the icon comes from the executable or the bundle. */
  setsWindowIcon: boolean;
}

export function habitsOf(platform: NodeJS.Platform): Habits {
  return {
    quitsWithLastWindow: platform !== 'darwin',
    appUserModelId: platform === 'win32' ? APP_ID : undefined,
    setsWindowIcon: platform === 'linux',
  };
}
