// The app's entry point and life cycle.
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, dialog, Menu, powerMonitor, type Event } from 'electron';
import { currentTranslation, t } from '../../shared/messages/index.ts';
import { Arrivals, playerAtLaunch, type Launch } from './opening/arrivals.ts';
import { watchBattery } from './battery.ts';
import { trimFootprint } from './footprint.ts';
import { createHandlers, openFolder } from './calls/handlers.ts';
import { Household } from './household.ts';
import { confinePages } from './page/hardening.ts';
import { PageLink } from './page/ipc.ts';
import { followLanguage } from './language.ts';
import { logError, logInfo } from './log.ts';
import { installMenus } from './window/menu-bar.ts';
import type { MenuActions } from './window/menu.ts';
import { FLATPAK_ID, HABITS } from './platform.ts';
import { registerScheme, servePages } from './page/protocol.ts';
import { guardQuitting } from './quitting.ts';
import { isOnlyInstance, onLaterLaunch } from './opening/single-instance.ts';
import { MainWindow } from './window/window.ts';

/** What the first move does not need waits this long after the page is up. */
const AFTER_LAUNCH_MS = 1000;

async function run(launch: Launch): Promise<void> {
  if (HABITS.appUserModelId) app.setAppUserModelId(HABITS.appUserModelId);
  // The desktop finds a window's icon by the name of its desktop file.
  if (process.env.FLATPAK_ID === FLATPAK_ID) app.setDesktopName(`${FLATPAK_ID}.desktop`);
  registerScheme();
  confinePages();
  trimFootprint();
  // Spares Electron building a default menu that would be replaced at once.
  Menu.setApplicationMenu(null);

  const household = new Household(app.getPath('userData'));
  const link = new PageLink(household);
  const window = new MainWindow(household, link);
  const report = (error: unknown): void => link.report(error);
  process.on('uncaughtException', report).on('unhandledRejection', report);

  const launched = link.whenMounted().then(() => pause(AFTER_LAUNCH_MS));
  household.once('seat', ({ backend }) => backend.solver.holdUntil(launched));
  const opened = household.switchTo(playerAtLaunch(launch, household.players));
  const started = Promise.all([opened, app.whenReady()]);
  const arrivals = new Arrivals(household, link, opened);
  link.serve((seat) => createHandlers(seat, household, link, window), arrivals.obey(launch));
  link.onDrop((path) => arrivals.openFile(path));
  guardQuitting(household, HABITS.quitsWithLastWindow);

  const menuActions: MenuActions = {
    command(command) {
      window.show();
      link.request('command', command);
    },
    openGame: (game) => void arrive({ ...launch, args: [`--game=${game}`] }),
    openFolder: (folder) => void openFolder(folder).catch(report),
  };
  const shown = started.then(() => {
    followLanguage(household, () => {
      link.send('translation', currentTranslation());
      installMenus(menuActions);
    });
    servePages(join(__dirname, '..', 'renderer'));
    window.show();
  });
  async function arrive(later: Launch): Promise<void> {
    await shown;
    window.show();
    await arrivals.obey(later);
  }
  onLaterLaunch(arrive);
  // macOS passes no arguments, and sends these even before the app is ready.
  const open = (event: Event, target: string): void => {
    event.preventDefault();
    void arrive({ ...launch, args: ['--', target] });
  };
  app.on('open-url', open).on('open-file', open);

  // The window comes first, so that its process starts while the menu is being built.
  await shown;
  installMenus(menuActions);
  app.on('activate', () => window.show());

  await launched;
  afterLaunch(window, household);
}

function followPower(tell: (onBattery: boolean) => void): void {
  if (!HABITS.reportsBattery) return watchBattery(tell);
  powerMonitor.on('on-battery', () => tell(true)).on('on-ac', () => tell(false));
  tell(powerMonitor.isOnBatteryPower());
}

function afterLaunch({ presence }: MainWindow, household: Household): void {
  powerMonitor.on('suspend', () => presence.doze()).on('lock-screen', () => presence.doze());
  followPower((onBattery) => household.setOnBattery(onBattery));
  household.players.deleteExpired().catch(logError);
  void logInfo(
    `Eider ${app.getVersion()} started on Electron ${process.versions.electron}, ${process.platform}`,
  );
}

const launch: Launch = { args: process.argv.slice(1), folder: process.cwd() };
if (isOnlyInstance(launch)) {
  run(launch).catch(async (error: unknown) => {
    await logError(error);
    dialog.showErrorBox(t('app.name'), t('error.cannotStart'));
    app.exit(1);
  });
} else {
  // Not app.quit(), which would first start Chromium on the other instance's folder.
  app.exit();
}
