import { app } from 'electron';

/**
 * A compiler thread that is short of memory waits for the page to collect garbage. On a computer with few cores the
 * page has three such threads, and it needs one of them to look up a font. If compilers hold all three, the page
 * hangs for good, as about one launch in sixty did. These flags leave the compilers one.
 */
const ONE_COMPILER_THREAD = '--no-turbofan --no-concurrent-sparkplug --concurrent-maglev-max-threads=1';

function addTo(name: string, value: string): void {
  app.commandLine.appendSwitch(name, [app.commandLine.getSwitchValue(name), value].filter(Boolean).join());
}

/**
 * Chromium's defaults suit a browser. Must run before the app is ready.
 * Electron promises none of these switches, and ignores one that it no longer knows. Beside each is the anonymous
 * memory (Pss_Anon) that all processes gain without it, from 128 MB: medians of three, after 30 moves, on Electron 41.
 */
export function trimFootprint(): void {
  // Eider makes no requests and plays no outside sound, so these services need no processes of their own.
  addTo('enable-features', 'NetworkServiceInProcess2'); // 12 MB
  addTo('disable-features', 'AudioServiceOutOfProcess'); // 12 MB
  // Collects the page's garbage early. It costs launch 17 ms of CPU. Since Electron 42 any V8 flag also discards the
  // page's built-in code cache, which is worth about 3 ms more (electron#51697).
  app.commandLine.appendSwitch('js-flags', `--optimize-for-size ${ONE_COMPILER_THREAD}`); // 31 MB, 58 after 200 moves
}
