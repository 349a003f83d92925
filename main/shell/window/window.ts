import { join } from 'node:path';
import { app, BrowserWindow, dialog, nativeTheme, screen, type Rectangle } from 'electron';
import { t } from '../../../shared/messages/index.ts';
import type { Settings } from '../../../shared/settings.ts';
import type { Household } from '../household.ts';
import { areaUnder, fitBounds, isCramped, smallestSize, withoutRounding } from './bounds.ts';
import type { PageLink } from '../page/ipc.ts';
import { logError } from '../log.ts';
import { enableCommands, WITHOUT_WINDOW } from './menu-bar.ts';
import { PAGE_URL } from '../page/origin.ts';
import { HABITS } from '../platform.ts';
import { Presence } from './presence.ts';

const BOUNDS_SETTLE_MS = 400;
/** A page that crashes again this soon would only crash for ever. */
const CRASH_LOOP = { crashes: 4, withinMs: 10_000 };

/** Wayland tells no window where it is. So there everything is put at one corner, and sizes alone pick the display. */
const placed = (rectangle: Rectangle): Rectangle =>
  app.commandLine.getSwitchValue('ozone-platform') === 'wayland' ? { ...rectangle, x: 0, y: 0 } : rectangle;

const workAreas = (): Rectangle[] =>
  [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map((display) => placed(display.workArea));

/** The frame is measured, since a window's size counts its title bar on Wayland, Windows and macOS, but not on X11. */
function setSmallestSize(window: BrowserWindow): void {
  const [bounds, page] = [placed(window.getBounds()), window.getContentBounds()];
  const frame = { width: bounds.width - page.width, height: bounds.height - page.height };
  const { width, height } = smallestSize(frame, areaUnder(bounds, workAreas()) ?? bounds);
  window.setMinimumSize(width, height);
  // Not every system enlarges a window that is already below its new minimum.
  if (bounds.width < width || bounds.height < height)
    window.setSize(Math.max(width, bounds.width), Math.max(height, bounds.height));
}

/** The app's one window, which on macOS can close and open again. */
export class MainWindow {
  current: BrowserWindow | undefined;
  readonly presence = new Presence((away) => {
    for (const { backend } of this.household.seats) backend.table.setAbsent('away', away);
  });
  private readonly household: Household;
  private readonly link: PageLink;
  private crashTimes: number[] = [];

  constructor(household: Household, link: PageLink) {
    this.household = household;
    this.link = link;
    household.on('settings', (settings) => this.apply(settings));
  }

  /** Opens the window, or brings it forward. */
  show(): void {
    if (!this.current) return this.create();
    if (this.current.isMinimized()) this.current.restore();
    this.current.show();
    this.current.focus();
  }

  private create(): void {
    const settings = this.household.current.backend.settings.values;
    const bounds = placed(fitBounds(settings.window && placed(settings.window), workAreas()));
    const window = new BrowserWindow({
      ...bounds,
      title: t('app.name'),
      icon: HABITS.setsWindowIcon ? join(__dirname, 'icon.png') : undefined,
      backgroundColor: '#135e6b',
      webPreferences: {
        preload: join(__dirname, 'preload.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
        webgl: false,
        zoomFactor: settings.zoom,
      },
    });
    this.current = window;
    // Not before the first paint: until then the menu bar may not have been given its room.
    window.once('ready-to-show', () => setSmallestSize(window));
    this.link.attach(window.webContents);
    void window.loadURL(PAGE_URL).catch(logError);
    if (settings.window?.maximized ?? isCramped(screen.getPrimaryDisplay().workArea)) window.maximize();
    this.apply(settings);
    this.rememberBounds(window, bounds);
    this.followDisplays(window);
    this.watchPresence(window);
    window.webContents.on('render-process-gone', (_, { reason }) => this.recover(window, reason));
    window.on('closed', () => {
      this.current = undefined;
      enableCommands(WITHOUT_WINDOW);
    });
  }

  private apply({ theme, zoom }: Settings): void {
    const source = theme === 'contrast' ? 'dark' : theme;
    if (nativeTheme.themeSource !== source) nativeTheme.themeSource = source;
    this.current?.webContents.setZoomFactor(zoom);
  }

  /** Full screen is not remembered, so the app never opens in a state that looks like a trap. */
  private rememberBounds(window: BrowserWindow, asked: Rectangle): void {
    let timer: NodeJS.Timeout | undefined;
    const save = (): void => {
      clearTimeout(timer);
      if (window.isFullScreen() || window.isMinimized()) return;
      const bounds = withoutRounding(window.getNormalBounds(), asked);
      this.household.current.backend.settings.set('window', { ...bounds, maximized: window.isMaximized() });
    };
    const saveSoon = (): void => {
      clearTimeout(timer);
      timer = setTimeout(save, BOUNDS_SETTLE_MS);
    };
    window.on('resize', saveSoon).on('move', saveSoon).on('close', save);
    window.on('closed', () => clearTimeout(timer));
  }

  /** A larger scale or a smaller display can leave the window too big. Where it lies is the player's affair. */
  private followDisplays(window: BrowserWindow): void {
    const refit = (): void => {
      if (!window.isNormal()) return;
      const bounds = placed(window.getBounds());
      const fitted = fitBounds(bounds, workAreas());
      const { width, height } = withoutRounding(fitted, bounds);
      if (width >= bounds.width && height >= bounds.height) return;
      setSmallestSize(window);
      window.setBounds(fitted);
    };
    screen.on('display-metrics-changed', refit).on('display-removed', refit);
    window.on('closed', () => screen.off('display-metrics-changed', refit).off('display-removed', refit));
  }

  private watchPresence(window: BrowserWindow): void {
    const { presence } = this;
    const [arrive, leave] = [() => presence.arrive(), () => presence.leave()];
    // macOS also sends `show` when a window in the background is merely uncovered.
    const reappear = (): unknown => window.isFocused() && arrive();
    window.on('focus', arrive).on('show', reappear).on('restore', reappear);
    window.on('blur', leave).on('hide', leave).on('minimize', leave).on('closed', leave);
    window.webContents.on('input-event', (_, { type }) => presence.notice(type));
    arrive();
  }

  /** The game lives in main, so a fresh page shows the same position. */
  private recover(window: BrowserWindow, reason: string): void {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    void logError(`The page's process ended: ${reason}`);
    this.household.current.backend.table.setAbsent('elsewhere', true);
    const now = performance.now();
    this.crashTimes = [...this.crashTimes.filter((time) => now - time < CRASH_LOOP.withinMs), now];
    if (this.crashTimes.length >= CRASH_LOOP.crashes) {
      dialog.showErrorBox(t('app.name'), t('error.crashLoop'));
      return window.close();
    }
    this.link.notify([{ id: 'notice.recovered' }]);
    // Reloading from inside this event brings the main process down too.
    setImmediate(() => window.isDestroyed() || window.webContents.reload());
  }
}
