import { app } from 'electron';

function addTo(name: string, value: string): void {
  app.commandLine.appendSwitch(name, [app.commandLine.getSwitchValue(name), value].filter(Boolean).join());
}

/** Chromium's defaults suit a browser. Must run before the app is ready. */
export function trimFootprint(): void {
  // Eider makes no requests and plays no outside sound, so these services need no processes of their own.
  addTo('enable-features', 'NetworkServiceInProcess2');
  addTo('disable-features', 'AudioServiceOutOfProcess');
  // Collects the page's garbage early, instead of letting its heap grow by tens of megabytes first.
  app.commandLine.appendSwitch('js-flags', '--optimize-for-size');
}
